export const MEBIBYTE = 2 ** 20;

export interface Limits {
  seconds: number;
  /** All of the interpreter's memory, the sentences included. */
  mebibytes: number;
}

/** `words` counts gold and system together. */
export function limitsFor(words: number): Limits {
  return {
    seconds: Math.min(60, 3 + Math.floor(words / 25_000)),
    mebibytes: Math.min(1024, 64 + Math.floor(words / 1024)),
  };
}
