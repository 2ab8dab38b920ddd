import type { Roles } from '../../layout.ts';
import { shareOf } from '../format.ts';
import { JAPANESE_TAG } from '../tag-shape.ts';

/** The output of MeCab with its dictionaries, and of the tools that print as it does. */

const isFeatureList = (cell = ''): boolean => {
  const fields = cell.split(',');
  return (
    fields.length >= 4 &&
    (JAPANESE_TAG.test(fields[0]) || (/^[A-Z+]+$/.test(fields[0]) && fields.includes('*')))
  );
};

/** The column that tells each layout, the test of its cells, and the layout's roles. */
const LAYOUTS: [column: number, test: (cell: string) => boolean, roles: Roles][] = [
  // Sudachi with -a: the normalized form, the dictionary form, the reading and the dictionary's number.
  [5, (cell) => /^-?\d+$/.test(cell), ['form', 'mecab', null, 'lemma']],
  // IPA and UniDic, perhaps with the dictionary form as a third column.
  [1, isFeatureList, ['form', 'mecab', 'lemma']],
  // ChaSen.
  [3, (cell) => JAPANESE_TAG.test(cell), ['form', null, 'lemma', 'xpos']],
  // UniDic's own.
  [4, (cell) => JAPANESE_TAG.test(cell), ['form', null, null, 'lemma', 'xpos']],
];

/** Sudachi's third column is the normalized form, which writes し as 為る. A dictionary form keeps the word's script. */
const isNormalized = ([form, , third = '']: string[]): boolean =>
  /^\p{sc=Hiragana}+$/u.test(form) && /\p{sc=Han}/u.test(third);

export function mecabRoles(rows: readonly string[][]): Roles | undefined {
  const words = rows.filter((cells) => cells.length > 1);
  const isReading = (cell: string): boolean => /^[\p{sc=Katakana}ー]+$/u.test(cell);
  const hasReadings = shareOf(words, (cells) => isReading(cells[1])) >= 0.5;
  const hasFeatures = shareOf(words, (cells) => isFeatureList(cells[1])) >= 0.8;
  const [, , found] =
    LAYOUTS.find(
      ([column, test, roles]) =>
        (roles.includes('mecab') ? hasFeatures : hasReadings) &&
        shareOf(words, (cells) => test(cells[column] ?? '')) >= 0.8,
    ) ?? [];
  return found?.[2] === 'lemma' && found[1] && words.some(isNormalized) ? found.slice(0, 2) : found;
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
