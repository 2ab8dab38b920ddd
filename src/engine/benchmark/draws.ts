import { bootstrap, DEFAULT_DRAWS } from '../experiment/bootstrap.ts';
import { seededRandom } from '../primitives/random.ts';
import type { Evaluation } from '../scoring/evaluation.ts';
import type { Metric } from '../scoring/metrics/metrics.ts';
import { tasksWith } from './averages.ts';
import { MEASURES, type Measure } from './model.ts';

/** One file's score in each draw of the bootstrap. */
export type BootstrapScores = Record<Measure, Partial<Record<Metric, Float64Array>>>;

/**
 * The seed comes from the gold file's checksum. So every submission gets the same draws within a
 * data set, whenever it arrives, and different data sets are drawn independently.
 */
export function bootstrapScoresOf(
  { counts }: Evaluation,
  goldChecksum: string,
  tasks: readonly Metric[],
): BootstrapScores {
  const seed = parseInt(goldChecksum.slice(0, 8), 16);
  const [f1, alignedAccuracy] = MEASURES.map((measure) => {
    const measured = tasksWith(measure, tasks);
    const scores = bootstrap(
      measured.map((task) => counts[task]),
      { draws: DEFAULT_DRAWS, random: seededRandom(seed), measure },
    );
    return Object.fromEntries(measured.map((task, i) => [task, scores[i]]));
  });
  return { f1, alignedAccuracy };
}
