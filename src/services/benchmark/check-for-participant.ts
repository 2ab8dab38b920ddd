import { loadedGold, optionsOf } from '../../engine/benchmark/gold.ts';
import type { Benchmark } from '../../engine/benchmark/model.ts';
import { refOfImported, type PickedFile } from '../files.ts';
import type { TaskContext } from '../task-context.ts';
import type { OutputCheck } from './checks.ts';
import { checkSubmissions, groupCheckedFiles, type CheckedSubmissions } from './submissions.ts';

export interface ParticipantCheck extends CheckedSubmissions {
  /** By path. Null where the pack has no text to check against. */
  outputs: Map<string, OutputCheck | null>;
}

/** Takes a submission in as the organiser's app will, with a participant pack's raw text in place of gold. */
export async function checkForParticipant(
  benchmark: Benchmark,
  picked: PickedFile[],
  context: TaskContext,
): Promise<ParticipantCheck> {
  const { record, config } = benchmark;
  const checked = groupCheckedFiles(config, await checkSubmissions(benchmark, picked, context));
  const outputs: ParticipantCheck['outputs'] = new Map();
  for (const { tagset, files } of checked.candidates)
    for (const dataset of tagset.datasets) {
      const file = files.get(dataset.id);
      if (!file) continue;
      context.onProgress({ stage: `Checking ${file.name}`, fraction: null });
      const text = loadedGold(record, tagset, dataset);
      const system = { ref: refOfImported(file), blob: file.blob };
      const job = text && { gold: await context.load(text), system, options: optionsOf(config) };
      outputs.set(file.name, job && (await context.api().checkOutput(job, dataset.tasks)));
    }
  return { ...checked, outputs };
}
