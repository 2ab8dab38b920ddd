import type { OutputResults } from '../../engine/experiment/ranking.ts';
import {
  fileRefsOf,
  hasSeveralPairs,
  pairsOf,
  experimentIdOf,
  type Setup,
} from '../../engine/experiment/setup.ts';
import { addExperiment } from '../../engine/library/edits.ts';
import { upgradedReport } from '../../engine/library/migrations.ts';
import type { Report } from '../../engine/scoring/report/report.ts';
import { fileCache } from '../library/file-cache.ts';
import { library } from '../library/library.svelte.ts';

/** From the library, which is at hand while storage may be busy with the files themselves. */
export const storedKeys = (): Set<string | null> => new Set(library.runs.flatMap(({ reports }) => reports));

export const storedReport = async (key?: string | null): Promise<Report | undefined> =>
  key
    ? library.store
        .report(key)
        .then((report) => report && upgradedReport(report))
        .catch(() => undefined)
    : undefined;

/** Adds the experiment to the library with these new reports, unless nothing in it has a score or its files are gone. */
export function save(
  setup: Setup,
  results: OutputResults,
  reports: [string, Report][],
  previous: string | null,
): void {
  const id = experimentIdOf(setup);
  if (
    !id ||
    !setup.gold ||
    !results.some(Boolean) ||
    !fileRefsOf(setup).every((ref) => fileCache.record(ref))
  )
    return;
  const keys = pairsOf(setup).map((pair, i) => (pair && results[i] ? pair.key : null));
  const saved = { ...setup, gold: setup.gold, id, createdAt: Date.now(), reports: keys };
  // A table's files are stored once, with its setup.
  void library.change(
    addExperiment(
      saved,
      previous,
      library.runs.find((each) => each.id === id),
    ),
    hasSeveralPairs(setup) ? [] : fileCache.filesOf(setup),
    reports,
  );
}
