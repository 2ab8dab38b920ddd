import { type Corpus, isMultiword, valueAt } from '../corpus/corpus.ts';
import { groupBy } from '../primitives/group-by.ts';
import type { Evaluation } from '../scoring/evaluation.ts';
import { sum } from '../scoring/metrics/scores.ts';
import type { Subwords } from '../scoring/subwords/count.ts';
import { countMorphs } from '../scoring/subwords/morphs.ts';
import { allSystems } from './across-systems.ts';
import { type Hits, wordsOnSide } from './hits.ts';
import type { SelectionOf } from './selection.ts';

const SCRIPTS =
  `Latin Cyrillic Greek Han Hiragana Katakana Hangul Arabic Hebrew Thai Devanagari Bengali Gurmukhi
  Gujarati Oriya Tamil Telugu Kannada Malayalam Sinhala Lao Khmer Myanmar Tibetan Armenian Georgian Ethiopic Syriac
  Thaana Coptic Gothic Mongolian Cherokee Tifinagh`
    .split(/\s+/)
    .map((name) => ({ name, letters: new RegExp(`\\p{sc=${name}}`, 'u') }));

/** That of its first letter. */
function scriptOf(form: string): string {
  const letter = /\p{L}/u.exec(form)?.[0];
  return letter ? (SCRIPTS.find(({ letters }) => letters.test(letter))?.name ?? 'Other') : 'No letters';
}

const GROUPINGS = {
  form: ({ tokens }, token) => valueAt(tokens.form, token),
  script: ({ tokens }, token) => scriptOf(valueAt(tokens.form, token)),
  upos: (gold, token) =>
    isMultiword(gold, token) ? 'Multi-word' : valueAt(gold.words.upos, gold.tokens.firstWord[token]),
} satisfies Record<string, (gold: Corpus, token: number) => string>;

export type TokenGrouping = keyof typeof GROUPINGS;

export interface SubwordGroup {
  group: string;
  tokens: number;
  /** For each system. */
  pieces: number[];
  unknown: number[];
}

const FREQUENT_WORDS = 200;

/** The largest first. Of forms, those among the commonest words that are cut, with the most fragmented first. */
export function subwordGroups(evaluation: Evaluation, by: TokenGrouping): SubwordGroup[] {
  const { gold } = evaluation;
  const groupOf = (token: number): string => GROUPINGS[by](gold, token);
  const totals = (tokens: number[], count: 'pieces' | 'unknown'): number[] =>
    allSystems(evaluation).map(({ subwords }) => sum(tokens.map((t) => subwords?.counts[count][t] ?? 0)));
  const groups = groupBy([...Array(gold.tokens.count).keys()], groupOf)
    .filter(([first]) => (by === 'form' ? /\p{L}/u.test(groupOf(first)) : groupOf(first) !== '_'))
    .sort((a, b) => b.length - a.length)
    .slice(0, FREQUENT_WORDS)
    .map((tokens) => ({
      group: groupOf(tokens[0]),
      tokens: tokens.length,
      pieces: totals(tokens, 'pieces'),
      unknown: totals(tokens, 'unknown'),
    }));
  if (by !== 'form') return groups;
  return groups
    .filter(({ pieces, tokens }) => Math.max(...pieces) > tokens)
    .sort((a, b) => sum(b.pieces) / b.tokens - sum(a.pieces) / a.tokens);
}

/** How many of the things that a metric opens lie in one gold token. */
const OPENED = {
  Fertility: (counts, t) => counts.pieces[t],
  BytesPerPiece: (counts, t) => counts.pieces[t],
  Unknown: (counts, t) => counts.unknown[t],
  Continued: (counts, t) => counts.continued[t],
  BrokenCharacters: (counts, t) => counts.brokenCharacters[t],
  Boundaries: (counts, t) => counts.goldBoundaries[t] + counts.cuts[t] - 2 * counts.correctCuts[t],
  Stems: (counts, t) => counts.stems[t] - counts.wholeStems[t] - counts.correctStems[t],
  StemPrecision: (counts, t) => counts.stemCuts[t] - counts.correctStems[t],
} satisfies Record<string, (counts: Subwords['counts'], token: number) => number>;

/** A subword metric's name, or gold's tokens themselves. */
export type SubwordItems = keyof typeof OPENED | 'Morphs' | 'tokens';

export function findSubwords(
  evaluation: Evaluation,
  { of, among }: SelectionOf<'subwords'>,
  hits: Hits,
): void {
  const { gold, subwords } = evaluation;
  const [{ firstToken, count }, { firstWord }] = [gold.sentences, gold.tokens];
  if (of === 'Morphs') {
    const [correct, wanted, given] = countMorphs(evaluation);
    for (let s = 0; s < count; s++) if (wanted[s] + given[s] > 2 * correct[s]) hits.addWords(s);
    return;
  }
  for (let s = 0; s < count; s++)
    for (let t = firstToken[s]; t < firstToken[s + 1]; t++) {
      if (among && GROUPINGS[among[0]](gold, t) !== among[1]) continue;
      const found = of === 'tokens' ? 1 : subwords ? OPENED[of](subwords.counts, t) : 0;
      for (let i = 0; i < found; i++) hits.addWords(s, wordsOnSide('gold', firstWord[t], firstWord[t + 1]));
    }
}
