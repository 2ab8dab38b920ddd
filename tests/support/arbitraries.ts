import fc from 'fast-check';
import { generatePair } from './generate-pair.js';

/** Every run tries the same cases. */
export const SEEDED = { seed: 2018, numRuns: 150 };

/** A failing pair shrinks to a shorter text. */
export const pairs = fc
  .tuple(fc.integer({ min: 1, max: 80 }), fc.noShrink(fc.nat()))
  .map(([length, seed]): { gold: string; system: string } => generatePair(seed, length));
