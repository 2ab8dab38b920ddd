import { SvelteMap } from 'svelte/reactivity';
import { treebankFileAt, RELEASES, type Split, type TreebankFile } from '../../engine/catalog/addresses.ts';
import { addressOf, type Catalog, type Treebank } from '../../engine/catalog/catalog.ts';
import { type FileRef, goldsOf, experimentIdOf, withGolds } from '../../engine/experiment/setup.ts';
import { groupBy } from '../../engine/primitives/group-by.ts';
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

export function labelOf({ language, name }: Treebank, file: Pick<TreebankFile, 'release' | 'split'>): string {
  return `${language} ${name} ${file.release} ${file.split}`;
}

const distinctFiles = (refs: FileRef[]): FileRef[] =>
  groupBy(refs, ({ file }) => file).map(([first]) => first);

/** The choices and downloads of one open catalog. They live here, not in its rows, so that searching does not lose them. */
export class GoldLoads {
  release = $state(RELEASES[0]);
  chosen = $state.raw<Treebank[]>([]);
  readonly held = $derived(storedDownloads());
  /** By address. */
  readonly tasks = new SvelteMap<string, Task>();

  /** Fetches several files, one after the other. */
  readonly batch = new Task();

  constructor(readonly catalog: Catalog) {}

  /** In the chosen release. Empty if it has no such file. */
  urlOf(treebank: Treebank, split: Split): string {
    return addressOf(treebank, this.release, split) ?? '';
  }

  private fetch(url: string): Promise<FileRef | undefined> {
    this.tasks.get(url)?.cancel();
    const task = new Task();
    this.tasks.set(url, task);
    return task.run('Starting', (context) => loadRemote(describe(url, this.catalog), context));
  }

  /** The file also becomes gold if the workspace has none. */
  async load(url: string): Promise<void> {
    if (this.tasks.get(url)?.progress) return;
    const ref = await this.fetch(url);
    if (ref && !workspace.setup.gold) workspace.change((setup) => ({ ...setup, gold: setup.gold ?? ref }));
  }

  /** Adds the chosen treebanks' files to the gold, once all are here. Tells whether it did. */
  async loadChosen(split: Split): Promise<boolean> {
    const { release, chosen } = this;
    const files = chosen.map((each) => [this.urlOf(each, split), labelOf(each, { release, split })]);
    const refs = await this.batch.run('Starting', async ({ signal, onProgress }) => {
      const [fetched, failures]: [FileRef[], string[]] = [[], []];
      for (const [i, [url, label]] of files.entries()) {
        signal.throwIfAborted();
        onProgress({ stage: `Fetching ${i + 1} of ${files.length}`, fraction: i / files.length });
        const cancel = (): void => this.tasks.get(url)?.cancel();
        signal.addEventListener('abort', cancel);
        const ref = await this.fetch(url);
        if (ref) fetched.push(ref);
        else failures.push(`${label}: ${this.tasks.get(url)?.error?.message ?? 'Cancelled.'}`);
      }
      if (failures.length === 0) return fetched;
      const kept = fetched.length > 0 ? ' The others are stored.' : '';
      throw new Error(`${failures.join(' ')}${kept} Try again, or untick what failed.`);
    });
    if (refs) workspace.change((setup) => withGolds(setup, distinctFiles([...goldsOf(setup), ...refs])));
    return refs !== undefined;
  }

  cancelAll(): void {
    this.batch.cancel();
    for (const task of this.tasks.values()) task.cancel();
  }
}

/** Makes the file gold, and shows the first page. */
export function useAsGold(ref: FileRef): void {
  const { setup } = workspace;
  const gold = setup.gold?.file === ref.file ? setup.gold : ref;
  if (route.path !== '/') route.go('/', { run: experimentIdOf(withGolds(setup, [gold])) });
  // Among several data sets it is one more.
  if (gold !== setup.gold)
    workspace.change((current) =>
      withGolds(
        current,
        current.moreGold ? [...goldsOf(current).filter(({ file }) => file !== gold.file), gold] : [gold],
      ),
    );
}
