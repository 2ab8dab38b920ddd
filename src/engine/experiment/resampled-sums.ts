import { Kernel } from '../primitives/kernel.ts';
import type { CountColumn } from '../scoring/metrics/count-table.ts';
import { sum } from '../scoring/metrics/scores.ts';

/** So many resamples are summed side by side. */
export const LANES = 8;

/** How many of the columns before it a column is compared with, and in about how many units. */
const [LOOKED_BACK, SAMPLED] = [40, 128];

/** Columns are numbered from 1, and column 0 is all zeros. */
interface Work {
  /** For each column: the earlier one that it adds to, where its steps end, and the units in which it adds. */
  steps: Int32Array;
  /** What it adds, at the place of each unit in `steps`. */
  amounts: Float64Array;
  /** At `LANES * unit + lane`: how often a resample has a unit. */
  times: Float64Array;
  /** At `LANES * column + lane`. */
  sums: Float64Array;
}

/** The number of an earlier column that is much like the one at `at`, or 0. */
function nearestTo(columns: readonly CountColumn[], at: number): number {
  const own = columns[at].counts as Int32Array;
  const stride = Math.ceil(own.length / SAMPLED);
  let [nearest, fewest] = [0, Infinity];
  for (let i = at - 1; i >= Math.max(0, at - LOOKED_BACK); i--) {
    const other = columns[i];
    if (other.units || other.counts.length !== own.length) continue;
    if (other.counts === own) return i + 1;
    let count = 0;
    for (let unit = 0; unit < own.length && count < fewest; unit += stride)
      count += +(own[unit] !== other.counts[unit]);
    if (count < fewest) [nearest, fewest] = [i + 1, count];
  }
  return nearest;
}

/** Metrics and systems have the same counts in most sentences, so only what sets a column apart from a similar one is added up. */
function writeSteps(columns: readonly CountColumn[], { steps, amounts }: Work): void {
  let at = 0;
  for (const [column, { units, counts }] of columns.entries()) {
    const [start, base] = [at, units ? 0 : nearestTo(columns, column)];
    const less = base > 0 ? columns[base - 1].counts : new Int32Array(counts.length);
    at += 2;
    for (let i = 0; i < counts.length; i++) {
      steps[at] = units ? units[i] : i;
      at += +((amounts[at] = counts[i] - less[i]) !== 0);
    }
    steps.set([base, at], start);
  }
}

/** For where there is no kernel. */
function sumColumns({ steps, amounts, times, sums }: Work): void {
  for (let at = 0, own = LANES; own < sums.length; own += LANES, at = steps[at + 1])
    for (let lane = 0; lane < LANES; lane++) {
      let total = sums[LANES * steps[at] + lane];
      for (let i = at + 2; i < steps[at + 1]; i++) total += times[LANES * steps[i] + lane] * amounts[i];
      sums[own + lane] = total;
    }
}

/** `use` fills `times` and has the columns summed, as often as it likes. */
export function withResampledSums(
  columns: readonly CountColumn[],
  units: number,
  use: (work: Work, addUp: () => void) => void,
): void {
  const mostSteps = sum(columns.map(({ counts }) => counts.length + 2));
  const sizes = [mostSteps, mostSteps, LANES * units, LANES * (columns.length + 1)];
  const kernel = 8 * sum(sizes) < 2 ** 30 ? Kernel.start() : null;
  const places = sizes.map((size) => kernel?.exports.allocate(8 * size) ?? 0);
  const buffers = sizes.map((size) => kernel?.exports.memory.buffer ?? new ArrayBuffer(8 * size));
  const [amounts, times, sums] = [1, 2, 3].map((i) => new Float64Array(buffers[i], places[i], sizes[i]));
  const work = { steps: new Int32Array(buffers[0], places[0], mostSteps), amounts, times, sums };
  sums.fill(0);
  writeSteps(columns, work);
  use(work, () => (kernel ? kernel.exports.sumColumns(...places, columns.length) : sumColumns(work)));
  kernel?.release();
}
