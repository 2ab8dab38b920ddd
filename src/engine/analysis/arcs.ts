import type { Role } from '../problems/notice.ts';
import type { ColumnDetail } from './sentence-detail.ts';

export interface Arc {
  dependent: number;
  /** The first and last column that it spans; equal for a root, or a head that is not shown. */
  from: number;
  to: number;
  /** From 1. An arc is higher than every arc under it. */
  level: number;
  label: string;
  wrongHead: boolean;
  wrongLabel: boolean;
}

const isWrong = ({ aligned, wrong }: ColumnDetail, layer: 'head' | 'deprel'): boolean =>
  !aligned || wrong.includes(layer);

export function layOutArcs(columns: readonly ColumnDetail[], role: Role): Arc[] {
  const arcs = columns.flatMap((column, dependent): Arc | [] => {
    const word = column[role];
    if (!word || word.head === 'none') return [];
    const head = typeof word.head === 'number' ? word.head : dependent;
    return {
      dependent,
      from: Math.min(head, dependent),
      to: Math.max(head, dependent),
      level: 1,
      label: word.deprel + (word.head === 'elsewhere' ? ' ⋯' : word.head === dependent ? ' ↺' : ''),
      wrongHead: isWrong(column, 'head'),
      wrongLabel: isWrong(column, 'deprel'),
    };
  });

  // heights[i] is the highest arc so far over the gap after column i. Short arcs are placed first.
  const heights = new Array<number>(columns.length).fill(0);
  for (const arc of arcs
    .filter(({ from, to }) => from < to)
    .sort((a, b) => a.to - a.from - (b.to - b.from))) {
    arc.level = 1 + Math.max(...heights.slice(arc.from, arc.to));
    heights.fill(arc.level, arc.from, arc.to);
  }
  for (const arc of arcs)
    if (arc.from === arc.to) arc.level = 1 + Math.max(heights[arc.from - 1] ?? 0, heights[arc.from]);
  return arcs;
}

/** The columns without the system's words whose arcs are gold's. */
export function withWrongArcs(columns: readonly ColumnDetail[]): ColumnDetail[] {
  return columns.map((column) =>
    isWrong(column, 'head') || isWrong(column, 'deprel') ? column : { ...column, system: null },
  );
}
