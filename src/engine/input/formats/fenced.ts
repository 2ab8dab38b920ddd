import { cleanup } from '../../problems/notice.ts';
import type { FileSample, Input } from './format.ts';
import { LineCursor, type Line } from './lines.ts';
import { sampleOf } from './sample.ts';

export const PROSE_AROUND = cleanup(
  'prose',
  'Text around the data, such as a title, a chat reply or a code fence, was skipped.',
  'Check that no skipped line was meant as a word.',
);

/** A line that opens or closes a block of code in Markdown. */
export const FENCE = /^\s*(?:```|~~~)/;

/** Stricter than a fence of Markdown, since a sentence may well begin with backticks or tildes. */
const BARE_FENCE = /^\s*```[\w-]*\s*$/;
/** A chat reply comes to its data within this many lines that are not blank. */
const MAX_INTRODUCTION = 5;

/** The lines between code fences, or null if the file is not a reply that wraps its data in them. */
function fencedLines(lines: readonly string[]): string[] | null {
  const filled = lines.filter((line) => line.trim() !== '');
  if (!filled.slice(0, MAX_INTRODUCTION + 1).some((line) => BARE_FENCE.test(line))) return null;
  const inside: string[] = [];
  let [fences, outside] = [0, 0];
  for (const line of lines) {
    if (BARE_FENCE.test(line)) fences++;
    else if (fences % 2 === 1) inside.push(line);
    else if (line.trim() !== '') outside++;
  }
  // A lone fence may be a token, unless it opens the file or follows a colon. A corpus that quotes code is mostly outside it.
  const before = filled[filled.findIndex((line) => BARE_FENCE.test(line)) - 1] ?? ':';
  const isReply = (fences > 1 || before.trimEnd().endsWith(':')) && outside <= 2 * inside.length + 2;
  return isReply && inside.some((line) => line.trim() !== '') ? inside : null;
}

/** The sample without the prose and fences around its data. */
export function unfenced(sample: FileSample): FileSample {
  const lines = fencedLines(sample.lines);
  return lines ? { ...sample, lines, text: lines.join('\n') } : sample;
}

export function isFenced({ bytes }: Input): boolean {
  return fencedLines(sampleOf(bytes).lines) !== null;
}

/** The number or bullet of a line in a list. */
export const LIST_MARKER = /^\s*(?:\d+[.)]|[-*•]) +(?=\S)/;
const MARKER_SKIPPED = cleanup(
  'list-marker',
  'The number or bullet before a line was skipped, since the other file has none.',
);

/** The lines of a file, with fences and the prose of a chat answer logged and made blank. */
export function* dataLines(input: Input): Generator<Line> {
  const { lines: prose = [], markers = false } = input.options?.prose ?? {};
  const fenced = isFenced(input);
  let inside = !fenced;
  for (const line of new LineCursor(input)) {
    const isFence = fenced && BARE_FENCE.test(line.text);
    if (isFence) inside = !inside;
    if ((inside && !isFence && !prose.includes(line.number)) || line.text.trim() === '') {
      const text = markers ? line.text.replace(LIST_MARKER, '') : line.text;
      if (text !== line.text) input.log.add(MARKER_SKIPPED, line.number, line.text);
      yield text === line.text ? line : { text, number: line.number };
    } else {
      input.log.add(PROSE_AROUND, line.number, line.text);
      yield { text: '', number: line.number };
    }
  }
}
