import type { LabelMap } from './labels/label-map.ts';

export interface ScoringOptions {
  /** Several roots in a sentence do not make the result unofficial. */
  multipleRootsOkay?: boolean;
  /** A system label that differs from one of gold's only in letter case is scored as gold's. */
  fixLabelCase?: boolean;
  /** Pairs of a label and the one to score it as. */
  labelMap?: LabelMap;
  /** Only those of gold's sentences are scored that the output has whole. */
  coveredOnly?: boolean;
  /** Beside `coveredOnly`, and never stored: the places of the sentences that each other output has. */
  coveredByOthers?: number[][];
}
