import { plainToken, wordsOf, type Sentence, type Word } from '../../../corpus/sentence.ts';
import { cleanup, warning } from '../../../problems/notice.ts';
import { type Input, shareOf } from '../format.ts';

const JOINED = cleanup(
  'character-tags',
  'The tags mark where words begin (B/M/E/S or B/I), so the characters were joined into words.',
);
const NO_CHARACTER_TAG = warning(
  'missing-tag',
  'bad-character-tag',
  'A character has no tag B, M, I, E or S. It was read as beginning a word.',
  'Give it one of these tags.',
);

/** The place in the word, and the word's own tag if there is one, as in `B-NN`. */
const CHARACTER_TAG = /^([BMIES])\d?(?:[-_](.+))?$/i;

export function areCharacterTags(forms: readonly string[], values: readonly string[]): boolean {
  const has = (pattern: RegExp): boolean => values.some((value) => pattern.test(value));
  return (
    shareOf(values, (value) => CHARACTER_TAG.test(value)) >= 0.98 &&
    has(/^B/i) &&
    has(/^[MIE]/i) &&
    shareOf(forms, (form) => /^.\p{M}*$/u.test(form)) >= 0.8
  );
}

export const beginsWord = (tag: string): boolean => !/^[MIE]/i.test(tag);

/** Makes words of a sentence of characters, which hold their character tags as MISC. */
export function joinCharacters(sentence: Sentence, { log, traits }: Input): Sentence {
  const words: Word[] = [];
  let isOpen = false;
  for (const { misc = '', ...character } of wordsOf(sentence)) {
    const [, place = 'B', tag] = CHARACTER_TAG.exec(misc) ?? [];
    log.addOnce(JOINED, character.line, `${character.form} ${misc}`);
    if (!CHARACTER_TAG.test(misc)) log.add(NO_CHARACTER_TAG, character.line, `${character.form} ${misc}`);
    if (isOpen && !beginsWord(place)) words[words.length - 1].form += character.form;
    else words.push({ ...character, upos: tag ?? character.upos });
    traits.loneTags ||= tag !== undefined;
    isOpen = !/[ES]/i.test(place);
  }
  return { ...sentence, tokens: words.map((word) => plainToken(word)) };
}
