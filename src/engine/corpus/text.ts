import { NO_SPACE_AFTER, valueAt, type Column, type Corpus } from './corpus.ts';

const SPACES = /\p{Zs}/gu;

/** A form as it counts in a file's text: without Unicode space separators. */
export function withoutSpaces(form: string): string {
  return form.replace(SPACES, '');
}

const knownStarts = new WeakMap<Column, Int32Array>();

/**
 * A file's text is its token forms joined without spaces. This gives where each token starts in it,
 * and last where it ends.
 */
export function tokenStarts({ tokens }: Corpus): Int32Array {
  let starts = knownStarts.get(tokens.form);
  if (!starts) {
    const lengths = Int32Array.from(tokens.form.values.map((form) => withoutSpaces(form).length));
    knownStarts.set(tokens.form, (starts = runningTotals(tokens.form.ids, lengths)));
  }
  return starts;
}

function runningTotals(ids: Int32Array, lengths: Int32Array): Int32Array {
  const totals = new Int32Array(ids.length + 1);
  for (let i = 0; i < ids.length; i++) totals[i + 1] = totals[i] + lengths[ids[i]];
  return totals;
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
