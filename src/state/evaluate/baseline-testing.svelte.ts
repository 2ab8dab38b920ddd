import {
  type BaselineTest,
  baselineTests,
  drawJobs,
  type DrawnDifference,
} from '../../engine/experiment/baseline-tests.ts';
import type { Sampling } from '../../engine/experiment/bootstrap.ts';
import type { RankedSystem, Ranking } from '../../engine/experiment/rank-systems.ts';
import { runIdOf, type Setup } from '../../engine/experiment/setup.ts';
import type { ScoringJob } from '../../services/files.ts';
import { inParallel } from '../../services/in-parallel.ts';
import { loadJob } from '../../services/task-context.ts';
import { Task } from '../app/task.svelte.ts';

export interface TestRequest {
  setup: Setup;
  ranking: Ranking;
  baseline: RankedSystem;
  sampling: Sampling;
}

/** Equal for requests that have the same answer. */
function keyOf({
  setup,
  ranking: { figures, rows, missingIsZero },
  baseline,
  sampling,
}: TestRequest): string {
  return JSON.stringify([
    runIdOf(setup),
    figures[0],
    missingIsZero,
    baseline.name,
    sampling,
    rows.map(({ name, scored }) => [name, scored]),
  ]);
}

/** Tests the first page's systems against a baseline. The answer outlasts a look at a full result. */
class BaselineTesting {
  readonly task = new Task();
  private answer = $state.raw<{ key: string; tests: BaselineTest[] } | null>(null);
  private running: string | null = null;

  testsFor(request: TestRequest): BaselineTest[] | null {
    return this.answer?.key === keyOf(request) ? this.answer.tests : null;
  }

  /** Null ends the work. */
  async load(request: TestRequest | null): Promise<void> {
    const key = request && keyOf(request);
    if (key === this.running && this.task.progress) return;
    if (this.task.progress) this.task.cancel();
    if (!request || !key || key === this.answer?.key) return;
    this.running = key;
    const { setup, ranking, baseline, sampling } = request;
    const [figure] = ranking.figures;
    const jobs = drawJobs(ranking, baseline, figure, sampling);
    const tests = await this.task.run('Testing against the baseline', async (context) => {
      const results: DrawnDifference[][] = [];
      let done = 0;
      await inParallel([[...jobs.entries()]], context, async ([i, job], api) => {
        const { gold } = ranking.datasets[job.dataset];
        const load = (index: number | null): Promise<ScoringJob> | null =>
          index === null ? null : loadJob(context, gold, setup.systems[index], setup.options);
        results[i] = await api.drawAgainstBaseline(
          await Promise.all(job.outputs.map((runs) => Promise.all(runs.map(load)))),
          figure,
          job.sampling,
        );
        context.onProgress({ stage: 'Testing against the baseline', fraction: ++done / jobs.length });
      });
      return baselineTests(ranking, figure, jobs, results);
    });
    if (tests) this.answer = { key, tests };
  }
}

export const baselineTesting = new BaselineTesting();
