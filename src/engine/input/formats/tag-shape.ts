import { UPOS_TAGS } from '../../corpus/ud.ts';
import { shareOf } from './format.ts';

/** `NOUN`, `PRP$`, `VER:pres`, `B-LOC` or `subst:sg:nom`. */
const TAG = /^(?:[A-Z][A-Z\d$:+._|*()-]*|[A-Z]{2,}[:-]\S+|[a-z]+:[a-z\d.:]+)$/;
/** `名詞`, `接尾辞-名詞的` or `補助記号`. */
export const JAPANESE_TAG = /^(?:\p{sc=Han}{1,3}[詞辞]|(?:補助)?記号|語尾|空白)(?:[-,]\S+)?$/u;
const WORDLIKE = /[\p{L}\p{N}]/u;

export function isUdTag(value: string): boolean {
  return UPOS_TAGS.has(value.toUpperCase());
}

export function isTagShaped(value: string): boolean {
  return value.length <= 64 && (TAG.test(value) || isUdTag(value) || JAPANESE_TAG.test(value));
}

/** How many of the values look like tags. Punctuation can be a tag or a token, so it is left out. */
export function tagShare(values: readonly string[]): number {
  return shareOf(
    values.filter((value) => WORDLIKE.test(value)),
    isTagShaped,
  );
}

/** Tags of an unfamiliar shape still show themselves by being few, where the tokens are many. */
export function areTagsOf(forms: readonly string[], values: readonly string[]): boolean {
  if (tagShare(values) >= 0.7) return true;
  const distinct = new Set(values).size;
  return (
    values.length >= 30 &&
    distinct * 2 <= new Set(forms).size &&
    shareOf(values, (value) => /^\p{L}\S*$/u.test(value)) >= 0.7
  );
}
