import { expect, test } from 'vitest';
import { writeConllu } from '../../src/engine/corpus/writers/conllu.ts';
import { outline, read, refusalOf } from '../support/read.ts';

const ROWS = [
  ['# text = "Dunno, no'],
  '1 " " PUNCT _ _ 3 punct _ SpaceAfter=No'.split(' '),
  '2-3 Dunno _ _ _ _ _ _ _ _'.split(' '),
  '2 Du do AUX _ Mood=Ind|Person=1 3 aux _ _'.split(' '),
  '3 nno know VERB _ _ 0 root _ _'.split(' '),
  '4 , ; PUNCT _ _ 3 punct _ _'.split(' '),
  [],
];
const CLEAN = ROWS.map((row) => `${row.join('\t')}\n`).join('');
const HEADER = 'ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC'.split(' ');

function sheet(rows: string[][], delimiter: string, quoted = /[",;]/): string {
  const cell = (text = ''): string => (quoted.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  return rows.map((row) => `${HEADER.map((_, i) => cell(row[i])).join(delimiter)}\r\n`).join('');
}
const saved = (file: string): string => [...writeConllu(read(file).sentences)].join('');

test.each(['\t', ',', ';'])('CoNLL-U saved with %j is restored', (delimiter) => {
  for (const file of [
    sheet(ROWS, delimiter),
    sheet(ROWS, delimiter, /./),
    sheet(ROWS, delimiter, /\D/),
    sheet([['My corpus'], [], HEADER, ...ROWS], delimiter),
  ]) {
    expect(saved(file)).toBe(CLEAN);
    expect(new Set(read(file).notices.map((notice) => notice.code))).toEqual(new Set(['cleaned']));
  }
});

test.each(['|', '\\|'])('a Markdown table with %j in FEATS is restored', (bar) => {
  const rows = [HEADER, HEADER.map(() => '---'), ...ROWS.slice(1, -1)];
  const table = rows.map((row) => `| ${row.map((cell) => cell.replace('|', bar)).join(' | ')} |\n`).join('');
  expect(saved(`Here it is:\n\n${ROWS[0][0]}\n${table}\nAnything else?`)).toBe(CLEAN);
});

test('a header that swaps columns is obeyed', () => {
  const swapped = [HEADER, ...ROWS.slice(1, -1)].map((row) => row.with(2, row[3]).with(3, row[2]));
  expect(outline(read(sheet(swapped, ',')))).toEqual(['"/PUNCT Du/AUX nno/VERB ,/PUNCT']);
});

test.each(['2-Mar', '3-Feb', '02/03/2024', '2024-03-02'])('the date %s can only be the range 2-3', (date) => {
  expect(saved(sheet(ROWS, ',').replace('2-3', date))).toBe(CLEAN);
});

test.each(['45325', '02/03/04', '5-Jun'])('the date %s is refused', (date) => {
  expect(refusalOf(sheet(ROWS, ',').replace('2-3', date))).toMatchObject({ kind: 'bad-id', line: 3 });
});

test.each(['""', '"a"', '""""'])('a clean file keeps the token %s', (form) => {
  const file = `# text = ${form}\t\t\n1\t${form}\t_\tX\t_\t_\t0\troot\t_\t_\n\n`;
  expect(outline(read(file))).toEqual([`${form}/X`]);
});
