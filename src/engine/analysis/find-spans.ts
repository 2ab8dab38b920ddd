import { memoizeWeak } from '../primitives/memoize.ts';
import type { Role } from '../problems/notice.ts';
import type { Ranges } from '../scoring/align/alignment.ts';
import type { Evaluation } from '../scoring/evaluation.ts';
import { cellsOf } from '../scoring/metrics/span-scores.ts';
import type { Span, SpanRow } from '../scoring/metrics/spans.ts';
import type { Hits } from './hits.ts';
import type { SelectionOf } from './selection.ts';

type Sides = Partial<Record<Role, Span>>;

export const wordsOfSpans = ({ gold, system }: Sides): Ranges => ({
  goldFrom: gold?.from ?? 0,
  goldTo: gold?.to ?? 0,
  systemFrom: system?.from ?? 0,
  systemTo: system?.to ?? 0,
});

function isSelected(wanted: SelectionOf<'spans'>, row: SpanRow): boolean {
  if ('error' in wanted) return row.outcome === wanted.error;
  const isOfCell = ({ gold, system }: Sides): boolean =>
    'cell' in wanted && (gold?.type ?? null) === wanted.cell[0] && (system?.type ?? null) === wanted.cell[1];
  if ('cell' in wanted) return cellsOf(row).some(isOfCell);
  const { type, items } = wanted;
  if (row[items === 'fp' ? 'system' : 'gold']?.type !== type) return false;
  return items === 'gold' || (row.outcome === 'correct') === (items === 'tp');
}

export function findSpans({ spans }: Evaluation, wanted: SelectionOf<'spans'>, hits: Hits): void {
  for (const row of spans) if (isSelected(wanted, row)) hits.addWords(row.sentence, wordsOfSpans(row));
}

/** The spans of either file that are correct. */
export const correctSpans = memoizeWeak(
  (rows: readonly SpanRow[]): Set<Span | undefined> =>
    new Set(rows.flatMap(({ outcome, gold, system }) => (outcome === 'correct' ? [gold, system] : []))),
);

/** For each gold word, 1 if a wrong or missed span lies over it. */
export function underWrongSpans({ gold, spans }: Evaluation): Uint8Array {
  const isUnder = new Uint8Array(gold.words.count);
  for (const { outcome, from, to } of spans) if (outcome !== 'correct') isUnder.fill(1, from, to);
  return isUnder;
}
