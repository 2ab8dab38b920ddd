import { benchmarkOfExperiment } from '../../engine/benchmark/from-files.ts';
import type { ScoredExperiment } from '../../engine/experiment/ranking.ts';
import { fileRefsOf, experimentIdOf, type Setup } from '../../engine/experiment/setup.ts';
import { addRecords, inTurn } from '../../engine/library/edits.ts';
import { experimentName } from '../../engine/library/integrity.ts';
import { absentMessage } from '../../engine/library/records.ts';
import type { Metric } from '../../engine/scoring/metrics/metric.ts';
import { newId } from '../../services/benchmark/submissions.ts';
import { route } from '../app/route.svelte.ts';
import { library } from '../library/library.svelte.ts';
import { bringUpToDate } from './scoring.ts';

/** Makes the first page's experiment a benchmark, and shows its leaderboard. Throws if it cannot be one. */
export async function makeBenchmark(
  setup: Setup,
  experiment: ScoredExperiment,
  rankedBy: Metric,
): Promise<void> {
  if (setup.options.fixLabelCase)
    throw new Error(
      'A benchmark does not repair the case of labels, so its scores would differ. Turn that off under Problems first.',
    );
  if (setup.options.coveredOnly)
    throw new Error(
      'A benchmark scores all of gold. Open a result, and choose “Score against all of gold” first.',
    );
  const absent = library.files.find(
    ({ id, isAbsent }) => isAbsent && fileRefsOf(setup).some(({ file }) => file === id),
  );
  if (absent)
    throw new Error(`A benchmark needs its files. ${absentMessage(absent, library.isHiddenGold(absent.id))}`);
  const run = library.runs.find(({ id }) => id === experimentIdOf(setup));
  const { entries, ...fields } = benchmarkOfExperiment(
    run ? experimentName(run) : 'Experiment',
    setup,
    experiment,
    rankedBy,
  );
  const [id, createdAt] = [newId(), Date.now()];
  const submissions = entries.map((entry, i) => ({
    ...entry,
    id: newId(),
    benchmark: id,
    createdAt: createdAt + i,
    tasks: null,
    published: true,
  }));
  void library.change(
    inTurn(addRecords('benchmarks', [{ id, createdAt, ...fields }]), addRecords('submissions', submissions)),
  );
  route.go(`/benchmarks/${id}`, { by: rankedBy.name });
  await bringUpToDate(id);
}
