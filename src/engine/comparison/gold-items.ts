import { UNALIGNED, type Ranges } from '../align/alignment.ts';
import { forEachMatch } from '../analysis/pieces.ts';
import type { Evaluation } from '../evaluation.ts';
import type { Metric } from '../metrics/metric-names.ts';
import { MARK, WORD_METRICS } from '../metrics/word-marks.ts';

export const OUTCOME = { wrong: 0, right: 1, notCounted: 2 } as const;

/** The things in gold that a metric judges: tokens, sentences or words. */
export interface GoldItems {
  /** An `OUTCOME` for each. */
  outcomes: Uint8Array;
  /** The first item of each gold sentence, and then their number. */
  first: Int32Array;
  /** The first word of an item. Null for sentences, which have no tag and no words to point at. */
  firstWord: ((item: number) => number) | null;
}

function wordOutcomes(
  { marks, edges }: Evaluation,
  metric: Exclude<Metric, 'Tokens' | 'Sentences'>,
): Uint8Array {
  const outcomes = new Uint8Array(marks.gold.length);
  if (metric === 'ELAS' || metric === 'EULAS') {
    // A word is right when all its enhanced edges are.
    return outcomes.map((_, w) =>
      edges.gold?.[w] ? +((edges[metric]?.[w] ?? 0) >= edges.gold[w]) : OUTCOME.notCounted,
    );
  }
  const needed = WORD_METRICS[metric];
  const scope = needed & MARK.content;
  return outcomes.map((_, w) =>
    (marks.gold[w] & scope) === scope ? +((marks.gold[w] & needed) === needed) : OUTCOME.notCounted,
  );
}

export function goldItems(evaluation: Evaluation, metric: Metric): GoldItems {
  const { sentences, tokens } = evaluation.gold;
  if (metric === 'Sentences') {
    return {
      outcomes: Uint8Array.from(evaluation.counts.Sentences.correct),
      first: sentences.firstWord.map((_, sentence) => sentence),
      firstWord: null,
    };
  }
  if (metric === 'Tokens') {
    const outcomes = new Uint8Array(tokens.count);
    forEachMatch(evaluation, (token) => (outcomes[token] = OUTCOME.right));
    return { outcomes, first: sentences.firstToken, firstWord: (token) => tokens.firstWord[token] };
  }
  return {
    outcomes: wordOutcomes(evaluation, metric),
    first: sentences.firstWord,
    firstWord: (word) => word,
  };
}

/** An item's gold words, and the system's partner of the first. */
export function wordsOfItem({ alignment }: Evaluation, { firstWord }: GoldItems, item: number): Ranges {
  if (!firstWord) return { goldFrom: 0, goldTo: 0, systemFrom: 0, systemTo: 0 };
  const partner = alignment.systemWordOf[firstWord(item)];
  return {
    goldFrom: firstWord(item),
    goldTo: firstWord(item + 1),
    systemFrom: partner,
    systemTo: partner === UNALIGNED ? partner : partner + 1,
  };
}
