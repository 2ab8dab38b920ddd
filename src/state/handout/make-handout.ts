import type { FileRef } from '../../engine/experiment/setup.ts';
import { sum } from '../../engine/scoring/metrics/scores.ts';
import type { PickedFile } from '../../services/files.ts';
import type { TaskContext } from '../../services/task-context.ts';
import { checkHandoutSize, embedded, handoutFile } from './handout.ts';

export async function goldHandout(title: string, refs: FileRef[], { load }: TaskContext): Promise<Blob> {
  const loaded = await Promise.all(refs.map(load));
  checkHandoutSize(sum(loaded.map(({ blob }) => blob.size)));
  const files = await Promise.all(
    loaded.map(async ({ ref: { file: _, name, ...reading }, blob }) => ({
      ...(await embedded({ name, blob })),
      reading,
    })),
  );
  return handoutFile({ kind: 'gold', title, files });
}

export async function packHandout(title: string, pack: PickedFile): Promise<Blob> {
  checkHandoutSize(pack.blob.size);
  return handoutFile({ kind: 'pack', title, file: await embedded(pack) });
}
