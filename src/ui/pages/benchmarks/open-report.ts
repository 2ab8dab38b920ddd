import { entriesOf, modelName } from '../../../engine/benchmark/as-experiment.ts';
import { distinctNames } from '../../../engine/experiment/path-names.ts';
import type { SubmissionRecord } from '../../../engine/benchmark/model.ts';
import { workspace } from '../../../state/evaluate/workspace.svelte.ts';

/** The action that opens one submission's full report on a data set, or the comparison of several. */
export function reportOpener(
  submissions: readonly SubmissionRecord[],
  dataset: string,
): (() => void) | undefined {
  const results = submissions.map(({ results: all }) => all[dataset]);
  const { gold, options = {} } = results[0] ?? {};
  const files = results.flatMap((result) => (result?.gold?.file === gold?.file && result?.system) || []);
  if (!gold || files.length < results.length) return undefined;
  const entries = entriesOf(submissions);
  const names = distinctNames(entries.map(([first]) => modelName(first)));
  const systems = files.map((file, i) => ({
    ...file,
    system: names[entries.findIndex((runs) => runs.includes(submissions[i]))],
    run: submissions[i].run ?? '',
  }));
  return () => workspace.open({ gold, systems, options }, entries.length > 1 ? 'compare' : null);
}
