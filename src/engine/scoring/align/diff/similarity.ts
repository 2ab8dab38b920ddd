import { opensSentence } from '../../../corpus/corpus.ts';
import { tokenStarts } from '../../../corpus/text.ts';
import { allTokens, between, wordRanges, type Pair, type Ranges } from '../alignment.ts';
import { sharedForms } from '../shared-labels.ts';
import { sentencesByText } from '../shared-sentences.ts';
import { charactersOf } from './cuts.ts';

/** Any two texts of one language share single words and pairs, so only longer runs count. */
const TELLING_TOKENS = 3;
/** A text this short has too few such runs to judge by. */
const SHORT_TOKENS = 200;

/** The share of the shorter text that lies in these runs of gold tokens. */
export function shareIn(pair: Pair, runs: readonly Ranges[]): number {
  const [gold, system] = [tokenStarts(pair.gold), tokenStarts(pair.system)];
  const length = runs.reduce((total, run) => total + gold[run.goldTo] - gold[run.goldFrom], 0);
  return length / Math.min(gold[pair.gold.tokens.count], system[pair.system.tokens.count]);
}

/** Whether only a range line is missing or spelled otherwise. */
export function hasSameWords(pair: Pair, tokens: Ranges): boolean {
  const { goldFrom, goldTo, systemFrom, systemTo } = wordRanges(pair, tokens);
  if (goldTo - goldFrom !== systemTo - systemFrom) return false;
  const { gold, system } = sharedForms(pair).words;
  for (let i = 0; goldFrom + i < goldTo; i++)
    if (gold.at(goldFrom + i) !== system.at(systemFrom + i)) return false;
  return true;
}

/** From 0 to 1: how much of the shorter text the other has too, in order. */
export function similarity(pair: Pair, differences: readonly Ranges[]): number {
  const isShort = Math.max(pair.gold.tokens.count, pair.system.tokens.count) <= SHORT_TOKENS;
  const real = differences.filter((difference) => !hasSameWords(pair, difference));
  const telling = [...between(allTokens(pair), real)].filter(
    (run) =>
      isShort ||
      run.goldTo - run.goldFrom >= TELLING_TOKENS ||
      (opensSentence(pair.gold, run.goldFrom) && opensSentence(pair.gold, run.goldTo)),
  );
  return shareIn(pair, telling);
}

/** Hashes of about one in four of a text's runs of `length` characters. Equal runs are kept or left alike. */
function sampledRuns(units: Int32Array, length: number): number[] {
  const BASE = 0x9e3779b1;
  let leaving = 1;
  for (let i = 0; i < length; i++) leaving = Math.imul(leaving, BASE);
  const hashes: number[] = [];
  for (let i = 0, hash = 0; i < units.length; i++) {
    hash = (Math.imul(hash, BASE) + units[i] - (i < length ? 0 : Math.imul(units[i - length], leaving))) | 0;
    const mixed = Math.imul(hash, 0x85ebca6b);
    if (i >= length - 1 && mixed >>> 30 === 0) hashes.push(mixed);
  }
  return hashes;
}

/** A quick estimate of `similarity` that ignores order and needs no diff. Null for a short text. */
export function overlap(pair: Pair): number | null {
  const [gold, system] = (['gold', 'system'] as const).map((role) =>
    charactersOf(pair, role, allTokens(pair)),
  );
  const length = Math.max(
    5,
    Math.min(16, Math.round((TELLING_TOKENS * gold.length) / pair.gold.tokens.count)),
  );
  const [shorter, longer] = [gold, system]
    .sort((a, b) => a.length - b.length)
    .map((units) => sampledRuns(units, length));
  if (shorter.length < 200) return null;
  const known = new Set(longer);
  return shorter.filter((hash) => known.has(hash)).length / shorter.length;
}

/** Whether the sentences that both files have once stand in another order: any of them if all are there, or else many. */
export function isReordered(pair: Pair): boolean {
  const [gold, system] = [pair.gold, pair.system].map(sentencesByText);
  const order = [...system].flatMap(([text, places]) => {
    const inGold = gold.get(text);
    return places.length === 1 && inGold?.length === 1 ? inGold : [];
  });
  const backSteps = order.filter((place, i) => place < order[i - 1]).length;
  const hasAll = gold.size === system.size && [...system.keys()].every((text) => gold.has(text));
  return hasAll
    ? backSteps > 0
    : backSteps >= Math.max(3, 0.2 * order.length) && 2 * order.length > system.size;
}
