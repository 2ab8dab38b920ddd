import { isLoose } from '../../engine/experiment/path-names.ts';
import { withGoldFiles } from '../../engine/experiment/roles.ts';
import { EMPTY_SETUP, type FileRef, goldsOf } from '../../engine/experiment/setup.ts';
import type { PickedFile } from '../../services/files.ts';
import { openOwnFiles } from '../app/own-files.ts';
import { fileCache } from './file-cache.ts';
import { libraryActions } from './library-actions.svelte.ts';
import { library } from './library.svelte.ts';

/**
 * Stores files, and gives those that could be opened. A backup or a pack among them opens on its own page. A folder of
 * gold holds one for each treebank, while that of an annotator or a training set is one corpus.
 */
export async function addToLibrary(
  picked: PickedFile[] | Promise<PickedFile[]>,
  kind: 'gold' | 'training' | 'annotation' = 'gold',
): Promise<FileRef[]> {
  const others = await openOwnFiles(picked);
  let refs: FileRef[] = [];
  if (others.length === 0) return refs;
  await libraryActions.task.run('Opening', async ({ api, onProgress }) => {
    const { files, problems } = await api()[kind === 'gold' ? 'importFiles' : 'importCorpora'](
      others,
      onProgress,
    );
    refs = files.map((file) => fileCache.addAsStored(file));
    if (kind === 'gold') {
      const golds = goldsOf(withGoldFiles(EMPTY_SETUP, refs, fileCache.describe));
      refs = refs.filter((ref) => isLoose(ref) || golds.some(({ file }) => file === ref.file));
    }
    await library.add(refs.map((ref) => fileCache.inRole(ref, kind === 'annotation' ? 'system' : 'gold')));
    if (problems.length > 0) throw new Error(problems.join(' '));
  });
  return refs;
}
