import type { Experiment } from '../../engine/experiment/experiment.ts';
import type { OutputScores } from '../../engine/experiment/rank-systems.ts';
import {
  type FileRef,
  hasSeveralPairs,
  optionsFor,
  reportKeysOf,
  runIdOf,
  type Setup,
} from '../../engine/experiment/setup.ts';
import { addRun } from '../../engine/library/edits.ts';
import type { Outcome } from '../../engine/problems/refusal.ts';
import type { ScoringOptions } from '../../engine/scoring/options.ts';
import { hasEveryMetric, type Report } from '../../engine/scoring/report/report.ts';
import type { ScoringJob } from '../../services/files.ts';
import { fileCache } from '../library/file-cache.ts';
import { library } from '../library/library.svelte.ts';

/** The first page's work shares one worker, which keeps its files parsed for the views. */
export const EVALUATE_THREAD = 'evaluate';

/** How one output fared. */
export interface Result {
  /** What the address calls it. */
  id: string;
  /** Among the setup's outputs, from 1. */
  place: number;
  name: string;
  /** Its system and run, as the table names them. */
  label: string;
  job: ScoringJob;
  outcome: Outcome<Report>;
}

/** The keys of the library's reports. The library is at hand, while storage may be busy with the files themselves. */
export function storedKeys(): Set<string | null> {
  return new Set(library.runs.flatMap(({ reports }) => reports));
}

export async function storedReport(key: string): Promise<Report | undefined> {
  const report = await library.store.report(key).catch(() => undefined);
  return report && hasEveryMetric(report) ? report : undefined;
}

export async function jobOf(gold: FileRef, system: FileRef, options: ScoringOptions): Promise<ScoringJob> {
  return {
    gold: await fileCache.loadIfKept(gold),
    system: await fileCache.loadIfKept(system),
    options: optionsFor(system, options),
  };
}

/** A file that was given by itself goes by its own name, and any other by its label. */
export function outputNames(
  setup: Setup,
  { systems }: Experiment,
): Map<number, Pick<Result, 'name' | 'label'>> {
  const named = systems.flatMap(({ name, runs, outputs }) =>
    runs.flatMap((run, r) =>
      outputs[r]
        .filter((index) => index !== null)
        .map((index) => {
          const [ref, label] = [setup.systems[index], [name, run].filter(Boolean).join('/')];
          return [index, { label, name: ref.name.includes('/') || ref.system ? label : ref.name }] as const;
        }),
    ),
  );
  return new Map(named);
}

/** Adds the run to the library with these new reports, unless nothing in it has a score. */
export function saveRun(
  setup: Setup,
  scores: OutputScores,
  reports: [key: string, report: Report][],
  previous: string | null,
): Promise<void> | undefined {
  const id = runIdOf(setup);
  if (!id || !setup.gold || !scores.some(Boolean)) return;
  const keys = reportKeysOf(setup).map((key, i) => (scores[i] ? key : null));
  const run = { ...setup, gold: setup.gold, id, createdAt: Date.now(), reports: keys };
  // A table's files are stored once, with its setup.
  return library.change(
    addRun(run, previous),
    hasSeveralPairs(setup) ? [] : fileCache.filesOf(setup),
    reports,
  );
}
