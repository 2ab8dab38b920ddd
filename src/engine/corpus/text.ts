import { memoizeWeak } from '../primitives/memoize.ts';
import { NO_SPACE_AFTER, valueAt, type Column, type Corpus } from './corpus.ts';
import type { StringList } from './string-list.ts';

/** The class Zs, which is several times slower to search for by its name. */
const SPACE = /[ \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]/;
const SPACES = new RegExp(SPACE, 'g');

/** A form as it counts in a file's text: without Unicode space separators. */
export function withoutSpaces(form: string): string {
  return SPACE.test(form) ? form.replace(SPACES, '') : form;
}

/** A list of forms without their spaces. */
export const spacelessForms = memoizeWeak((forms: StringList): StringList => {
  const spaces = Array.from(forms.text.matchAll(SPACES), ({ index }) => index);
  if (spaces.length === 0) return forms;
  const first = forms.first.slice();
  for (let i = 0, before = 0; i < first.length; i++) {
    while (before < spaces.length && spaces[before] < first[i]) before++;
    first[i] -= before;
  }
  const between = [-1, ...spaces].map((at, i) => forms.text.slice(at + 1, spaces[i]));
  return { text: between.join(''), first };
});

const startsOf = memoizeWeak(({ ids, values }: Column): Int32Array => {
  const { first } = spacelessForms(values);
  const starts = new Int32Array(ids.length + 1);
  for (let i = 0, total = 0; i < ids.length; i++)
    starts[i + 1] = total += first[ids[i] + 1] - first[ids[i]] - 1;
  return starts;
});

/**
 * A file's text is its token forms joined without spaces. This gives where each token starts in it,
 * and last where it ends.
 */
export function tokenStarts({ tokens }: Corpus): Int32Array {
  return startsOf(tokens.form);
}

export function tokenForms({ tokens }: Corpus, from: number, to: number): string[] {
  return Array.from({ length: to - from }, (_, i) => valueAt(tokens.form, from + i));
}

/** The text of each sentence. Only files whose texts differ need it as strings. */
export const sentenceTexts = memoizeWeak((corpus: Corpus): string[] => {
  const { firstToken } = corpus.sentences;
  return Array.from(firstToken.subarray(1), (end, sentence) =>
    withoutSpaces(tokenForms(corpus, firstToken[sentence], end).join('')),
  );
});

/** Tokens as they would be written, with the spacing that the file records. */
export function writtenText({ tokens }: Corpus, from: number, to: number): string {
  let text = '';
  for (let t = from; t < to; t++) {
    text += valueAt(tokens.form, t);
    if (t + 1 < to && !(tokens.flags[t] & NO_SPACE_AFTER)) text += ' ';
  }
  return text;
}

/** The opening words of a sentence, to recognise it by. */
export function sentenceExcerpt(corpus: Corpus, sentence: number): string {
  const from = corpus.sentences.firstToken[sentence];
  return writtenText(corpus, from, Math.min(corpus.sentences.firstToken[sentence + 1], from + 60));
}
