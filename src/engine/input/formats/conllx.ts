import type { Sentence } from '../../corpus/sentence.ts';
import { closeCall } from '../../problems/notice.ts';
import { FastReader } from './conll/fast-reader.ts';
import { CONLLU_COLUMNS, isTabbedRow, layoutOf } from './conll/layout.ts';
import { readConll, conllLines } from './conllu.ts';
import { type FileSample, type Format, type Input, sampleOf, shareOf } from './format.ts';
import { notUsed } from './layout/grid.ts';
import { isUdTag } from './tag-shape.ts';

const AS_CONLLX = closeCall(
  'as-conllx',
  'The file has nothing that only CoNLL-U has. It was read as CoNLL-X, where a sentence may have several roots.',
);

const LAYOUT = layoutOf([...CONLLU_COLUMNS.slice(0, 8), 'PHEAD', 'PDEPREL'], 8);

const [TAB, LF, CR, HASH, DASH, DOT, COLON, EQUALS] = Array.from('\t\n\r#-.:=', (c) => c.charCodeAt(0));

/** Looks through the whole file for a comment, a range, an empty node, DEPS or MISC. */
function usesConllu(bytes: Uint8Array): boolean {
  let column = 0;
  let start = 0;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === TAB) column++;
    else if (byte === LF || byte === CR) [column, start] = [0, at + 1];
    else if (column === 0) {
      if (byte === HASH && at === start) return true;
      const inNumber = bytes[start] >= 48 && bytes[start] <= 57 && at - start < 7;
      if (inNumber && (byte === DASH || byte === DOT)) return true;
    } else if ((column === 8 && byte === COLON) || (column === 9 && byte === EQUALS)) return true;
  }
  return false;
}

const rowsIn = (lines: string[]): string[][] =>
  lines.filter(isTabbedRow).map((line) => line.trimEnd().split('\t'));
const hasProjectiveHeads = (rows: string[][]): boolean => shareOf(rows, (row) => /^\d+$/.test(row[8])) > 0.5;

/** A comment, a range, or a row with MISC. It settles most files before any row is split. */
const ONLY_CONLLU = /^(?:"?#|\d+-\d+(?:\t[^\t]*){9}$|\d+(?:\t[^\t]+){9}=)/;

/** So many suggest the format. `usesConllu` then checks the whole file. */
const JUDGED_LINES = 200;

function recognises(sample: FileSample): boolean {
  if (sample.lines.slice(0, JUDGED_LINES).some((line) => ONLY_CONLLU.test(line))) return false;
  const rows = rowsIn(conllLines(sample)?.slice(0, JUDGED_LINES) ?? []);
  // The second test finds DEPS and ranges in a file that went through a spreadsheet.
  if (
    rows.length === 0 ||
    rows.some((row) => /[-.]/.test(row[0]) || row[8]?.includes(':') || row[9]?.includes('='))
  )
    return false;
  const filled = (column: number): string[] =>
    rows.map((row) => row[column]).filter((cell) => cell && cell !== '_');
  const isSuggested =
    /^conll-?(x|06|07)$/.test(sample.extension) ||
    hasProjectiveHeads(rows) ||
    rows.every((row) => row.length === 8) ||
    shareOf(filled(3), (tag) => !isUdTag(tag)) > 0.5 ||
    shareOf(filled(5), (feats) => !feats.includes('=')) > 0.5;
  return isSuggested && !usesConllu(sample.bytes);
}

function read(input: Input, fast?: FastReader): Iterable<Sentence> {
  input.traits.multipleRoots = true;
  const { lines } = sampleOf(input.bytes);
  const rows = rowsIn(lines);
  input.traits.otherColumns = rows.some((row) => row.length < 10 || row[8] !== '_');
  if (!hasProjectiveHeads(rows)) input.log.addOnce(AS_CONLLX, 1, lines[0]);
  else if (rows.some((row) => row[8] !== row[6]))
    input.log.addOnce(notUsed(['PHEAD', 'PDEPREL'], 'column'), 1, lines[0]);
  return readConll(input, LAYOUT, fast);
}

export const conllx: Format = {
  id: 'conllx',
  name: 'CoNLL-X',
  recognises,
  sentences: (input) => read(input),
  load: (input, builder) => read(input, new FastReader(input, builder, false)),
};
