import { EMPTY_SETUP, goldsOf, withGolds, type FileRef, type Setup } from '../../engine/experiment/setup.ts';
import type { TaskContext } from '../../services/task-context.ts';
import { route } from '../app/route.svelte.ts';
import { lastSetup } from '../evaluate/address.ts';
import { workspace } from '../evaluate/workspace.svelte.ts';
import { fileCache } from '../library/file-cache.ts';
import { extracted, type HandedOutFiles, type Handout } from './handout.ts';

export async function refsIn({ files }: HandedOutFiles, { api }: TaskContext): Promise<FileRef[]> {
  const refs: FileRef[] = [];
  for (const file of files)
    refs.push({ ...fileCache.add(await api().importFile(await extracted(file))), ...file.reading });
  return refs;
}

/** `setup` if it has the handout's gold, and otherwise that gold alone. */
async function onGoldOf(handout: HandedOutFiles, setup: Setup, context: TaskContext): Promise<Setup> {
  const golds = await refsIn(handout, context);
  const ids = (refs: FileRef[]): string =>
    refs
      .map(({ file }) => file)
      .sort()
      .join();
  return ids(goldsOf(setup)) === ids(golds) ? setup : withGolds(EMPTY_SETUP, golds);
}

/** Shows a handout's content. Work on its gold that is still on the first page stays there. */
export async function openHandout(handout: Handout): Promise<void> {
  if (handout.kind === 'example')
    return (await import('../learn/playground.svelte.ts')).playground.goTo(handout.parameters);
  if (handout.kind === 'pack') {
    route.go('/benchmarks', {}, { replace: location.hash === '' });
    const { fileOpener } = await import('../benchmarks/opener.svelte.ts');
    return fileOpener.open(async () => [await extracted(handout.file)]);
  }
  if (handout.kind === 'lab') return route.go('/learn/lab', {}, { replace: location.hash === '' });
  if (route.path !== '/') route.go('/', { run: workspace.experimentId });
  workspace.change((setup, context) => onGoldOf(handout, setup, context));
}

/** All handouts may share one library, so what was last on the first page may be another's. */
export function startHandout(handout: Handout): void {
  if (handout.kind === 'gold')
    return workspace.start(async (_, context) => onGoldOf(handout, await lastSetup(), context));
  workspace.start(() => EMPTY_SETUP);
  if (!location.hash) void openHandout(handout);
}
