import { withoutStrayHeads } from './edits.ts';
import { EXAMPLE_ROOT, placedWords, textOfAnnotation, type Annotation, type ExampleWord } from './example.ts';

/** Equal, or one is the other with a short ending. */
const areAlike = (a: string, b: string): boolean =>
  (a.startsWith(b) || b.startsWith(a)) && 3 * Math.abs(a.length - b.length) <= Math.min(a.length, b.length);

const hasLetter = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);

/** The places of the words that two texts share, in order: a longest common subsequence. */
function commonWords(a: string[], b: string[]): [number, number][] {
  const lengths = Array.from({ length: a.length + 1 }, () => new Uint16Array(b.length + 1));
  for (let i = a.length - 1; i >= 0; i--)
    for (let j = b.length - 1; j >= 0; j--)
      lengths[i][j] = areAlike(a[i], b[j])
        ? lengths[i + 1][j + 1] + 1
        : Math.max(lengths[i + 1][j], lengths[i][j + 1]);
  const pairs: [number, number][] = [];
  for (let i = 0, j = 0; i < a.length && j < b.length;) {
    if (areAlike(a[i], b[j])) pairs.push([i++, j++]);
    else if (lengths[i + 1][j] >= lengths[i][j + 1]) i++;
    else j++;
  }
  return pairs;
}

/** For each character of the old text that is still there, its place in the new one. */
function movedCharacters(old: string[], typed: string[]): Map<number, number> {
  const moved = new Map<number, number>();
  const [a, b] = [old, typed].map((characters) => characters.join('').split(' '));
  const [startsA, startsB] = [old, typed].map((characters) => [
    0,
    ...characters.flatMap((each, i) => (each === ' ' ? i + 1 : [])),
  ]);
  let [i, j] = [0, 0];
  const ends = commonWords(a, b).map(([x, y]) => [startsA[x], startsB[y]]);
  // From one shared word to the next, what the two stretches begin and end with is shared too.
  for (const [endA, endB] of [...ends, [old.length, typed.length]]) {
    while (i < endA && j < endB && old[i] === typed[j]) moved.set(i++, j++);
    for (let [x, y] = [endA - 1, endB - 1]; x >= i && y >= j && old[x] === typed[y];) moved.set(x--, y--);
    [i, j] = [endA, endB];
  }
  return moved;
}

/** The annotation over a changed text. A token of which half is left keeps its cuts and annotation; new text is cut at its spaces, and from old punctuation. */
export function withText(side: Annotation, text: string): Annotation {
  const typed = [...text.trim().replace(/\s+/g, ' ')];
  const moved = movedCharacters([...textOfAnnotation(side)], typed);
  /** The old token that each new character comes from. */
  const owners: (number | undefined)[] = [];
  let at = 0;
  side.forEach(({ form, glued }, token) => {
    if (token > 0 && !glued) at++;
    const places = Array.from(form, () => moved.get(at++));
    const left = places.filter((place) => place !== undefined);
    if (2 * left.length >= places.length) for (const place of left) owners[place] = token;
  });

  const pieces: { form: string; glued: boolean; owner?: number }[] = [];
  const used = new Set<number | undefined>([undefined]);
  const isPunctuation = (token?: number): boolean => token !== undefined && !hasLetter(side[token].form);
  typed.forEach((character, i) => {
    const owner = owners[i];
    const last = pieces.at(-1);
    const isSpace = (place: number): boolean => typed[place] === ' ' && owners[place] === undefined;
    if (isSpace(i)) return;
    const opensToken =
      character !== ' ' &&
      typed[i - 1] !== ' ' &&
      (owner === undefined
        ? isPunctuation(last?.owner) && hasLetter(character)
        : !used.has(owner) && (last?.owner === undefined ? isPunctuation(owner) : side[owner].glued));
    if (!last || isSpace(i - 1) || opensToken) pieces.push({ form: '', glued: !!last && !isSpace(i - 1) });
    const piece = pieces[pieces.length - 1];
    piece.form += character;
    if (piece.owner === undefined && !used.has(owner)) piece.owner = owner;
    used.add(owner);
  });

  const oldWords = placedWords(side);
  const tokens = pieces.map(({ form, glued, owner }) => ({
    ...(owner === undefined ? { words: [{}] } : side[owner]),
    form: form.trim(),
    glued,
  }));
  const newWords = placedWords(tokens);
  const movedHead = (head: number | undefined): number | undefined => {
    if (head === undefined || head === EXAMPLE_ROOT) return head;
    const token = oldWords[head]?.token;
    const first = newWords.findIndex((word) => token !== undefined && pieces[word.token].owner === token);
    return first < 0 ? undefined : first + head - oldWords.findIndex((word) => word.token === token);
  };
  return withoutStrayHeads(
    tokens.map((token) => ({
      ...token,
      words: token.words.map((word: ExampleWord) => ({ ...word, head: movedHead(word.head) })),
    })),
  );
}
