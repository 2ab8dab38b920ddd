/** A sentence as readers produce it and writers consume it. An absent column means `_`. */

/** A head that names no single word of its sentence. */
export const OUTSIDE = -1;

/** A word's morphs need not spell it, so they are kept as a feature of it, which UFeats ignores. */
export const MORPHS_FEATURE = 'Morphs=';

export interface Word {
  form: string;
  lemma?: string;
  upos?: string;
  xpos?: string;
  feats?: string;
  /** The head's position in the sentence from 1, 0 for the root, or `OUTSIDE`. */
  head?: number;
  deprel?: string;
  deps?: string;
  misc?: string;
  /** A span tag, such as `B-PER` or `O`. */
  spans?: string;
  line: number;
}

export interface Token {
  form: string;
  words: Word[];
  multiword?: boolean;
  noSpaceAfter?: boolean;
  /** The MISC of a multi-word token's own line. */
  misc?: string;
  /** The FEATS of that line, where UD allows `Typo=Yes`. */
  feats?: string;
}

/** Never scored; kept so that saving a file loses nothing. */
export interface EmptyNode {
  /** How many words precede it. */
  after: number;
  /** Its ten CoNLL-U columns. */
  fields: string[];
}

export interface Sentence {
  tokens: Token[];
  id?: string;
  /** The id of the document that this sentence opens, which may be an empty string. */
  newDocument?: string;
  newParagraph?: boolean;
  /** Whole comment lines, when the source has them. */
  comments?: string[];
  emptyNodes?: EmptyNode[];
}

export function saysNoSpace(misc = '_'): boolean {
  return misc !== '_' && /(?:^|\|)SpaceAfter=No(?:\||$)/.test(misc);
}

/** CoNLL-U holds a word's span tag in MISC, after this. */
export const SPAN_KEY = 'Span=';

export function spanTagIn(misc = '_'): string | undefined {
  if (!misc.includes(SPAN_KEY)) return undefined;
  return misc
    .split('|')
    .find((item) => item.startsWith(SPAN_KEY))
    ?.slice(SPAN_KEY.length);
}

/** A token that is one word. */
export function plainToken(word: Word, noSpaceAfter = false): Token {
  return { form: word.form, words: [word], noSpaceAfter };
}

export function wordsOf(sentence: Sentence): Word[] {
  return sentence.tokens.flatMap((token) => token.words);
}

/** The same however the sentence is tokenized. */
export function spacelessText({ tokens }: Sentence): string {
  return tokens
    .map(({ form }) => form)
    .join('')
    .replace(/\s/g, '');
}

const EDGE_HEAD = /(^|\|)(\d+)(?=[:.])/g;

/**
 * Rewrites every reference to a word's number: HEAD, DEPS and the places of empty nodes.
 * `positionOf` gives the new position for an old number, or `OUTSIDE`.
 */
export function renumber(sentence: Sentence, positionOf: (old: number) => number): void {
  const words = wordsOf(sentence);
  const moved = (old: number): number => (old > 0 ? positionOf(old) : old);
  const movedEdges = (deps: string): string =>
    deps.replace(EDGE_HEAD, (_, bar: string, old: string) => {
      const position = moved(Number(old));
      return `${bar}${position === OUTSIDE ? words.length + 1 : position}`;
    });

  for (const word of words) {
    if (word.head !== undefined) word.head = moved(word.head);
    if (word.deps) word.deps = movedEdges(word.deps);
  }
  for (const node of sentence.emptyNodes ?? []) {
    node.fields[0] = movedEdges(node.fields[0]);
    node.fields[8] = movedEdges(node.fields[8]);
  }
}
