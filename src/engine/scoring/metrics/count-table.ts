import { sum } from './scores.ts';

/** One count for each unit, which is a gold sentence or a block of words. */
export type CountColumn =
  | { counts: Int32Array; units?: undefined }
  /** Only the units that have any. The counts need not be whole. */
  | { counts: Int32Array | Float64Array; units: Int32Array };

/** A metric's counts for one output. Its score is a function of the columns' sums. */
export interface CountTable {
  /** How many units there are. */
  size: number;
  columns: CountColumn[];
  /** For a mean over classes, such as tags: the metric's columns come once for each of these. */
  classes?: string[];
}

export function denseTable(...columns: Int32Array[]): CountTable {
  return { size: columns[0].length, columns: columns.map((counts) => ({ counts })) };
}

export function sparseColumn(all: Float64Array): CountColumn {
  const units = Int32Array.from(all.keys()).filter((unit) => all[unit] !== 0);
  return { units, counts: Float64Array.from(units, (unit) => all[unit]) };
}

export function sumsOf({ columns }: CountTable): number[] {
  return columns.map(({ counts }) => sum(counts));
}

/** The columns added up, with an entry for every unit. */
export function addedColumns(columns: readonly (CountColumn | undefined)[], size: number): Float64Array {
  const sums = new Float64Array(size);
  for (const { counts, units } of columns.filter((column) => column !== undefined))
    for (let entry = 0; entry < counts.length; entry++) sums[units?.[entry] ?? entry] += counts[entry];
  return sums;
}

/**
 * Sets the columns of several tables of one metric, or their sums, side by side: `columns[c][t]` is column c of
 * table t. It is undefined where that table lacks the class.
 */
export function linedUp<T>(tables: readonly { classes?: string[]; columns: readonly T[] }[]): {
  classes?: string[];
  columns: (T | undefined)[][];
} {
  const places = new Map<string, number>();
  const columns: (T | undefined)[][] = [];
  tables.forEach(({ classes = [''], columns: own }, table) => {
    const width = own.length / classes.length;
    own.forEach((column, at) => {
      const name = classes[Math.floor(at / width)];
      const place = places.get(name) ?? places.size;
      places.set(name, place);
      (columns[place * width + (at % width)] ??= [])[table] = column;
    });
  });
  return { classes: tables[0].classes && [...places.keys()], columns };
}
