import {
  EXAMPLE_ROOT,
  placedWords,
  type Annotation,
  type ExampleToken,
  type ExampleWord,
} from './example.ts';

const segmenter = new Intl.Segmenter();

/** What a reader sees as single characters, so that no cut parts a letter from its accent. */
export function charactersIn(form: string): string[] {
  return Array.from(segmenter.segment(form), ({ segment }) => segment);
}

function firstWordOf(side: Annotation, token: number): number {
  return side.slice(0, token).reduce((count, { words }) => count + words.length, 0);
}

function mapWords(side: Annotation, change: (word: ExampleWord, index: number) => ExampleWord): Annotation {
  let index = 0;
  return side.map((token) => ({ ...token, words: token.words.map((word) => change(word, index++)) }));
}

/** Takes the head from each word that hangs from itself or from another sentence. */
export function withoutStrayHeads(side: Annotation): Annotation {
  const words = placedWords(side);
  return mapWords(side, (word, index) => {
    const { head = EXAMPLE_ROOT } = word;
    return head === EXAMPLE_ROOT || (head !== index && words[head]?.sentence === words[index].sentence)
      ? word
      : { ...word, head: undefined };
  });
}

/** Replaces tokens. Whatever hung from one of their words now hangs from the first new word. */
function replaceTokens(side: Annotation, from: number, to: number, tokens: ExampleToken[]): Annotation {
  const [first, end] = [firstWordOf(side, from), firstWordOf(side, to)];
  const shift = first + firstWordOf(tokens, tokens.length) - end;
  const moved = (head?: number): number | undefined =>
    head === undefined || head < first ? head : head < end ? first : head + shift;
  return withoutStrayHeads(
    mapWords(side.toSpliced(from, to - from, ...tokens), (word) => ({ ...word, head: moved(word.head) })),
  );
}

const firstAnnotation = ({ words }: ExampleToken): ExampleWord[] => [{ ...words[0], form: undefined }];

/** For the result of a merge, what it was made from. */
const beforeMerge = new WeakMap<Annotation, Annotation>();

/** Cuts a token before its nth character. The left part keeps the annotation, unless the cut takes back a merge. */
export function splitToken(side: Annotation, token: number, at: number): Annotation {
  const characters = charactersIn(side[token].form);
  const [left, right] = [characters.slice(0, at).join(''), characters.slice(at).join('')];
  const before = beforeMerge.get(side);
  if (before?.[token].form === left.trimEnd() && before[token + 1]?.form === right.trimStart()) return before;
  const glued = left.trimEnd() === left && right.trimStart() === right;
  return replaceTokens(side, token, token + 1, [
    { ...side[token], form: left.trimEnd(), words: firstAnnotation(side[token]) },
    { form: right.trimStart(), words: [{}], glued },
  ]);
}

/** Joins a token to the one before it. The left one's annotation stays, unless it hung from the right one. */
export function mergeToken(side: Annotation, token: number): Annotation {
  const [left, right] = [side[token - 1], side[token]];
  const head =
    left.words[0].head === firstWordOf(side, token) || right.words[0].head === EXAMPLE_ROOT ? right : left;
  const merged = replaceTokens(side, token - 1, token + 1, [
    { ...left, form: left.form + (right.glued ? '' : ' ') + right.form, words: firstAnnotation(head) },
  ]);
  beforeMerge.set(merged, side);
  return merged;
}

/** Two or more forms make it a multi-word token, and fewer a plain one. */
export function setTokenWords(side: Annotation, token: number, forms: string[]): Annotation {
  const old = side[token];
  const words = forms.length > 1 ? forms.map((form, i) => ({ ...old.words[i], form })) : firstAnnotation(old);
  return words.length === old.words.length
    ? side.with(token, { ...old, words })
    : replaceTokens(side, token, token + 1, [{ ...old, words }]);
}

export function setOpens(side: Annotation, token: number, opens: boolean): Annotation {
  return withoutStrayHeads(side.with(token, { ...side[token], opens }));
}

export function setWord(side: Annotation, index: number, changes: ExampleWord): Annotation {
  return mapWords(side, (word, i) => (i === index ? { ...word, ...changes } : word));
}
