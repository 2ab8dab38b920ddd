import { wordsOf, type Sentence } from '../../corpus/sentence.ts';
import { fault } from '../../problems/notice.ts';
import { FastReader } from './conll/fast-reader.ts';
import { CONLLU_COLUMNS, layoutOf } from './conll/layout.ts';
import { restoredLines } from './conll/sheet.ts';
import { readConll } from './conllu.ts';
import { type FileSample, type Format, type Input, sampleOf } from './format.ts';
import { columnsOf, notUsed, type LaidOutGrid } from './layout/grid.ts';
import { CONLLU_ROLES } from './layout/names.ts';

const BAD_COLUMNS = fault(
  'malformed',
  'global-columns',
  'CoNLL-U Plus needs a first line that names each column once, FORM among them.',
  'Begin the file with a line such as "# global.columns = ID FORM UPOS".',
);
const COLUMNS_CHANGE = fault(
  'malformed',
  'columns-change',
  'The columns are named again above this line, differently. Two files may have been joined.',
  'Give all parts the same columns, or score them one by one.',
);

const DECLARATION = /^ *# *global\.columns *=/;
const STANDARD = CONLLU_COLUMNS.join(' ');

function namesIn(line: string): string[] {
  const names = line.replace(DECLARATION, '').trim().toUpperCase().split(/\s+/);
  return names.map((name) => name.replace(/^([UX]POS)TAG$/, '$1'));
}

function* read(input: Input, fast?: FastReader): Generator<Sentence> {
  const lines = restoredLines(sampleOf(input.bytes));
  const found = lines.findIndex((line) => DECLARATION.test(line));
  const at = Math.max(0, found);
  const columns = namesIn(lines[at]);
  if (found < 0 || !columns.includes('FORM') || new Set(columns).size < columns.length)
    throw input.log.refusal(BAD_COLUMNS, at + 1, lines[at]);
  input.traits.multiwordTokens = columns.includes('ID');

  const own = columns.filter((name) => !CONLLU_COLUMNS.includes(name));
  if (own.length > 0) input.log.addOnce(notUsed(own, 'column'), at + 1, lines[at]);
  const declared = columns.join(' ');
  const standard = declared === STANDARD;
  input.traits.otherColumns =
    columns.length !== 10 || CONLLU_COLUMNS.slice(0, 9).some((name, i) => name !== columns[i]);
  for (const sentence of readConll(input, layoutOf(columns), standard ? fast : undefined)) {
    const comments = sentence.comments ?? [];
    const other = comments.find((line) => DECLARATION.test(line) && namesIn(line).join(' ') !== declared);
    if (other && !standard) input.log.add(COLUMNS_CHANGE, wordsOf(sentence)[0]?.line ?? 1, other);
    // The declaration would be false in the ten columns that the sentence now has.
    if (!standard) sentence.comments = comments.filter((line) => !DECLARATION.test(line));
    yield sentence;
  }
}

/** The file as a table, if `udeval` would not take it for CoNLL-U. */
export function declaredGrid(sample: FileSample): LaidOutGrid | null {
  const names = namesIn(sample.lines.find((line) => DECLARATION.test(line)) ?? '');
  const rows = sample.lines.map((line) => line.split('\t')).filter(({ length }) => length === names.length);
  const roles = names.map((name) => CONLLU_ROLES[CONLLU_COLUMNS.indexOf(name)] ?? null);
  const columns = columnsOf(rows, names.length);
  return names.length === 10 ? null : { names, columns, roles, layout: { columns: '' } };
}

export const conllup: Format = {
  id: 'conllup',
  name: 'CoNLL-U Plus',
  recognises(sample) {
    if (!sample.text.includes('global.columns')) return false;
    const lines = restoredLines(sample);
    const at = lines.findIndex((line) => DECLARATION.test(line));
    const isRow = (line: string): boolean => line.trim().includes('\t') && !line.startsWith('#');
    if (at < 0 || lines.slice(0, at).some(isRow)) return false;
    // Parsers copy comments through, so a declaration can outlive the columns that it named.
    const rows = lines.filter(isRow);
    const isStale = rows.length > 0 && rows.every((row) => /^\d[-.\d]*(?:\t[^\t]+){9}$/.test(row));
    return namesIn(lines[at]).length === 10 || !isStale;
  },
  sentences: (input) => read(input),
  load: (input, builder) => read(input, new FastReader(input, builder)),
};
