import { NO_SPACE_AFTER, valueAt, type Corpus } from './corpus.ts';

const SPACES = /\p{Zs}/gu;

/** A form as it counts in a file's text: without Unicode space separators. */
export function withoutSpaces(form: string): string {
  return form.replace(SPACES, '');
}

/** All token forms joined without spaces. Tokens and sentences are spans of it. */
export interface Text {
  units: Uint16Array;
  /** Where each token starts, and last where the text ends. */
  starts: Int32Array;
}

function buildText({ tokens }: Corpus): Text {
  const forms = tokens.form.values.map(withoutSpaces);
  const { ids } = tokens.form;
  const starts = new Int32Array(tokens.count + 1);
  const lengths = Int32Array.from(forms, (form) => form.length);
  for (let t = 0; t < tokens.count; t++) starts[t + 1] = starts[t] + lengths[ids[t]];

  const units = new Uint16Array(starts[tokens.count]);
  for (let t = 0, at = 0; t < tokens.count; t++) {
    const form = forms[ids[t]];
    for (let i = 0; i < form.length; i++) units[at++] = form.charCodeAt(i);
  }
  return { units, starts };
}

const texts = new WeakMap<Corpus['tokens'], Text>();

export function textOf(corpus: Corpus): Text {
  let text = texts.get(corpus.tokens);
  if (!text) texts.set(corpus.tokens, (text = buildText(corpus)));
  return text;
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
