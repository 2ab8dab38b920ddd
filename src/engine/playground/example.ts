/** A short text as the playground edits it. Shared links hold this shape, so it only ever gains optional fields. */

export const MAX_EXAMPLE_CHARACTERS = 600;

/** `head` of the root. */
export const EXAMPLE_ROOT = -1;

export interface ExampleWord {
  /** Only for a word of a multi-word token. Any other word has its token's form. */
  form?: string;
  upos?: string;
  xpos?: string;
  lemma?: string;
  feats?: string;
  /** An index among all the words of its side, from 0. */
  head?: number;
  deprel?: string;
}

export interface ExampleToken {
  form: string;
  words: ExampleWord[];
  /** No space stands before it. */
  glued?: boolean;
  /** It starts a sentence. The first token always does. */
  opens?: boolean;
}

export type Annotation = ExampleToken[];

export interface Example {
  gold: Annotation;
  system: Annotation;
}

export interface PlacedWord extends ExampleWord {
  form: string;
  token: number;
  sentence: number;
}

export function placedWords(side: Annotation): PlacedWord[] {
  let sentence = -1;
  return side.flatMap(({ form, words, opens }, token) => {
    if (opens || token === 0) sentence++;
    return words.map((word) => ({ ...word, form: word.form ?? form, token, sentence }));
  });
}

export function textOfAnnotation(side: Annotation): string {
  return side.map(({ form, glued }, i) => (i === 0 || glued ? form : ` ${form}`)).join('');
}
