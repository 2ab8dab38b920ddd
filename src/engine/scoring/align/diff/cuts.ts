import { rangeHolding, type Corpus } from '../../../corpus/corpus.ts';
import { tokenStarts } from '../../../corpus/text.ts';
import type { Role } from '../../../problems/notice.ts';
import { wordRanges, type Pair, type Ranges } from '../alignment.ts';
import { sharedForms, type Labels } from '../shared-labels.ts';
import type { SubsequenceFinder } from './subsequence.ts';

/** A run of words. `opens[i]` is 1 where a sentence starts before word i; it has one more entry than `forms`. */
export interface WordRun {
  forms: Int32Array;
  opens: Uint8Array;
}

const MATCH = 8;
/** More than a match, so that a stray "the" does not tie a sentence to its dropped neighbour. */
const BOUNDARY_MISSED = 13;
const BOUNDARY_SHARED = 1;
const [BOTH, GOLD_ONLY, SYSTEM_ONLY] = [0, 1, 2];

/**
 * Aligns two short runs of words exactly, by dynamic programming. It matches as many words as it
 * can, prefers long ones, and keeps sentence boundaries together. Gives the places, in order, that
 * border a match or are a sentence boundary on both sides.
 */
function agreedPlaces(gold: WordRun, system: WordRun, names: readonly string[]): [number, number][] {
  const rows = gold.forms.length;
  const width = system.forms.length + 1;
  const moves = new Uint8Array((rows + 1) * width);
  let above = new Int32Array(width);
  let scores = new Int32Array(width);

  for (let i = 0; i <= rows; i++, [above, scores] = [scores, above]) {
    const goldOpens = gold.opens[i];
    const form = i > 0 ? gold.forms[i - 1] : -1;
    const worth = i > 0 ? MATCH + Math.min(4, names[form].length) : 0;
    for (let j = i === 0 ? 1 : 0; j < width; j++) {
      const systemOpens = system.opens[j];
      const missed = goldOpens === systemOpens ? 0 : BOUNDARY_MISSED;
      let best = -(2 ** 30);
      let move = BOTH;
      if (i > 0 && j > 0)
        best =
          above[j - 1] +
          (form === system.forms[j - 1] ? worth : -missed) +
          goldOpens * systemOpens * BOUNDARY_SHARED;
      if (i > 0 && above[j] - goldOpens * missed > best) {
        best = above[j] - goldOpens * missed;
        move = GOLD_ONLY;
      }
      if (j > 0 && scores[j - 1] - systemOpens * missed > best) {
        best = scores[j - 1] - systemOpens * missed;
        move = SYSTEM_ONLY;
      }
      scores[j] = best;
      moves[i * width + j] = move;
    }
  }

  const places: [number, number][] = [];
  for (let i = rows, j = width - 1; i > 0 || j > 0;) {
    const move = moves[i * width + j];
    const matches = move === BOTH && gold.forms[i - 1] === system.forms[j - 1];
    if (matches || (gold.opens[i] && system.opens[j])) places.push([i, j]);
    if (move !== SYSTEM_ONLY) i--;
    if (move !== GOLD_ONLY) j--;
    if (matches) places.push([i, j]);
  }
  return places.reverse();
}

/** A token boundary of gold and one of the system that are taken to be the same place. */
export type Cut = [gold: number, system: number];

/** The exact method is used while its table has at most this many cells a word, which keeps it linear. */
const CELLS_PER_WORD = 64;
/** Shorter runs of equal words can be chance. */
const TELLING_RUN = 4;

function runOf({ sentences: { firstWord } }: Corpus, labels: Labels, from: number, to: number): WordRun {
  const opens = new Uint8Array(to - from + 1);
  for (let s = rangeHolding(firstWord, from); firstWord[s] <= to; s++)
    if (firstWord[s] >= from) opens[firstWord[s] - from] = 1;
  return { forms: new Int32Array(to - from).map((_, i) => labels.at(from + i)), opens };
}

/** The token that starts with this word, or -1. */
function tokenAt({ words, tokens }: Corpus, word: number): number {
  if (word === words.count) return tokens.count;
  return tokens.firstWord[words.token[word]] === word ? words.token[word] : -1;
}

/**
 * Compares words, so that a multi-word token finds its words even without its range line. A rough pass cuts a long
 * stretch in the middle of its runs of equal words, and leaves their edges to the exact one.
 */
export function wordCuts(
  pair: Pair,
  tokens: Ranges,
  finder: SubsequenceFinder,
  pass: 'rough' | 'exact',
): Cut[] {
  const forms = sharedForms(pair).words;
  const { goldFrom, goldTo, systemFrom, systemTo } = wordRanges(pair, tokens);
  const [rows, columns] = [goldTo - goldFrom, systemTo - systemFrom];
  const isShort = rows * columns <= CELLS_PER_WORD * (rows + columns);
  if (isShort && pass === 'rough') return [];
  const gold = runOf(pair.gold, forms.gold, goldFrom, goldTo);
  const system = runOf(pair.system, forms.system, systemFrom, systemTo);
  const offsetsIn = (length: number): number[] => {
    if (pass === 'exact') return [...Array(length + 1).keys()];
    return length >= TELLING_RUN ? [(length >> 1) - 1, length >> 1] : [];
  };
  const places = isShort
    ? agreedPlaces(gold, system, forms.names)
    : finder
        .find(gold.forms, system.forms)
        .flatMap((run) =>
          offsetsIn(run.goldTo - run.goldFrom).map((i): Cut => [run.goldFrom + i, run.systemFrom + i]),
        );
  return places
    .map(([i, j]): Cut => [tokenAt(pair.gold, goldFrom + i), tokenAt(pair.system, systemFrom + j)])
    .filter(([g, s]) => g >= 0 && s >= 0);
}

/** The UTF-16 code units of one side's text. */
export function charactersOf(pair: Pair, role: Role, tokens: Ranges): Int32Array {
  const forms = sharedForms(pair).tokens;
  const starts = tokenStarts(pair[role]);
  const [from, to] = [tokens[`${role}From`], tokens[`${role}To`]];
  const units = new Int32Array(starts[to] - starts[from]);
  for (let token = from, at = 0; token < to; token++) {
    const form = forms.names[forms[role].at(token)];
    for (let i = 0; i < form.length; i++) units[at++] = form.charCodeAt(i);
  }
  return units;
}

/** Finds text that is the same although no token is, as where the system split or merged beside a change. */
export function characterCuts(pair: Pair, tokens: Ranges, finder: SubsequenceFinder): Cut[] {
  if (tokens.goldTo - tokens.goldFrom + tokens.systemTo - tokens.systemFrom < 4) return [];
  const [gold, system] = [tokenStarts(pair.gold), tokenStarts(pair.system)];
  const cuts: Cut[] = [];
  for (const run of finder.find(charactersOf(pair, 'gold', tokens), charactersOf(pair, 'system', tokens))) {
    const [from, to] = [gold[tokens.goldFrom] + run.goldFrom, gold[tokens.goldFrom] + run.goldTo];
    const shift = system[tokens.systemFrom] + run.systemFrom - from;
    for (let g = rangeHolding(gold, from), s = rangeHolding(system, from + shift); gold[g] <= to; g++) {
      while (system[s] < gold[g] + shift) s++;
      if (gold[g] >= from && system[s] === gold[g] + shift) cuts.push([g, s]);
    }
  }
  return cuts;
}
