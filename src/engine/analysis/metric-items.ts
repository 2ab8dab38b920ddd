import { rangeHolding } from '../corpus/corpus.ts';
import { sentenceStarts, UNALIGNED, wordRanges, type Pair, type Ranges } from '../scoring/align/alignment.ts';
import type { Evaluation } from '../scoring/evaluation.ts';
import { definitionOf, type ItemMetric } from '../scoring/metrics/item-metrics.ts';
import { MARK } from '../scoring/metrics/marks.ts';
import type { Counts } from '../scoring/metrics/scores.ts';
import { spansOf } from '../scoring/metrics/spans.ts';
import { forEachRow } from '../scoring/metrics/tag-rows.ts';
import { wordsOfSpans } from './find-spans.ts';
import { NO_WORDS, rowRanges, type Hits, hasMarks } from './hits.ts';
import { tokenPartners } from './pieces.ts';
import type { Items, SelectionOf } from './selection.ts';

/** The two items are tokens, words, the first words of spans or a gold sentence, and either may be `UNALIGNED`. */
type Visit = (sentence: number, gold: number, system: number, counts: Counts) => void;

function countsOf(correct: number, gold: number, system: number, aligned = correct): Counts {
  return { correct, gold, system, aligned };
}

/** Visits all that a metric judges, with what each adds to its counts. */
function forEachItem(evaluation: Evaluation, metric: ItemMetric, visit: Visit): void {
  const { marks, edges } = evaluation;
  const definition = definitionOf(metric);
  if (definition.unit === 'words') {
    const scope = definition.marks & MARK.content;
    forEachRow(evaluation, (sentence, g, s) => {
      const gold = hasMarks(marks.gold, g, scope);
      const correct = hasMarks(marks.gold, g, definition.marks);
      const system = hasMarks(marks.system, s, scope);
      visit(sentence, g, s, countsOf(+correct, +gold, +system, +(gold && s !== UNALIGNED)));
    });
  } else if (definition.unit === 'edges') {
    const correct = edges[definition.labels];
    forEachRow(evaluation, (sentence, g, s) =>
      visit(sentence, g, s, countsOf(correct?.[g] ?? 0, edges.gold?.[g] ?? 0, edges.system?.[s] ?? 0)),
    );
  } else if (definition.unit === 'spans') {
    for (const { sentence, outcome, gold, system } of evaluation.spans) {
      const counts = countsOf(+(outcome === 'correct'), +!!gold, +!!system);
      visit(sentence, gold?.from ?? UNALIGNED, system?.from ?? UNALIGNED, counts);
    }
  } else if (definition.unit === 'tokens') {
    const [first, { gold, system }] = [sentenceStarts(evaluation, 'tokens'), tokenPartners(evaluation)];
    gold.forEach((s, g) => visit(rangeHolding(first.gold, g), g, s, countsOf(+(s >= 0), 1, +(s >= 0))));
    system.forEach((g, s) => g < 0 && visit(rangeHolding(first.system, s), g, s, countsOf(0, 0, 1)));
  } else {
    const { correct, system } = evaluation.counts[metric];
    correct.forEach((count, s) => visit(s, s, UNALIGNED, countsOf(count, 1, system[s])));
  }
}

/** A sentence has no words to point at. */
export function wordsOfItems(pair: Pair, metric: ItemMetric, gold: number, system = UNALIGNED): Ranges {
  const { unit } = definitionOf(metric);
  if (unit === 'sentences') return NO_WORDS;
  if (unit === 'spans')
    return wordsOfSpans({ gold: spansOf(pair.gold).at(gold), system: spansOf(pair.system).at(system) });
  const items = rowRanges(gold, system);
  return unit === 'tokens' ? wordRanges(pair, items) : items;
}

/** How many of the selected items a place holds. */
function selected(items: Items, counts: Counts): number {
  if (items === 'missed') return counts.gold - counts.correct;
  if (items === 'spurious') return counts.system - counts.correct;
  return items === 'mistaken' ? (counts.aligned ?? 0) - counts.correct : (counts[items] ?? 0);
}

export function findMetricItems(evaluation: Evaluation, wanted: SelectionOf<'metric'>, hits: Hits): void {
  forEachItem(evaluation, wanted.metric, (sentence, g, s, counts) => {
    for (let left = selected(wanted.items, counts); left > 0; left--)
      hits.addWords(sentence, wordsOfItems(evaluation, wanted.metric, g, s));
  });
}

export const OUTCOME = { wrong: 0, right: 1, notCounted: 2 } as const;

/** For each gold sentence its first item, and then the number of items. */
export function firstItems({ gold: { sentences } }: Pair, metric: ItemMetric): Int32Array {
  const { unit } = definitionOf(metric);
  if (unit === 'sentences') return sentences.firstWord.map((_, sentence) => sentence);
  return unit === 'tokens' ? sentences.firstToken : sentences.firstWord;
}

/** An `OUTCOME` for each gold item. Where edges are counted, a word is right when all of its edges are. */
export function goldOutcomes(evaluation: Evaluation, metric: ItemMetric): Uint8Array {
  const outcomes = new Uint8Array(firstItems(evaluation, metric).at(-1) ?? 0).fill(OUTCOME.notCounted);
  forEachItem(evaluation, metric, (_sentence, item, _system, { correct, gold }) => {
    if (gold > 0) outcomes[item] = +(correct >= gold);
  });
  return outcomes;
}
