import fc from 'fast-check';
import { generatePair } from './generate-pair.js';

/** Every run tries the same cases. */
export const SEEDED = { seed: 2018, numRuns: 150 };

/** A failing pair shrinks to a shorter text. */
export const pairsUpTo = (characters: number) =>
  fc
    .tuple(fc.integer({ min: 1, max: characters }), fc.noShrink(fc.nat()))
    .map(([length, seed]): { gold: string; system: string } => generatePair(seed, length));

export const pairs = pairsUpTo(80);
