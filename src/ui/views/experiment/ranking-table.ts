import type { Snippet } from 'svelte';
import { type Figure, isMetric } from '../../../engine/experiment/figures.ts';
import type { RankedSystem, Ranking } from '../../../engine/experiment/rank-systems.ts';
import { type RankingColumn, wordsFor } from '../../../engine/experiment/ranking-columns.ts';
import { sortKey } from '../../../engine/primitives/file-names.ts';
import type { Metric } from '../../../engine/scoring/metrics/metrics.ts';
import type { TermName } from '../../../lessons/glossary.ts';
import type { TableColumn, TableOrder } from '../../widgets/table-column.ts';

/** The address's form of an order: a column's label, after a minus if it falls. */
export function orderIn(text: string | null): TableOrder {
  return text ? { label: text.slice(1), direction: text.startsWith('-') ? -1 : 1 } : null;
}

export function orderText(order: TableOrder): string | null {
  return order && (order.direction < 0 ? '-' : '+') + order.label;
}

const TERMS: Record<Exclude<Figure, Metric>, TermName> = {
  BLEU: 'BLEU',
  'UPOS-macro': 'Macro F1',
  'XPOS-macro': 'Macro F1',
};

export function tableColumns(
  { rows, datasets }: Ranking,
  columns: readonly RankingColumn[],
  cellOf: (column: RankingColumn) => Snippet<[RankedSystem, string]> | undefined = () => undefined,
): TableColumn<RankedSystem>[] {
  return [
    { label: 'System', text: ({ name }) => name, sort: ({ name }) => sortKey(name.toLowerCase()) },
    { label: 'Rank', faint: true, text: ({ rank }) => String(rank ?? '–') },
    ...(rows.some(({ runs }) => runs.length > 1)
      ? [{ label: 'Runs', faint: true, text: ({ runs }: RankedSystem) => String(runs.length) }]
      : []),
    ...columns.map((column): TableColumn<RankedSystem> => ({
      label: column.label,
      term: datasets.length > 1 ? undefined : isMetric(column.figure) ? column.figure : TERMS[column.figure],
      strong: column.isMain,
      cell: cellOf(column),
      sort: (row) => (wordsFor(row, column) ? -1 : (column.scoreOf(row)?.mean ?? -1)),
    })),
  ];
}
