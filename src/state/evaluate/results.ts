import { reportKey, runIdOf, type Setup } from '../../engine/experiment/setup.ts';
import { addRun } from '../../engine/library/edits.ts';
import type { Outcome } from '../../engine/problems/refusal.ts';
import { hasEveryMetric, type Report } from '../../engine/scoring/report/report.ts';
import type { ScoringJob } from '../../services/files.ts';
import { loadJob, type TaskContext } from '../../services/task-context.ts';
import { fileCache } from '../library/file-cache.ts';
import { library } from '../library/library.svelte.ts';

/** The first page's work shares one worker, which keeps its files parsed for the views. */
export const EVALUATE_THREAD = 'evaluate';

/** How one system fared. */
export interface Result {
  key: string;
  job: ScoringJob;
  outcome: Outcome<Report>;
}

async function storedOutcome(key: string): Promise<Outcome<Report> | undefined> {
  // The library is at hand, while storage may be busy with the files themselves.
  if (!library.runs.some(({ reports }) => reports.includes(key))) return undefined;
  const report = await library.store.report(key).catch(() => undefined);
  return report && hasEveryMetric(report) ? { ok: true, value: report } : undefined;
}

export async function isStored({ gold, systems, options }: Setup): Promise<boolean> {
  const outcomes = systems.map((system) => gold && storedOutcome(reportKey(gold, system, options)));
  return (await Promise.all(outcomes)).every(Boolean);
}

/** Scores each system that has no stored report. One that is refused does not stop the others. */
export async function resultsOf({ gold, systems, options }: Setup, context: TaskContext): Promise<Result[]> {
  const results: Result[] = [];
  if (!gold) return results;
  for (const system of systems) {
    const key = reportKey(gold, system, options);
    const job = await loadJob(context, gold, system, options);
    const outcome =
      (await storedOutcome(key)) ?? (await context.api(EVALUATE_THREAD).score(job, context.onProgress));
    results.push({ key, job, outcome });
  }
  return results;
}

/** Adds the run to the library, unless every system was refused. */
export async function saveResults(setup: Setup, results: readonly Result[]): Promise<void> {
  const id = runIdOf(setup);
  const reports = new Map(
    results.flatMap(({ key, outcome }) => (outcome.ok ? [[key, outcome.value] as const] : [])),
  );
  if (!id || !setup.gold || reports.size === 0) return;
  const keys = results.map(({ key }) => (reports.has(key) ? key : null));
  const run = { ...setup, gold: setup.gold, id, createdAt: Date.now(), reports: keys };
  await library.change(addRun(run), fileCache.filesOf(setup), [...reports]);
}
