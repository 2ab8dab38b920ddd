/** Gives fractions from 0 up to, but not including, 1. */
export type Random = () => number;

/** Mulberry32. It is written out here so that a published seed gives the same resamples in every release. */
export function seededRandom(seed: number): Random {
  // A typed array keeps the state an unboxed integer, which matters over 10^8 calls.
  const state = Int32Array.of(seed);
  return () => {
    const next = (state[0] = (state[0] + 0x6d2b79f5) | 0);
    let bits = Math.imul(next ^ (next >>> 15), next | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
}
