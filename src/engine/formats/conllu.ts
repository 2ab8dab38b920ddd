import { FastReader } from './conll/fast-reader.ts';
import { CONLLU_COLUMNS, type Layout } from './conll/layout.ts';
import { readConll } from './conll/read-conll.ts';
import type { Format } from './format.ts';

const LAYOUT: Layout = {
  columns: CONLLU_COLUMNS,
  required: 10,
  toConllu: (fields) => (fields.length === 10 ? fields : [...fields, '_', '_'].slice(0, 10)),
};

/** An ID, then at least seven more columns. */
const TABBED_ROW = /^ *\d+([-.]\d+)? *(\t[^\t]*){7}/;
/** The same with spaces, where only a "_" or a HEAD in its place tells a row from a sentence. */
const SPACED_ROW = /^\s*\d+(\s+\S+){4}\s+(_|\S+=\S+)\s+(\d+|_)\s+\S+(\s+\S+){0,2}\s*$/;

export function isConllRow(line: string): boolean {
  return TABBED_ROW.test(line) || SPACED_ROW.test(line);
}

export const conllu: Format = {
  id: 'conllu',
  name: 'CoNLL-U',
  recognises: ({ lines }) => lines.some((line) => isConllRow(line) || /^# ?(sent_id|text) ?=/.test(line)),
  sentences: (input) => readConll(input, LAYOUT),
  load: (input, builder) => readConll(input, LAYOUT, new FastReader(input, builder, () => true)),
};
