import { tagged } from './conllu.ts';

/** The raw text is "We can't go." */
export const GOLD = tagged("We/PRON ca/AUX n't/PART go/VERB ./PUNCT").replace(
  /^([24]\t.*)_$/gm,
  '$1SpaceAfter=No',
);
export const DEV = tagged(
  'They/PRON ca/AUX see/VERB a/DET go/NOUN !/PUNCT',
  "So/ADV we/PRON do/VERB n't/PART",
);

/** F1 against the five gold words. */
export const score = (right: number, given: number) => ((200 * right) / (5 + given)).toFixed(2);

export const TOKENIZERS = [
  ['By white space', { kind: 'space' }, "We can't go.", 1],
  ['By punctuation', { kind: 'punctuation' }, "We can ' t go .", 3],
  ['By character', { kind: 'character' }, "W e c a n ' t g o .", 1],
  ['Intl.Segmenter', { kind: 'segmenter', locale: 'en' }, "We can't go .", 3],
  ['By regular expression', { kind: 'pattern', pattern: "n't|\\." }, "We ca n't go .", 5],
] as const;
