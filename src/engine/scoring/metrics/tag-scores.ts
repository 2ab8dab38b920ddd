import { recordOf } from '../../primitives/group-by.ts';
import type { Role } from '../../problems/notice.ts';
import type { Cell } from './tag-rows.ts';
import { f1Of, mean, ratio, sum } from './scores.ts';

export interface TagScore {
  tp: number;
  fp: number;
  fn: number;
  /** Rows in which neither side has the tag. */
  tn: number;
  /** The tag's count in gold: TP + FN. */
  support: number;
  precision: number;
  recall: number;
  f1: number;
  /** (TP + TN) / rows */
  accuracy: number;
}

/** Each from 0 to 1. */
export interface TagAverages {
  /** How many tags the macro averages cover. */
  classes: number;
  /** correct / gold words */
  accuracy: number;
  macroPrecision: number;
  macroRecall: number;
  macroF1: number;
  /** It counts true negatives and so flatters: show it only beside `accuracy`. */
  macroAccuracy: number;
  /** 2 · correct / (gold words + system words) */
  microF1: number;
  /** Per-tag F1, weighted by support. */
  weightedF1: number;
}

export interface TagScores extends TagAverages {
  perTag: Record<string, TagScore>;
}

/** What the averages cover. By default: the tags that either file uses, over all words. */
export interface Coverage {
  goldTagsOnly?: boolean;
  alignedOnly?: boolean;
}

export function coveredCells(cells: readonly Cell[], { alignedOnly }: Coverage): readonly Cell[] {
  return alignedOnly ? cells.filter(([gold, system]) => gold !== null && system !== null) : cells;
}

/** The totals of a matrix's rows and columns, and the tags that it has. */
export function marginsOf(cells: readonly Cell[]): Record<Role, Map<Cell[0], number>> & { tags: string[] } {
  const [gold, system] = ([0, 1] as const).map((side) => {
    const totals = new Map<Cell[0], number>();
    for (const cell of cells) totals.set(cell[side], (totals.get(cell[side]) ?? 0) + cell[2]);
    return totals;
  });
  const tags = [...new Set([...gold.keys(), ...system.keys()])].filter((tag) => tag !== null);
  return { gold, system, tags };
}

function tagScore(tp: number, support: number, predicted: number, rows: number): TagScore {
  const [fp, fn] = [predicted - tp, support - tp];
  const tn = rows - tp - fp - fn;
  const [precision, recall, f1] = [ratio(tp, predicted), ratio(tp, support), f1Of(tp, support, predicted)];
  return { tp, fp, fn, tn, support, precision, recall, f1, accuracy: ratio(tp + tn, rows) };
}

/** Every per-tag score and average follows from the confusion matrix. */
export function scoreTags(allCells: readonly Cell[], coverage: Coverage = {}): TagScores {
  const cells = coveredCells(allCells, coverage);
  const { gold, system, tags } = marginsOf(cells);
  const diagonal = marginsOf(cells.filter(([row, column]) => row === column)).gold;
  const rows = sum([...gold.values()]);
  const all = tags
    .sort()
    .map((tag) => tagScore(diagonal.get(tag) ?? 0, gold.get(tag) ?? 0, system.get(tag) ?? 0, rows));
  const classes = coverage.goldTagsOnly ? all.filter((tag) => tag.support > 0) : all;
  const total = (of: (tag: TagScore) => number): number => sum(all.map(of));
  const macro = (of: (tag: TagScore) => number): number => mean(classes.map(of));
  const correct = total((tag) => tag.tp);
  const [goldWords, systemWords] = [total((tag) => tag.support), total((tag) => tag.tp + tag.fp)];
  const weighted = total((tag) => tag.f1 * tag.support);
  return {
    classes: classes.length,
    accuracy: ratio(correct, goldWords),
    macroPrecision: macro((tag) => tag.precision),
    macroRecall: macro((tag) => tag.recall),
    macroF1: macro((tag) => tag.f1),
    macroAccuracy: macro((tag) => tag.accuracy),
    microF1: f1Of(correct, goldWords, systemWords),
    weightedF1: ratio(weighted, goldWords),
    perTag: recordOf(tags, (_, i) => all[i]),
  };
}
