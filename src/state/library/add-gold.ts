import type { FileRef } from '../../engine/experiment/setup.ts';
import type { PickedFile } from '../../services/files.ts';
import { openOwnFiles } from '../app/own-files.ts';
import { fileCache } from './file-cache.ts';
import { libraryActions } from './library-actions.svelte.ts';
import { library } from './library.svelte.ts';

/** Stores files as gold, and gives those that could be opened. A backup or a pack among them opens on its own page. */
export async function addGoldFiles(picked: PickedFile[] | Promise<PickedFile[]>): Promise<FileRef[]> {
  const others = await openOwnFiles(picked);
  let refs: FileRef[] = [];
  if (others.length === 0) return refs;
  await libraryActions.task.run('Opening', async ({ api, onProgress }) => {
    const { files, problems } = await api().importCorpora(others, onProgress);
    refs = files.map((file) => fileCache.add(file));
    await library.add(refs.map((ref) => fileCache.inRole(ref, 'gold')));
    if (problems.length > 0) throw new Error(problems.join(' '));
  });
  return refs;
}
