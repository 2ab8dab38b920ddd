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
  // The extension stays, since it is a hint to the format.
  const systems = files.map((system, i) => {
    const { model, embeddings } = submissions[i].details;
    return {
      ...system,
      name: [model, embeddings].filter(Boolean).join(', ') + (/\.\w+$/.exec(system.name)?.[0] ?? ''),
    };
  });
  return () => workspace.open({ gold, systems, options }, systems.length > 1 ? 'compare' : null);
}
