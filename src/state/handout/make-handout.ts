import type { FileRef } from '../../engine/experiment/setup.ts';
import { benchmarkGold } from '../../engine/library/test-gold.ts';
import { sum } from '../../engine/scoring/metrics/scores.ts';
import type { PickedFile } from '../../services/files.ts';
import type { TaskContext } from '../../services/task-context.ts';
import { library } from '../library/library.svelte.ts';
import { checkHandoutSize, embedded, type HandedOutFiles, handoutFile } from './handout.ts';

/** By file id: how many of its sentences the test set of a benchmark in the library has. */
export async function testSentencesIn(
  refs: FileRef[],
  { api, load }: TaskContext,
): Promise<Record<string, number>> {
  const tests = benchmarkGold(library.benchmarks, 'test').filter(({ file }) =>
    library.files.some(({ id, isAbsent }) => id === file && !isAbsent),
  );
  if (tests.length === 0) return {};
  const [files, others] = await Promise.all([refs, tests].map((each) => Promise.all(each.map(load))));
  const counts = await api().countKnownSentences(files, others);
  return Object.fromEntries(refs.map(({ file }, i) => [file, counts[i]]));
}

export async function goldHandout(
  kind: HandedOutFiles['kind'],
  title: string,
  refs: FileRef[],
  { load }: TaskContext,
): Promise<Blob> {
  const loaded = await Promise.all(refs.map(load));
  checkHandoutSize(sum(loaded.map(({ blob }) => blob.size)));
  const files = await Promise.all(
    loaded.map(async ({ ref: { file: _, name, ...reading }, blob }) => ({
      ...(await embedded({ name, blob })),
      reading,
    })),
  );
  return handoutFile({ kind, title, files });
}

export async function packHandout(title: string, pack: PickedFile): Promise<Blob> {
  checkHandoutSize(pack.blob.size);
  return handoutFile({ kind: 'pack', title, file: await embedded(pack) });
}
