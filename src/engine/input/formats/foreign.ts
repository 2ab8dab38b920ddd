import { fault, type ProblemKind } from '../../problems/notice.ts';
import { type FileSample, shareOf } from './format.ts';

/** Formats that Goldlens does not read by itself, but can name. */

const UNPACK = 'Unpack it first. Goldlens opens gzip, zip and tar.';
const AS_TEXT = 'Save the annotation as CoNLL-U, or as tab-separated text or CSV in UTF-8.';
const AS_XLSX = 'Save it as .xlsx with no password, or as tab-separated text or CSV in UTF-8.';

/** The first bytes in hexadecimal, what they stand for, and the remedy. */
const SIGNATURES: [start: RegExp, name: string, remedy: string][] = [
  [/^fd377a585a/, 'an xz archive', UNPACK],
  [/^425a683.314159/, 'a bzip2 archive', UNPACK],
  [/^28b52ffd/, 'a Zstandard archive', UNPACK],
  [/^377abcaf271c/, 'a 7-Zip archive', UNPACK],
  [/^526172211a07/, 'a RAR archive', UNPACK],
  [/^d0cf11e0/, 'an old .xls or .doc file, or a workbook with a password', AS_XLSX],
  [/^5041523115/, 'a Parquet table', AS_TEXT],
  [/^800[2-5]/, 'a Python pickle', AS_TEXT],
  [/^789c/, 'zlib data, as in a spaCy DocBin', 'Write each Doc with to_json(), one on a line.'],
  [/^255044462d/, 'a PDF document', AS_TEXT],
  [/^(?:89504e47|ffd8ff)/, 'a picture', AS_TEXT],
];

export function foreignBinary(bytes: Uint8Array): ProblemKind | null {
  const start = Array.from(bytes.subarray(0, 8), (byte) => byte.toString(16).padStart(2, '0')).join('');
  const [, name, remedy] = SIGNATURES.find(([pattern]) => pattern.test(start)) ?? [];
  return remedy
    ? fault('unknown-format', 'foreign-binary', `This is ${name}, not a format that Goldlens reads.`, remedy)
    : null;
}

/** Thirteen columns or more, where CoNLL-U's head is no number and the ninth or tenth is one. */
const CONLL_2009 = /^\d+(?:\t[^\t]*){5}\t(?!\d+\t)[^\t]*\t[^\t]*\t(?:\d+\t[^\t]*|[^\t]*\t\d+)(?:\t[^\t]+){3}/;

const named = (name: string, remedy: string): ProblemKind =>
  fault('unknown-format', 'foreign-table', `This is ${name}, whose columns Goldlens does not guess.`, remedy);

export function foreignText({ text, lines }: FileSample): ProblemKind | null {
  if (/^<!doctype html>\s*<html lang="en">\s*<meta data-part/.test(text))
    return fault(
      'unknown-format',
      'foreign-app',
      'This is Goldlens itself, or a handout with Goldlens inside.',
      'Open it with a double click.',
    );
  if (text.startsWith('#FORMAT=WebAnno'))
    return named(
      'WebAnno TSV',
      'Export the document from WebAnno or INCEpTION as CoNLL-U, or set the layout.',
    );
  if (/^"<.+>".*\r?\n[\t ;]+".+" /m.test(text.slice(0, 2000)))
    return fault(
      'unknown-format',
      'foreign-stream',
      'This is a constraint-grammar stream, in which a word may have several readings.',
      'Keep one reading for each word, and save words and tags as CoNLL-U or as columns.',
    );
  const rows = lines.slice(0, 50).filter((line) => /^\d+\t/.test(line));
  return shareOf(rows, (row) => CONLL_2009.test(row)) > 0.9
    ? named(
        'CoNLL-2009',
        'Set the columns to id,form,lemma,-,xpos,-,feats,-,head,-,deprel for its gold layers, or to id,form,-,lemma,-,xpos,-,feats,-,head,-,deprel for its predicted ones.',
      )
    : null;
}
