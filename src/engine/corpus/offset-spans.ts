import { fault, warning } from '../problems/notice.ts';
import type { ProblemLog } from '../problems/problem-log.ts';
import { plainToken, type Token, type Word } from './sentence.ts';
import { hasSpanPrefix } from './span-tags.ts';

const BAD_OFFSETS = fault(
  'malformed',
  'span-offsets',
  'A span’s offsets lie outside its text.',
  'Count code points from 0, with the end just after the last one.',
);
const OVERLAP = warning(
  'not-read',
  'overlapping-spans',
  'A span overlaps an earlier or longer one, and was left out: a word is in one span at most.',
  'Score each level of nested spans in a file of its own.',
);

/** In code points. A Hugging Face pipeline also gives the word, or its piece. */
export type OffsetSpan = [start: number, end: number, label: string, word?: string];

export interface MarkedText {
  text: string;
  spans: OffsetSpan[];
  /** Where its tokens end, if it has any. */
  ends: number[];
  line: number;
}

/** The span tag of a word that would start at each character. */
export function characterTags(
  characters: string[],
  spans: OffsetSpan[],
  line: number,
  log: ProblemLog,
): string[] {
  const tags = characters.map(() => 'O');
  let covered = 0;
  for (const [start, end, label] of spans.toSorted((a, b) => a[0] - b[0] || b[1] - a[1])) {
    if (start < 0 || end < start || end > characters.length) log.add(BAD_OFFSETS, line, label);
    else if (start < covered) log.add(OVERLAP, line, `${label} ${characters.slice(start, end).join('')}`);
    else {
      const isTag = label === 'O' || (label.length > 1 && hasSpanPrefix(label));
      const tag = (isTag ? label : `B-${label}`).replace(/\s/g, ' ');
      let first = start;
      while (first < end && !characters[first].trim()) first++;
      tags.fill(tag.replace(/^B/, 'I'), first, end).fill(tag, first, Math.min(first + 1, end));
      covered = end;
    }
  }
  return tags;
}

/** Entities without a text wait as tokens, with their offsets for a lemma. The first keeps an empty list in its place. */
export function entityTokens(spans: OffsetSpan[], line: number): Token[] {
  const words = spans.map(([start, end, label, form = '']) => ({
    form,
    spans: label,
    lemma: `${start} ${end}`,
  }));
  return [{ form: '[]' }, ...words].map((word) => plainToken({ ...word, line }));
}

export function entitiesIn(words: Word[]): OffsetSpan[] {
  return words.slice(1).map(({ form, lemma = '', spans = '' }) => {
    const [start, end] = lemma.split(' ').map(Number);
    return [start, end, spans, form];
  });
}

/** A word's later pieces go with its first, whatever their own labels. */
function withPiecesJoined(pieces: OffsetSpan[]): OffsetSpan[] {
  const spans: OffsetSpan[] = [];
  for (const [start, end, label, word = ''] of pieces) {
    const last = spans.at(-1);
    if (!/^##[\p{L}\p{N}]/u.test(word)) spans.push([start, end, label]);
    else if (last?.[1] === start) last[1] = end;
  }
  return spans;
}

/** The words of a text, with span tags. They end at white space and at the edges of spans and tokens. */
export function taggedTokens({ text, spans: pieces, ends, line }: MarkedText, log: ProblemLog): Token[] {
  const spans = withPiecesJoined(pieces);
  const characters = Array.from(text);
  const tags = characterTags(characters, spans, line, log);
  const cuts = new Set([...ends, ...spans.flatMap(([start, end]) => [start, end])]);
  const tokens: Token[] = [];
  for (let from = 0, to = 1; from < characters.length; from = to++) {
    if (!characters[from].trim()) continue;
    while (characters[to]?.trim() && !cuts.has(to)) to++;
    const form = characters.slice(from, to).join('');
    tokens.push(plainToken({ form, spans: tags[from], line }, !!characters[to]?.trim()));
  }
  return tokens;
}
