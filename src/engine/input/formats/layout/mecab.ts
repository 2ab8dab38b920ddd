import type { Roles } from '../../layout.ts';
import { shareOf } from '../format.ts';

/** The output of MeCab with its dictionaries, and of the tools that print as it does. */

const JAPANESE_TAG =
  /^(?:[名動副助代]詞|助動詞|形[容状]詞|連体詞|接[続頭尾][詞辞]|感動詞|(?:補助)?記号|空白)(?:-|$)/;

const isFeatureList = (cell = ''): boolean => {
  const fields = cell.split(',');
  return (
    fields.length >= 4 &&
    (JAPANESE_TAG.test(fields[0]) || (/^[A-Z+]+$/.test(fields[0]) && fields.includes('*')))
  );
};

/** The column that tells each layout, the test of its cells, and the layout's roles. */
const LAYOUTS: [column: number, test: (cell: string) => boolean, roles: Roles][] = [
  // IPA and UniDic; with a third column, Sudachi.
  [1, isFeatureList, ['form', 'mecab', 'lemma']],
  // ChaSen.
  [3, (cell) => JAPANESE_TAG.test(cell), ['form', null, 'lemma', 'xpos']],
  // UniDic's own.
  [4, (cell) => JAPANESE_TAG.test(cell), ['form', null, null, 'lemma', 'xpos']],
];

export function mecabRoles(rows: readonly string[][]): Roles | undefined {
  const words = rows.filter((cells) => cells.length > 1);
  const isReading = (cell: string): boolean => /^[\p{sc=Katakana}ー]+$/u.test(cell);
  const hasReadings = shareOf(words, (cells) => isReading(cells[1])) >= 0.5;
  return LAYOUTS.find(
    ([column, test]) =>
      (column === 1 || hasReadings) && shareOf(words, (cells) => test(cells[column] ?? '')) >= 0.8,
  )?.[2];
}

/** The part-of-speech fields joined by `-` without `*`, and the dictionary form. */
export function mecabFeatures(cell: string): { xpos: string; lemma?: string } {
  const fields = cell.split(',');
  // The Korean dictionary has one field of Latin letters for the tag, and no dictionary form.
  if (/^[A-Z]/.test(cell)) return { xpos: fields[0] };
  const lemma = fields[fields.length > 12 ? 7 : 6];
  const xpos = fields.slice(0, 4).filter((field) => field && field !== '*');
  return { xpos: xpos.join('-'), lemma: lemma === '*' ? undefined : lemma };
}
