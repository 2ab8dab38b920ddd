import { SvelteMap } from 'svelte/reactivity';
import { treebankFileAt } from '../../engine/catalog/addresses.ts';
import type { Catalog } from '../../engine/catalog/catalog.ts';
import { type FileRef, goldsOf, runIdOf, withGolds } from '../../engine/experiment/setup.ts';
import { route } from '../app/route.svelte.ts';
import { Task } from '../app/task.svelte.ts';
import { workspace } from '../evaluate/workspace.svelte.ts';
import { loadRemote, storedDownloads, type Remote } from './downloads.ts';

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
  readonly held = $derived(storedDownloads());
  /** By address. */
  readonly tasks = new SvelteMap<string, Task>();

  /** The file also becomes gold if the workspace has none. */
  async load(url: string, catalog: Catalog): Promise<void> {
    if (this.tasks.get(url)?.progress) return;
    const task = new Task();
    this.tasks.set(url, task);
    const ref = await task.run('Starting', (context) => loadRemote(describe(url, catalog), context));
    if (ref && !workspace.setup.gold) workspace.change((setup) => ({ ...setup, gold: setup.gold ?? ref }));
  }

  cancelAll(): void {
    for (const task of this.tasks.values()) task.cancel();
  }
}

/** Makes the file gold, and shows the first page. */
export function useAsGold(ref: FileRef): void {
  const { setup } = workspace;
  const gold = setup.gold?.file === ref.file ? setup.gold : ref;
  if (route.path !== '/') route.go('/', { run: runIdOf(withGolds(setup, [gold])) });
  // Among several data sets it is one more.
  if (gold !== setup.gold)
    workspace.change((current) =>
      withGolds(
        current,
        current.moreGold ? [...goldsOf(current).filter(({ file }) => file !== gold.file), gold] : [gold],
      ),
    );
}
