import { groupBy, recordOf } from '../../primitives/group-by.ts';
import type { Role } from '../../problems/notice.ts';
import type { Evaluation } from '../evaluation.ts';
import type { CountTable } from './count-table.ts';
import type { SentenceCounts } from './sentence-counts.ts';
import { ratio } from './scores.ts';
import { SPAN_ERRORS, spansOf, type Span, type SpanError, type SpanRow } from './spans.ts';
import { countClasses, type Cell } from './tag-rows.ts';
import { scoreTags, type TagScore } from './tag-scores.ts';

export type TypeScore = Omit<TagScore, 'tn' | 'accuracy'>;

export interface SpanScores {
  perType: Record<string, TypeScore>;
  /** Spans over the same words share a cell. Null is the side that has no span with those boundaries. */
  confusion: Cell[];
  errors: Record<SpanError, number>;
  /** Gold words that the system places rightly: outside any span, or at the start or in the rest of one of that type. */
  words: { correct: number; gold: number; accuracy: number };
}

export function countSpans(rows: readonly SpanRow[], size: number): SentenceCounts {
  const counts = recordOf(['correct', 'gold', 'system'] as const, () => new Int32Array(size));
  for (const { sentence, outcome, gold, system } of rows) {
    if (outcome === 'correct') counts.correct[sentence]++;
    if (gold) counts.gold[sentence]++;
    if (system) counts.system[sentence]++;
  }
  return { ...counts, aligned: null };
}

export function countSpanTypes({ spans, gold: { sentences } }: Evaluation): CountTable {
  const types = [
    ...new Set(spans.flatMap(({ gold, system }) => [gold?.type ?? [], system?.type ?? []].flat())),
  ];
  const places = new Map(types.map((type, place) => [type, place]));
  return countClasses(sentences.count, types, (add) => {
    for (const { sentence, outcome, gold, system } of spans)
      [outcome === 'correct' && gold, gold, system].forEach(
        (span, column) => span && add(places.get(span.type) ?? 0, sentence, column),
      );
  });
}

/** What a row adds to the confusion of types. Spans with other boundaries stand apart. */
export function cellsOf({ outcome, gold, system }: SpanRow): Partial<Record<Role, Span>>[] {
  return outcome === 'boundary' || outcome === 'both' ? [{ gold }, { system }] : [{ gold, system }];
}

function wordsPlacedRightly({ gold, system, alignment }: Evaluation): number {
  const [inGold, inSystem] = [spansOf(gold), spansOf(system)];
  return alignment.systemWordOf.filter((partner, word) => {
    const [wanted, own] = [inGold.at(word), inSystem.at(partner)];
    return partner >= 0 && wanted?.type === own?.type && (wanted?.from === word) === (own?.from === partner);
  }).length;
}

export function scoreSpans(evaluation: Evaluation): SpanScores {
  const { spans, gold } = evaluation;
  const cells = spans.flatMap(cellsOf).map((cell) => [cell.gold?.type ?? null, cell.system?.type ?? null]);
  const confusion = groupBy(cells, (cell) => JSON.stringify(cell))
    .map((same): Cell => [same[0][0], same[0][1], same.length])
    .sort((a, b) => b[2] - a[2]);
  const { perTag } = scoreTags(confusion);
  const correct = wordsPlacedRightly(evaluation);
  return {
    perType: recordOf(Object.keys(perTag), (type) => {
      const { tp, fp, fn, support, precision, recall, f1 } = perTag[type];
      return { tp, fp, fn, support, precision, recall, f1 };
    }),
    confusion,
    errors: recordOf(SPAN_ERRORS, (error) => spans.filter(({ outcome }) => outcome === error).length),
    words: { correct, gold: gold.words.count, accuracy: ratio(correct, gold.words.count) },
  };
}
