import { memoizeWeak } from '../primitives/memoize.ts';
import { NO_SPACE_AFTER, valueAt, type Column, type Corpus } from './corpus.ts';

const SPACE = /\p{Zs}/u;
const SPACES = /\p{Zs}/gu;

/** A form as it counts in a file's text: without Unicode space separators. */
export function withoutSpaces(form: string): string {
  return SPACE.test(form) ? form.replace(SPACES, '') : form;
}

/** A list of forms without their spaces. */
export const spacelessForms = memoizeWeak((forms: readonly string[]): readonly string[] =>
  forms.map(withoutSpaces),
);

const startsOf = memoizeWeak(({ ids, values }: Column): Int32Array => {
  const forms = spacelessForms(values);
  const lengths = new Int32Array(forms.length);
  for (let id = 0; id < forms.length; id++) lengths[id] = forms[id].length;
  return runningTotals(ids, lengths);
});

function runningTotals(ids: Int32Array, lengths: Int32Array): Int32Array {
  const totals = new Int32Array(ids.length + 1);
  for (let i = 0, total = 0; i < ids.length; i++) totals[i + 1] = total += lengths[ids[i]];
  return totals;
}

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
