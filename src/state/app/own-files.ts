import type { PickedFile } from '../../services/files.ts';
import { route } from './route.svelte.ts';
import { contextOf } from './task.svelte.ts';

/**
 * Opens a backup, a pack or a leaderboard on its own page, wherever it was dropped or picked. Gives the
 * other files.
 */
export async function openOwnFiles(dropped: PickedFile[] | Promise<PickedFile[]>): Promise<PickedFile[]> {
  const picked = await dropped;
  if (!picked.some(({ name }) => /\.(zip|json)$/i.test(name))) return picked;
  const found = await contextOf().api().findOwnFiles(picked);
  void (async () => {
    for (const { kind, indexes } of found) {
      const files = indexes.map((i) => picked[i]);
      route.go(kind === 'backup' ? '/library' : '/benchmarks');
      if (kind === 'backup')
        await (await import('../library/library-actions.svelte.ts')).libraryActions.restore(files);
      else await (await import('../benchmarks/opener.svelte.ts')).fileOpener.open(() => files);
    }
  })();
  const taken = new Set(found.flatMap(({ indexes }) => indexes));
  return picked.filter((_, i) => !taken.has(i));
}
