import { integer } from '../primitives/numbers.ts';
import type { ScoringOptions } from '../scoring/options.ts';
import { DEFAULT_DRAWS, DEFAULT_SEED, type Sampling } from './bootstrap.ts';
import { type Figure, figureNamed } from './figures.ts';
import { pathPattern } from './path-names.ts';

export const SAMPLING_LIMITS = { draws: { min: 100, max: 100_000 }, seed: { min: 0, max: 2 ** 32 - 1 } };

export interface CompareRequest extends Sampling {
  options: ScoringOptions;
  /** By default, the deepest layer that gold and all systems have. */
  figures?: Figure[];
  baseline?: string;
  missingIsZero: boolean;
  pattern?: string;
}

interface Asked extends Partial<Sampling>, Pick<CompareRequest, 'baseline' | 'pattern'> {
  metrics?: readonly string[];
  missing?: string;
}

/** Throws what is wrong with it. */
export function checkedRequest(asked: Asked, options: ScoringOptions): CompareRequest {
  const { metrics = [], baseline, missing, pattern, draws = DEFAULT_DRAWS, seed = DEFAULT_SEED } = asked;
  for (const [name, value] of [
    ['draws', draws],
    ['seed', seed],
  ] as const) {
    const { min, max } = SAMPLING_LIMITS[name];
    if (!Number.isInteger(value) || value < min || value > max)
      throw new TypeError(`${name} takes a whole number from ${min} to ${integer(max)}.`);
  }
  if (missing !== undefined && missing !== 'zero')
    throw new TypeError(`missing takes "zero", not "${missing}".`);
  if (!Array.isArray(metrics)) throw new TypeError('metrics takes a list of names.');
  if (pattern !== undefined) pathPattern(pattern);
  const figures = metrics.length > 0 ? [...new Set(metrics.map(figureNamed))] : undefined;
  return { options, figures, baseline, draws, seed, missingIsZero: missing === 'zero', pattern };
}
