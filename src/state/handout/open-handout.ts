import { EMPTY_SETUP, goldsOf, withGolds, type FileRef } from '../../engine/experiment/setup.ts';
import { route } from '../app/route.svelte.ts';
import { workspace } from '../evaluate/workspace.svelte.ts';
import { fileCache } from '../library/file-cache.ts';
import { extracted, type Handout } from './handout.ts';

/** Shows a handout's content. Work on its gold that is still on the first page stays there. */
export async function openHandout(handout: Handout): Promise<void> {
  if (handout.kind === 'example')
    return (await import('../learn/playground.svelte.ts')).playground.goTo(handout.parameters);
  if (handout.kind === 'pack') {
    route.go('/benchmarks', {}, { replace: location.hash === '' });
    const { fileOpener } = await import('../benchmarks/opener.svelte.ts');
    return fileOpener.open(async () => [await extracted(handout.file)]);
  }
  if (route.path !== '/') route.go('/', { run: workspace.experimentId });
  workspace.change(async (setup, { api }) => {
    const golds: FileRef[] = [];
    for (const file of handout.files)
      golds.push({ ...fileCache.add(await api().importFile(await extracted(file))), ...file.reading });
    const ids = (refs: FileRef[]): string =>
      refs
        .map(({ file }) => file)
        .sort()
        .join();
    return ids(goldsOf(setup)) === ids(golds) ? setup : withGolds(EMPTY_SETUP, golds);
  });
}
