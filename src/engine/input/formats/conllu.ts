import type { Sentence } from '../../corpus/sentence.ts';
import { memoizeWeak } from '../../primitives/memoize.ts';
import { blockToSentence } from './conll/block-to-sentence.ts';
import { BlockReader } from './conll/blocks.ts';
import { FastReader } from './conll/fast-reader.ts';
import { CONLLU_LAYOUT, isBareRow, isConllRow, isTabbedRow, type Layout } from './conll/layout.ts';
import { restoredLines, lineRestorer, sheetOf } from './conll/sheet.ts';
import { type FileSample, type Format, type Input, sampleOf, shareOf } from './format.ts';
import { CONLLU_ROLES, headerRoles } from './layout/names.ts';
import { LineCursor } from './lines.ts';
import { shapeOf } from './table/shape.ts';

function namesOtherColumns(line: string): boolean {
  if (line.startsWith('#')) return false;
  const roles = headerRoles(line.includes('\t') ? line.split('\t') : line.trim().split(/\s+/));
  if (!roles || roles.length < 8 || roles.filter(Boolean).length < 4) return false;
  const inPlace = (role: string | null, i: number): boolean =>
    role === null || role === CONLLU_ROLES[i] || (role === 'tag' && (i === 3 || i === 4));
  return !roles.every(inPlace);
}

/** Among this many other lines, a single one that splits at its spaces like a row is only a sentence. */
const MANY_LINES = 20;

function isChanceRow(lines: string[]): boolean {
  if (lines.some(isTabbedRow) || lines.filter(isConllRow).length > 1) return false;
  return lines.filter((line) => line.trim() !== '' && !line.startsWith('#')).length > MANY_LINES;
}

/** A wide table in which a few words are numbers, or a short one with labels where a tree should be. */
function isOtherTable(lines: string[]): boolean {
  const rows = lines
    .slice(0, 100)
    .map((line) => line.trim().split('\t'))
    .filter((row) => row.length >= 8 && row[0][0] !== '#');
  if (shareOf(rows, (row) => /^\p{L}{2}/u.test(row[0])) > 0.6) return true;
  return shareOf(rows, (row) => row.length < 10 && row[6] === '_' && row[7] !== '_') > 0.9;
}

/** The sample's lines, if they hold CoNLL rows and no header puts the columns in another order. */
export const conllLines = memoizeWeak((sample: FileSample): string[] | null => {
  const lines = restoredLines(sample);
  const first = lines.findIndex(isConllRow);
  if (first < 0) return lines.some((line) => line.startsWith('1\t') && isBareRow(line)) ? lines : null;
  return isChanceRow(lines) || isOtherTable(lines) || lines.slice(0, first).some(namesOtherColumns)
    ? null
    : lines;
});

/** With these comments and no table of another kind, a file is CoNLL-U however damaged its rows are. */
function hasOnlyComments(sample: FileSample): boolean {
  // A long preamble, such as a licence, can fill the whole sample.
  if (sample.lines.length > 50 && sample.lines.every((line) => line.startsWith('# ') || line === '#'))
    return true;
  if (!sample.lines.some((line) => /^# ?(sent_id|text) ?=/.test(line))) return false;
  const shape = shapeOf(sample);
  return !shape || !!shape.ambiguous;
}

/** Reads any file of the CoNLL family. Given a fast reader, it yields only what that one leaves. */
export function* readConll(input: Input, layout: Layout, fast?: FastReader): Generator<Sentence> {
  const sheet = input.cursor ? null : sheetOf(sampleOf(input.bytes));
  const cursor = input.cursor ?? new LineCursor(input, sheet ? lineRestorer(sheet, input.log) : undefined);
  const blocks = new BlockReader(cursor, layout, input.log, sheet !== null);
  while (!cursor.done) {
    if (!sheet && fast?.readAhead(cursor) && !cursor.endsFile) return;
    const block = blocks.next();
    if (!block) return;
    const sentence = blockToSentence(block, cursor.done, input.log);
    if (sentence) yield sentence;
  }
}

export const conllu: Format = {
  id: 'conllu',
  name: 'CoNLL-U',
  hasMultiwordTokens: true,
  recognises: (sample) => conllLines(sample) !== null || hasOnlyComments(sample),
  sentences: (input) => readConll(input, CONLLU_LAYOUT),
  load: (input, builder) => readConll(input, CONLLU_LAYOUT, new FastReader(input, builder)),
};
