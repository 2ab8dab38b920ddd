import { endOf, NO_WORDS } from './hits.ts';
import { forEachMatch } from './pieces.ts';
import type { Ranges } from '../scoring/align/alignment.ts';
import type { Evaluation } from '../scoring/evaluation.ts';
import { MARK } from '../scoring/metrics/marks.ts';
import type { MetricDefinition } from '../scoring/metrics/metric-definitions.ts';
import { definitionOf, type ItemMetric } from '../scoring/metrics/item-metrics.ts';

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
  definition: Extract<MetricDefinition, { unit: 'words' | 'edges' }>,
): Uint8Array {
  const outcomes = new Uint8Array(marks.gold.length);
  if (definition.unit === 'edges') {
    // A word is right when all its enhanced edges are.
    return outcomes.map((_, w) =>
      edges.gold?.[w] ? +((edges[definition.labels]?.[w] ?? 0) >= edges.gold[w]) : OUTCOME.notCounted,
    );
  }
  const needed = definition.marks;
  const scope = needed & MARK.content;
  return outcomes.map((_, w) =>
    (marks.gold[w] & scope) === scope ? +((marks.gold[w] & needed) === needed) : OUTCOME.notCounted,
  );
}

export function goldItems(evaluation: Evaluation, metric: ItemMetric): GoldItems {
  const { sentences, tokens } = evaluation.gold;
  const definition = definitionOf(metric);
  switch (definition.unit) {
    case 'sentences':
      return {
        outcomes: Uint8Array.from(evaluation.counts[metric].correct),
        first: sentences.firstWord.map((_, sentence) => sentence),
        firstWord: null,
      };
    case 'tokens': {
      const outcomes = new Uint8Array(tokens.count);
      forEachMatch(evaluation, (token) => (outcomes[token] = OUTCOME.right));
      return { outcomes, first: sentences.firstToken, firstWord: (token) => tokens.firstWord[token] };
    }
    default:
      return {
        outcomes: wordOutcomes(evaluation, definition),
        first: sentences.firstWord,
        firstWord: (word) => word,
      };
  }
}

/** An item's gold words, and the system's partner of the first. */
export function wordsOfItem({ alignment }: Evaluation, { firstWord }: GoldItems, item: number): Ranges {
  if (!firstWord) return NO_WORDS;
  const systemFrom = alignment.systemWordOf[firstWord(item)];
  return { goldFrom: firstWord(item), goldTo: firstWord(item + 1), systemFrom, systemTo: endOf(systemFrom) };
}
