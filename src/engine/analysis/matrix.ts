import type { Cell } from '../scoring/metrics/tag-rows.ts';
import { ratio, sum } from '../scoring/metrics/scores.ts';
import { marginsOf } from '../scoring/metrics/tag-scores.ts';

/** More tags than this do not fit a screen. The ranked list of confusions has the rest. */
export const MAX_MATRIX_TAGS = 40;

export type MatrixMode = 'counts' | 'rows' | 'columns';

export interface MatrixCell {
  count: number;
  /** The count, or its share of its whole row or column, including tags that are not shown. */
  value: number;
  /** From 0 to 1 against the largest confusion of two tags; 0 on the diagonal. */
  heat: number;
}

export interface Matrix {
  /** The commonest tags in alphabetical order, then null if any word is unaligned. */
  labels: (string | null)[];
  /** By gold label, then system label. */
  cells: MatrixCell[][];
  hiddenTags: number;
}

export function buildMatrix(cells: readonly Cell[], mode: MatrixMode): Matrix {
  const { gold: rows, system: columns, tags } = marginsOf(cells);
  const uses = (tag: string | null): number => (rows.get(tag) ?? 0) + (columns.get(tag) ?? 0);
  tags.sort((a, b) => uses(b) - uses(a));
  const labels = [...tags.slice(0, MAX_MATRIX_TAGS).sort(), ...(uses(null) > 0 ? [null] : [])];

  const index = new Map(labels.map((label, i) => [label, i]));
  const grid = labels.map(() => labels.map((): MatrixCell => ({ count: 0, value: 0, heat: 0 })));
  const errors: MatrixCell[] = [];
  const confusions: MatrixCell[] = [];
  for (const [gold, system, count] of cells) {
    const cell = grid[index.get(gold) ?? -1]?.[index.get(system) ?? -1];
    if (!cell) continue;
    cell.count = count;
    cell.value = ratio(count, { counts: 1, rows: rows.get(gold), columns: columns.get(system) }[mode] ?? 0);
    if (gold !== system) errors.push(cell);
    if (gold !== system && gold !== null && system !== null) confusions.push(cell);
  }
  // Words lost to tokenization are often so many that they would wash out the real confusions.
  const largest = Math.max(0, ...(confusions.length > 0 ? confusions : errors).map((cell) => cell.value));
  // The square root keeps small confusions visible beside one large one.
  for (const cell of errors) cell.heat = Math.min(1, Math.sqrt(cell.value / largest));
  return { labels, cells: grid, hiddenTags: Math.max(0, tags.length - MAX_MATRIX_TAGS) };
}

export interface RankedConfusion {
  gold: string | null;
  system: string | null;
  count: number;
  /** Of all rows off the diagonal. */
  share: number;
}

export function rankConfusions(cells: readonly Cell[]): RankedConfusion[] {
  const errors = cells.filter(([gold, system]) => gold !== system).sort((a, b) => b[2] - a[2]);
  const total = sum(errors.map((cell) => cell[2]));
  return errors.map(([gold, system, count]) => ({ gold, system, count, share: ratio(count, total) }));
}
