/** Entities and chunks are held as a tag for each word, in the scheme that their file uses. */

export interface SpanTag {
  type: string;
  /** It starts a span, whatever came before. */
  opens: boolean;
  /** No later word is in its span. */
  closes: boolean;
}

/** `B-PER`, `B_PER`, `b-per`, `PER-B` or a bare `B`. */
const PREFIXED = /^([BIMESLU]|[bieslu](?=-[a-z]{2}))[-_](.+)$|^(?:(.+)-(?=[BIES])|(?=[BI]))(.)$/;
/** The type of the spans that a bare `B` and `I` mark. */
export const UNTYPED = 'span';

export const isOutside = (tag: string): boolean => tag === 'O' || tag === 'o';

/** Null outside any span. A type with no prefix is read as if it had `I-`. */
export function spanTagOf(tag: string): SpanTag | null {
  if (isOutside(tag) || tag === '_' || tag === '') return null;
  const [, prefix, after, before = UNTYPED, suffix] = PREFIXED.exec(tag) ?? ['', 'I', tag];
  const [place, type] = prefix ? [prefix.toUpperCase(), after] : [suffix, before];
  return { type, opens: 'BSU'.includes(place), closes: 'ESLU'.includes(place) };
}

export const continuesSpan = (before: SpanTag | null, tag: SpanTag | null): boolean =>
  !!before && !!tag && !before.closes && !tag.opens && before.type === tag.type;

export const hasSpanPrefix = (tag: string): boolean => PREFIXED.test(tag);

/** The tag in a MISC field such as `NER=B-PER|SpaceAfter=No`, under any key but those that hold words. */
export const tagInMisc = (misc: string): string | undefined =>
  /(?:^|\|)(?!\w*(?:Gloss|Translit|Form|Lemma))\w+=(O|[BIESLU]-[^|]+)(?:\||$)/.exec(misc)?.[1];

export const isClassId = (tag: string): boolean => /^(?:LABEL_)?-?\d+$/.test(tag);

/** No tag, or what a model writes on padding and on the later pieces of a word. */
const FILLER = /^(?:_?|-?X-?|-100|\[[A-Z]+\])$/;

/** What some files write for `O`. */
export const isZeroOrDash = (tag: string): boolean => /^[0*-]$/.test(tag);
export const standsForOutside = (tag: string): boolean => isZeroOrDash(tag) || FILLER.test(tag);

/** Whether a column marks spans. Where each word is a span by itself, as with `B-NOUN`, it is a column of tags. */
export function areSpanTags(column: readonly string[]): boolean {
  const tags = column.filter((tag) => !FILLER.test(tag));
  const outside = tags.filter(isOutside).length;
  const marked = tags.filter((tag) => !isZeroOrDash(tag));
  // Mostly a zero or a dash, beside tags with a prefix.
  if (2 * marked.length < tags.length && marked.length > 0)
    return marked.every((tag) => tag.length > 1 && hasSpanPrefix(tag));
  // Mostly `O`, beside types with or without a prefix.
  if (2 * outside > tags.length) return true;
  if (outside + tags.filter(hasSpanPrefix).length < 0.9 * tags.length) return false;
  const typed = tags.map((tag) => (tag.length > 1 ? spanTagOf(tag) : null));
  return outside > 0 || typed.some((tag, i) => i > 0 && continuesSpan(typed[i - 1], tag));
}
