/** Hears how far a piece of work has come, from 0 to 1. */
export type OnFraction = (fraction: number) => void;

export interface Progress {
  stage: string;
  /** From 0 to 1, or null while the size of the work is unknown. */
  fraction: number | null;
}

export type OnProgress = (progress: Progress) => void;
