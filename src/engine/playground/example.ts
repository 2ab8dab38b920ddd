import * as v from 'valibot';
import type { Role } from '../problems/notice.ts';

/** A short text as the playground edits it. Shared links hold this shape, so it only ever gains optional fields. */

export const MAX_EXAMPLE_CHARACTERS = 600;

/** `head` of the root. */
export const EXAMPLE_ROOT = -1;

const label = v.optional(v.pipe(v.string(), v.maxLength(MAX_EXAMPLE_CHARACTERS)));
const WORD = v.object({
  /** Only for a word of a multi-word token. Any other word has its token's form. */
  form: label,
  upos: label,
  xpos: label,
  lemma: label,
  feats: label,
  deprel: label,
  spans: label,
  /** An index among all the words of its side, from 0. */
  head: v.optional(v.pipe(v.number(), v.integer(), v.minValue(EXAMPLE_ROOT))),
});
const TOKEN = v.object({
  form: v.pipe(v.string(), v.regex(/\S/)),
  words: v.pipe(v.array(WORD), v.minLength(1), v.maxLength(20)),
  /** No space stands before it. */
  glued: v.optional(v.boolean()),
  /** It starts a sentence. The first token always does. */
  opens: v.optional(v.boolean()),
});
export const ANNOTATION = v.pipe(
  v.array(TOKEN),
  v.check((tokens) => textOfAnnotation(tokens).length <= MAX_EXAMPLE_CHARACTERS),
);

export type ExampleWord = v.InferOutput<typeof WORD>;
export type ExampleToken = v.InferOutput<typeof TOKEN>;
export type Annotation = ExampleToken[];
export type Example = Record<Role, Annotation>;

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
