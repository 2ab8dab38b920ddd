import {
  type Corpus,
  isMultiword,
  NO_SPACE_AFTER,
  sentenceId,
  valueAt,
  valuesOf,
} from '../../corpus/corpus.ts';
import { tokenForms, withoutSpaces } from '../../corpus/text.ts';
import { checksumOf } from '../../primitives/checksum.ts';
import { recordOf } from '../../primitives/group-by.ts';
import { memoizeWeak } from '../../primitives/memoize.ts';
import { encodeUtf8 } from '../../primitives/utf8.ts';
import { hasMorphs, segmentsOf } from './morphs.ts';
import { charactersOf, cutsOf, type Placed, type Placement } from './place.ts';

const COUNTS = [
  ...(['pieces', 'tokens', 'continued', 'bytes', 'unknown', 'characters', 'brokenCharacters'] as const),
  ...(['goldBoundaries', 'cuts', 'correctCuts', 'stems', 'wholeStems', 'stemCuts', 'correctStems'] as const),
];

export type SubwordCount = (typeof COUNTS)[number];

/** What shows data sets to be translations of each other: checksums of their sentence ids, and of their first text. */
export interface ParallelKey {
  ids: string;
  text: string;
}

/** A system's pieces on gold's text. */
export interface Subwords {
  /** For each of gold's sentences. */
  sentences: Placed[];
  /** For each of gold's tokens. A piece counts for the token in which it starts, and a boundary for the one before it. */
  counts: Record<SubwordCount, Int32Array>;
  /** False if gold does not record its spacing. */
  hasBoundaries: boolean;
  /** About so many characters are in no piece at all. */
  dropped: number;
  /** Absent unless every sentence has an id. */
  parallel?: ParallelKey;
}

/** The number of characters in a token's stem, or 0 if its lemma gives none. */
function stemLength(gold: Corpus, token: number, form: string): number {
  const lemma = valueAt(gold.words.lemma, gold.tokens.firstWord[token]);
  if (lemma.length >= form.length || isMultiword(gold, token) || !/^\p{L}+$/u.test(form)) return 0;
  const { length } = [...lemma];
  return length >= 2 && form.toLowerCase().startsWith(lemma.toLowerCase()) ? length : 0;
}

/** For each of a corpus's forms, by its id. */
export const formSizes = memoizeWeak(({ tokens }: Corpus) =>
  valuesOf(tokens.form).map((form) => ({
    characters: charactersOf(form).length,
    bytes: encodeUtf8(form).length,
  })),
);

/** The places between the segments of a word, or null if they do not spell it. */
function morphBoundaries(gold: Corpus, token: number): number[] | null {
  const segments = segmentsOf(gold, token, token + 1);
  if (segments.join('').toLowerCase() !== withoutSpaces(valueAt(gold.tokens.form, token)).toLowerCase())
    return null;
  let place = 0;
  return segments.slice(0, -1).map((segment) => (place += charactersOf(segment).length));
}

function parallelKeyOf(gold: Corpus): ParallelKey | undefined {
  const ids = Array.from({ length: gold.sentences.count }, (_, s) => sentenceId(gold, s));
  const text = withoutSpaces(tokenForms(gold, 0, Math.min(gold.tokens.count, 300)).join('')).slice(0, 300);
  const digest = (value: string): string => checksumOf(encodeUtf8(value)).slice(0, 16);
  return ids.every(Boolean) ? { ids: digest(ids.sort().join('\n')), text: digest(text) } : undefined;
}

export function countSubwords(gold: Corpus, sentences: Placement[]): Subwords {
  const { tokens } = gold;
  const counts = recordOf(COUNTS, () => new Int32Array(tokens.count));
  const [forms, sizes, isMorphs] = [valuesOf(tokens.form), formSizes(gold), hasMorphs(gold)];
  let dropped = 0;
  sentences.forEach((placed, s) => {
    const [{ pieces, ends }, cuts, last] = [placed, cutsOf(placed), gold.sentences.firstToken[s + 1] - 1];
    dropped += placed.dropped;
    for (let t = gold.sentences.firstToken[s], start = 0, piece = 0, cut = 0; t <= last; t++) {
      const { characters, bytes } = sizes[tokens.form.ids[t]];
      const end = start + characters;
      counts.tokens[t] = 1;
      counts.characters[t] = characters;
      counts.bytes[t] = bytes + Number(t < last && !(tokens.flags[t] & NO_SPACE_AFTER));
      for (; piece < pieces.length && (t === last || (piece > 0 ? ends[piece - 1] : 0) < end); piece++) {
        counts.pieces[t]++;
        if (pieces[piece].kind === 'unknown') counts.unknown[t]++;
      }

      const inside: number[] = [];
      for (; cut < cuts.length && cuts[cut] < end; cut++) inside.push(cuts[cut] - start);
      if (inside.length > 0) {
        counts.continued[t] = 1;
        counts.brokenCharacters[t] = inside.filter((place) => place % 1).length;
      }
      if (isMorphs) {
        const boundaries = morphBoundaries(gold, t);
        counts.goldBoundaries[t] = boundaries?.length ?? 0;
        counts.cuts[t] = boundaries ? inside.length : 0;
        counts.correctCuts[t] = inside.filter((place) => boundaries?.includes(place)).length;
      } else {
        counts.goldBoundaries[t] = Number(t < last);
        counts.correctCuts[t] = Number(cuts[cut] === end);
        counts.cuts[t] = inside.length + counts.correctCuts[t];
        cut += counts.correctCuts[t];
      }
      const stem = stemLength(gold, t, forms[tokens.form.ids[t]]);
      if (stem > 0) {
        counts.stems[t] = 1;
        counts.wholeStems[t] = 1 - counts.continued[t];
        counts.stemCuts[t] = inside.length;
        counts.correctStems[t] = Number(inside.includes(stem));
      }
      start = end;
    }
  });
  const hasBoundaries = isMorphs || tokens.flags.some((flags) => flags & NO_SPACE_AFTER);
  return { sentences, counts, hasBoundaries, dropped, parallel: parallelKeyOf(gold) };
}
