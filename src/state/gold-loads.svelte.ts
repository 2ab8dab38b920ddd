import { SvelteMap } from 'svelte/reactivity';
import { treebankFileAt } from '../engine/catalog/addresses.ts';
import type { Catalog } from '../engine/catalog/catalog.ts';
import { runIdOf, type Slot } from '../engine/setup.ts';
import { heldDownloads, loadRemote, type Remote } from './downloads.ts';
import { route } from './route.svelte.ts';
import { Task } from './task.svelte.ts';
import { workspace } from './workspace.svelte.ts';

/** An address with all that the catalog knows about it. The name tells one release's file from another's. */
function describe(url: string, { treebanks, checksums }: Catalog): Remote {
  const file = treebankFileAt(url);
  if (!file) return { url };
  return {
    url,
    name: `${file.code}-ud-${file.split}-r${file.release}.conllu`,
    licence: treebanks.find(({ repository }) => repository === file.repository)?.licence,
    ...checksums.get(url),
  };
}

/** The downloads of one open catalog. They live here, not in its rows, so that searching does not lose them. */
export class GoldLoads {
  readonly held = $derived(heldDownloads());
  /** By address. */
  readonly tasks = new SvelteMap<string, Task>();

  /** The file also becomes gold if the workspace has none. */
  async load(url: string, catalog: Catalog): Promise<void> {
    if (this.tasks.get(url)?.progress) return;
    const task = new Task();
    this.tasks.set(url, task);
    const slot = await task.run('Starting', (onProgress, signal) =>
      loadRemote(describe(url, catalog), onProgress, signal),
    );
    if (slot && !workspace.setup.gold) workspace.change((setup) => ({ ...setup, gold: setup.gold ?? slot }));
  }

  cancelAll(): void {
    for (const task of this.tasks.values()) task.cancel();
  }
}

/** Makes the file gold, and shows the first page. */
export function useAsGold(slot: Slot): void {
  const { setup } = workspace;
  const gold = setup.gold?.file === slot.file ? setup.gold : slot;
  if (gold !== setup.gold) workspace.change((current) => ({ ...current, gold }));
  if (route.path !== '/') route.go('/', { run: runIdOf({ ...setup, gold }) });
}
