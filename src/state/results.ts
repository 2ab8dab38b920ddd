import type { Job, Scorer } from '../bridge/scorer.ts';
import type { Outcome } from '../engine/problems/refusal.ts';
import type { OnProgress } from '../engine/progress.ts';
import type { Report } from '../engine/report/report.ts';
import { reportKey, runIdOf, type Setup } from '../engine/setup.ts';
import { loadReport, saveRun } from '../storage/runs.ts';
import { shelf } from './file-shelf.ts';

/** How one system fared. */
export interface Result {
  key: string;
  job: Job;
  outcome: Outcome<Report>;
}

function jobsOf({ gold, systems, options }: Setup): Omit<Result, 'outcome'>[] {
  if (!gold) return [];
  return systems.map((system) => ({
    key: reportKey(gold, system, options),
    job: { gold: shelf.loaded(gold), system: shelf.loaded(system), options },
  }));
}

async function storedOutcome(key: string): Promise<Outcome<Report> | undefined> {
  const report = await loadReport(key).catch(() => undefined);
  return report && { ok: true, value: report };
}

export async function isStored(setup: Setup): Promise<boolean> {
  return (await Promise.all(jobsOf(setup).map(({ key }) => storedOutcome(key)))).every(Boolean);
}

/** A first pair this small is scored while storage is asked for its report, which can take as long. */
const QUICK_BYTES = 5e6;

/** Scores each system that has no stored report. One that is refused does not stop the others. */
export async function resultsOf(
  setup: Setup,
  scorer: Scorer,
  onProgress: OnProgress,
  signal: AbortSignal,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const { key, job } of jobsOf(setup)) {
    const score = (): Promise<Outcome<Report>> => scorer.run('score', job, onProgress);
    const early =
      results.length === 0 && job.gold.blob.size + job.system.blob.size < QUICK_BYTES ? score() : null;
    early?.catch(() => {});
    const stored = await storedOutcome(key);
    signal.throwIfAborted();
    results.push({ key, job, outcome: stored ?? (await (early ?? score())) });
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
  await saveRun(run, shelf.filesOf(setup), reports);
}
