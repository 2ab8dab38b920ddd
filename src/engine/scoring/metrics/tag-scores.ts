import type { Cell } from './confusion.ts';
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

/** Every per-tag score and average follows from the confusion matrix. */
export function scoreTags(allCells: readonly Cell[], coverage: Coverage = {}): TagScores {
  const cells = coveredCells(allCells, coverage);
  const tallies = new Map<string, { tp: number; fp: number; fn: number }>();
  const add = (tag: string | null, outcome: 'tp' | 'fp' | 'fn', count: number): void => {
    if (tag === null) return;
    const tally = tallies.get(tag) ?? { tp: 0, fp: 0, fn: 0 };
    tally[outcome] += count;
    tallies.set(tag, tally);
  };
  for (const [gold, system, count] of cells) {
    add(gold, gold === system ? 'tp' : 'fn', count);
    if (gold !== system) add(system, 'fp', count);
  }

  const rows = sum(cells.map((cell) => cell[2]));
  const perTag = [...tallies]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([tag, { tp, fp, fn }]): [string, TagScore] => {
      const tn = rows - tp - fp - fn;
      const support = tp + fn;
      return [
        tag,
        {
          tp,
          fp,
          fn,
          tn,
          support,
          precision: ratio(tp, tp + fp),
          recall: ratio(tp, support),
          f1: f1Of(tp, support, tp + fp),
          accuracy: ratio(tp + tn, rows),
        },
      ];
    });
  const all = perTag.map(([, score]) => score);
  const classes = coverage.goldTagsOnly ? all.filter((tag) => tag.support > 0) : all;
  const total = (of: (tag: TagScore) => number): number => sum(all.map(of));
  const macro = (of: (tag: TagScore) => number): number => mean(classes.map(of));
  const correct = total((tag) => tag.tp);
  const goldWords = total((tag) => tag.support);
  return {
    classes: classes.length,
    accuracy: ratio(correct, goldWords),
    macroPrecision: macro((tag) => tag.precision),
    macroRecall: macro((tag) => tag.recall),
    macroF1: macro((tag) => tag.f1),
    macroAccuracy: macro((tag) => tag.accuracy),
    microF1: f1Of(
      correct,
      goldWords,
      total((tag) => tag.tp + tag.fp),
    ),
    weightedF1: ratio(
      total((tag) => tag.f1 * tag.support),
      goldWords,
    ),
    perTag: Object.fromEntries(perTag),
  };
}
