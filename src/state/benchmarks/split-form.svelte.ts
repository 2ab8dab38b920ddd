import { benchmarkOfSplit } from '../../engine/benchmark/from-files.ts';
import { PARTS } from '../../engine/benchmark/split/assign.ts';
import type { TypeSource } from '../../engine/benchmark/split/paragraphs.ts';
import type { CorpusSplit } from '../../engine/benchmark/split/split.ts';
import type { FileRef } from '../../engine/experiment/setup.ts';
import type { PickedFile } from '../../services/files.ts';
import { openOwnFiles } from '../app/own-files.ts';
import { route } from '../app/route.svelte.ts';
import { Task } from '../app/task.svelte.ts';
import { unsaved } from '../app/unsaved.svelte.ts';
import { fileCache } from '../library/file-cache.ts';
import { fileTools } from '../library/file-tools.ts';
import { library } from '../library/library.svelte.ts';
import { benchmarks } from './benchmarks.svelte.ts';

export interface SplitChoices {
  method: 'byName' | 'byType';
  typesFrom: TypeSource['from'];
  key: string;
  seed: number;
}

type Source = { name: string } & ({ files: PickedFile[] } | { stored: FileRef });

/** The generator has 32 bits of state, so a larger seed would repeat a smaller one. */
export const MAX_SEED = 2 ** 32 - 1;

async function filesOf(source: Source): Promise<PickedFile[]> {
  if ('files' in source) return source.files;
  const { blob } = await fileCache.load(source.stored);
  // A slash in its name would make a stored zip pass for a file in a folder.
  return [{ name: source.name.replaceAll('/', '-'), blob }];
}

/** A corpus, the choices for splitting it, and the split that they gave. */
class SplitForm {
  readonly task = new Task();
  source = $state.raw<Source | null>(null);
  result = $state.raw<CorpusSplit<Blob> | null>(null);
  private readonly chosen = unsaved<SplitChoices>('split');

  get choices(): SplitChoices {
    return this.chosen.value ?? { method: 'byName', typesFrom: 'comment', key: 'genre', seed: 1 };
  }

  async chooseFiles(dropped: PickedFile[] | Promise<PickedFile[]>): Promise<void> {
    const files = await openOwnFiles(dropped);
    this.reset();
    this.source = files.length > 0 ? { name: files[0].name.split('/')[0], files } : null;
  }

  chooseStored(stored: FileRef | undefined): void {
    this.reset();
    this.source = stored ? { name: stored.name, stored } : null;
  }

  change(changes: Partial<SplitChoices>): void {
    this.reset();
    this.chosen.value = { ...this.choices, ...changes };
  }

  async split(): Promise<void> {
    const { source } = this;
    if (!source) return;
    const { method, typesFrom, key, seed } = this.choices;
    const types = method === 'byType' ? { from: typesFrom, key } : null;
    this.reset();
    const result = await this.task.run('Opening', async ({ api, onProgress }) =>
      api().splitFiles(await filesOf(source), { types, seed }, onProgress),
    );
    if (result) this.result = result;
  }

  async pack(): Promise<PickedFile | undefined> {
    const { result } = this;
    if (!result) return undefined;
    const files = PARTS.map((part) => ({ name: `${part}.conllu`, blob: result.parts[part] }));
    const blob = await this.task.run('Packing', ({ api }) => api().zipFiles(files));
    return blob && { name: `${this.name}-seed${this.choices.seed}.zip`, blob };
  }

  /** Stores dev and test as gold, and shows the setup of a benchmark on them. */
  async makeBenchmark(): Promise<void> {
    const { result, name } = this;
    if (!result) return;
    const id = await this.task.run('Storing dev and test', async ({ api, signal }) => {
      const [dev, test] = await Promise.all(
        (['dev', 'test'] as const).map(async (part) =>
          fileCache.add(await api().importFile({ name: `${name}-${part}.conllu`, blob: result.parts[part] })),
        ),
      );
      await library.add([dev, test].map((ref) => fileCache.inRole(ref, 'gold')));
      const layers = (await fileTools.statistics(test))?.layers ?? [];
      signal.throwIfAborted();
      return benchmarks.create(benchmarkOfSplit(name, { dev, test }, layers));
    });
    if (id) route.go(`/benchmarks/${id}`, { tab: 'setup' });
  }

  private get name(): string {
    const stem = this.source?.name.replace(/(\.\w+)?(\.gz)?$/i, '').replaceAll('/', '-');
    return `${stem || 'corpus'}-${this.choices.method}`;
  }

  /** A result never stays beside choices that did not give it. */
  private reset(): void {
    if (this.task.progress) this.task.cancel();
    this.task.error = null;
    this.result = null;
  }
}

export const splitForm = new SplitForm();
