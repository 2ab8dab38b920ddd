import type { Word } from '../sentence.ts';

/** A value as a column: never empty, and without the characters that part columns and lines. */
export function field(value: string | undefined): string {
  return value ? value.replace(/[\t\r\n]/g, ' ') : '_';
}

/** ID to DEPREL, which CoNLL-U and CoNLL-X share. A head that names no word stays outside the sentence. */
export function sharedFields(word: Word, id: number, wordCount: number): string {
  const { form, lemma, upos, xpos, feats, head, deprel } = word;
  const position = head === undefined ? '_' : String(head < 0 || head > 2 ** 30 ? wordCount + 1 : head);
  return [String(id), form, lemma, upos, xpos, feats, position, deprel].map(field).join('\t');
}
