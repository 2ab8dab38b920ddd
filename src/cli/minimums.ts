import { type Figure, figureNamed, type PairScores, type FigureScore } from '../engine/experiment/figures.ts';
import { percent } from '../engine/primitives/numbers.ts';
import { asUsage, UsageError } from './usage.ts';

export interface Minimum {
  figure: Figure;
  /** A percentage, as it was typed. */
  least: string;
}

export function minimumIn(text: string): Minimum {
  const [, name, least] = /^(.+)=(\d+(?:\.\d+)?)$/.exec(text) ?? [];
  if (!name || Number(least) > 100)
    throw new UsageError(`--min takes a metric and a percentage, as in LAS=84.5, not "${text}".`);
  if (Number(least) > 0 && Number(least) < 1)
    process.stderr.write(
      `goldlens: --min takes a percentage, so ${least} means less than one in a hundred.\n`,
    );
  return { figure: asUsage(() => figureNamed(name)), least };
}

/** A score is taken as it is printed, so that a figure copied from a table passes. */
export function missedMinimums({ figures }: PairScores, minimums: readonly Minimum[]): string[] {
  return minimums.flatMap(({ figure, least }) => {
    const { value, status } = figures[figure] as FigureScore;
    const decimals = least.split('.')[1]?.length ?? 0;
    const shown = decimals > 2 ? (100 * value).toFixed(Math.min(12, decimals)) : percent(value);
    if (status !== 'scored') return `${figure} is ${status.replace('-', ' ')}, so it does not reach ${least}`;
    return Number(shown) < Number(least) ? `${figure} is ${shown}, below the minimum of ${least}` : [];
  });
}
