import { loadedGold, optionsOf } from '../../engine/benchmark/gold.ts';
import type { Benchmark, Dataset, Tagset } from '../../engine/benchmark/model.ts';
import { EMPTY_SETUP, withGolds } from '../../engine/experiment/setup.ts';
import { groupBy } from '../../engine/primitives/group-by.ts';
import { checkForParticipant, type ParticipantCheck } from '../../services/benchmark/submissions.ts';
import type { PickedFile } from '../../services/files.ts';
import { Task } from '../app/task.svelte.ts';
import { workspace } from '../evaluate/workspace.svelte.ts';

/** Puts dev gold on the first page, where it awaits the participant's output. */
export function scoreOnDev({ record, config }: Benchmark, tagset: Tagset, datasets: Dataset[]): void {
  const golds = datasets.flatMap((dataset) => loadedGold(record, tagset, dataset, 'dev') ?? []);
  const distinct = groupBy(golds, ({ file }) => file).map(([gold]) => gold);
  workspace.open(withGolds({ ...EMPTY_SETUP, options: optionsOf(config) }, distinct));
}

/** A participant's check of a submission. It stores nothing, but outlasts a look elsewhere. */
class SubmissionCheck extends Task {
  result = $state.raw<ParticipantCheck | null>(null);

  async check(benchmark: Benchmark, picked: PickedFile[]): Promise<void> {
    this.result = null;
    const result = await this.run('Checking', (context) => checkForParticipant(benchmark, picked, context));
    if (result) this.result = result;
  }
}

const checks: Record<string, SubmissionCheck> = Object.create(null);

export const submissionCheck = (id: string): SubmissionCheck => (checks[id] ??= new SubmissionCheck());
