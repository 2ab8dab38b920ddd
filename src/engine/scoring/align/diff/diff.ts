import { isMultiword, opensSentence, rangeHolding, type Corpus } from '../../../corpus/corpus.ts';
import { tokenStarts } from '../../../corpus/text.ts';
import { allTokens, type Pair, type Ranges } from '../alignment.ts';
import { isSameText } from '../same-text.ts';
import { sharedForms } from '../shared-labels.ts';
import { characterCuts, wordCuts, type Cut } from './cuts.ts';
import { identicalSentences, lineCuts } from './sentence-cuts.ts';
import { overlap, shareIn, similarity, hasSameWords } from './similarity.ts';
import { SubsequenceFinder } from './subsequence.ts';

/** Below this likeness, two texts are not versions of one text. */
export const MIN_SIMILARITY = 0.3;
/** Below this overlap, no diff is needed to tell. */
const MIN_OVERLAP = 0.1;

/** How many neighbouring differences, and over how many tokens, are tested for cancelling out. */
const NEIGHBOURS = 6;
const NEIGHBOUR_TOKENS = 60;

const inOneSentence = ({ sentences: { firstToken } }: Corpus, from: number, to: number): boolean =>
  firstToken[rangeHolding(firstToken, from) + 1] >= to;

/** Within one sentence, equal tokens at either end can only belong together. */
function trimmed(pair: Pair, tokens: Ranges): Ranges {
  let { goldFrom, goldTo, systemFrom, systemTo } = tokens;
  if (!inOneSentence(pair.gold, goldFrom, goldTo) || !inOneSentence(pair.system, systemFrom, systemTo))
    return tokens;
  const { gold, system } = sharedForms(pair).tokens;
  const equal = (g: number, s: number): boolean =>
    goldFrom < goldTo &&
    systemFrom < systemTo &&
    gold.at(g) === system.at(s) &&
    isMultiword(pair.gold, g) === isMultiword(pair.system, s);
  for (; equal(goldFrom, systemFrom); goldFrom++) systemFrom++;
  for (; equal(goldTo - 1, systemTo - 1); goldTo--) systemTo--;
  return { goldFrom, goldTo, systemFrom, systemTo };
}

/** A token matched by chance leaves differences on both sides of it that together spell the same text. */
function withoutCancelling(pair: Pair, differences: readonly Ranges[]): Ranges[] {
  const kept: Ranges[] = [];
  for (const difference of differences) {
    const from = kept
      .slice(-NEIGHBOURS)
      .findLastIndex(
        ({ goldFrom, systemFrom }) =>
          difference.goldTo - goldFrom <= NEIGHBOUR_TOKENS &&
          isSameText(pair, { ...difference, goldFrom, systemFrom }),
      );
    if (from < 0) kept.push(difference);
    else kept.length = Math.max(0, kept.length - NEIGHBOURS) + from;
  }
  return kept;
}

/** Differences that touch are one, unless a sentence ends between them in both files. */
function joined(pair: Pair, differences: readonly Ranges[]): Ranges[] {
  const result: Ranges[] = [];
  for (const difference of differences) {
    const last = result.at(-1);
    const touches = last?.goldTo === difference.goldFrom && last.systemTo === difference.systemFrom;
    if (touches && !(opensSentence(pair.gold, last.goldTo) && opensSentence(pair.system, last.systemTo))) {
      last.goldTo = difference.goldTo;
      last.systemTo = difference.systemTo;
    } else result.push({ ...difference });
  }
  return result;
}

/**
 * The token ranges in which two texts differ. The files are cut at `firstCuts`, and each piece that
 * still differs is cut again by ever finer means: runs of words, single words, characters.
 */
function findDifferences(pair: Pair, firstCuts: Cut[]): Ranges[] {
  // Its symbols are forms, or UTF-16 code units.
  const finder = new SubsequenceFinder(Math.max(sharedForms(pair).words.names.length, 1 << 16));
  const cutters: ((tokens: Ranges) => Cut[])[] = [
    (tokens) => wordCuts(pair, tokens, finder, 'rough'),
    (tokens) => wordCuts(pair, tokens, finder, 'exact'),
    (tokens) => (hasSameWords(pair, tokens) ? [] : characterCuts(pair, tokens, finder)),
  ];
  const differences: Ranges[] = [];

  function examine(piece: Ranges, level: number): void {
    if (isSameText(pair, piece)) return;
    const tokens = trimmed(pair, piece);
    const oneSided = tokens.goldFrom === tokens.goldTo || tokens.systemFrom === tokens.systemTo;
    const single = tokens.goldTo - tokens.goldFrom === 1 && tokens.systemTo - tokens.systemFrom === 1;
    if (oneSided || single || level === cutters.length) differences.push(tokens);
    else divide(tokens, cutters[level](tokens), level + 1);
  }

  function divide(whole: Ranges, cuts: Cut[], level: number): void {
    let { goldFrom, systemFrom } = whole;
    cuts.push([whole.goldTo, whole.systemTo]);
    for (const [goldTo, systemTo] of cuts) {
      if (goldTo < goldFrom || systemTo < systemFrom || goldTo > whole.goldTo || systemTo > whole.systemTo)
        continue;
      if (goldTo > goldFrom || systemTo > systemFrom)
        examine({ goldFrom, goldTo, systemFrom, systemTo }, level);
      goldFrom = goldTo;
      systemFrom = systemTo;
    }
  }

  divide(allTokens(pair), firstCuts, 0);
  return joined(pair, withoutCancelling(pair, differences));
}

/** Where the system's text is the start or the end of gold's, no search may scatter its last words over the rest. */
function missingEnd(pair: Pair): Ranges | undefined {
  const whole = allTokens(pair);
  const { goldTo, systemTo } = whole;
  const [starts, length] = [tokenStarts(pair.gold), tokenStarts(pair.system)[systemTo]];
  const [end, start] = [starts.indexOf(length), starts.indexOf(starts[goldTo] - length)];
  if (end > 0 && isSameText(pair, { ...whole, goldTo: end }))
    return { ...whole, goldFrom: end, systemFrom: systemTo };
  if (start > 0 && isSameText(pair, { ...whole, goldFrom: start }))
    return { ...whole, goldTo: start, systemTo: 0 };
}

/** The token ranges in which two texts differ, or null if they plainly have nothing to do with each other. */
export function diff(pair: Pair): Ranges[] | null {
  const lines = lineCuts(pair);
  const missing = !lines && missingEnd(pair);
  if (missing) return [missing];
  const sentences = identicalSentences(pair);
  if (shareIn(pair, sentences) < MIN_SIMILARITY && (overlap(pair) ?? 1) < MIN_OVERLAP) return null;
  const byLine = lines && findDifferences(pair, lines);
  if (byLine && similarity(pair, byLine) >= MIN_SIMILARITY) return byLine;
  const cuts = sentences.flatMap((run): Cut[] => [
    [run.goldFrom, run.systemFrom],
    [run.goldTo, run.systemTo],
  ]);
  return findDifferences(pair, cuts);
}
