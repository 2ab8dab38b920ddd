import { entriesOf, modelName } from '../../../engine/benchmark/as-experiment.ts';
import type { SubmissionRecord } from '../../../engine/benchmark/model.ts';
import { workspace } from '../../../state/evaluate/workspace.svelte.ts';

/** The action that opens one submission's full report on a data set, or the comparison of several by a metric. */
export function reportOpener(
  submissions: readonly SubmissionRecord[],
  dataset: string,
  rank: string | null = null,
): (() => void) | undefined {
  const results = submissions.map(({ results: all }) => all[dataset]);
  const { gold, options = {} } = results[0] ?? {};
  const files = results.flatMap((result) => (result?.gold?.file === gold?.file && result?.system) || []);
  if (!gold || files.length < results.length) return undefined;
  const systems = files.map((file, i) => ({
    ...file,
    system: modelName(submissions[i]),
    run: submissions[i].run ?? '',
  }));
  const tab = entriesOf(submissions).length > 1 ? 'compare' : null;
  return () => workspace.open({ gold, systems, options }, { tab, rank });
}
