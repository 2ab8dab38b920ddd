import type { Offered } from '../bridge/scorer.ts';
import { Splitter } from '../bridge/splitter.ts';
import type { Slot } from '../engine/setup.ts';
import { PARTS } from '../engine/split/deal.ts';
import type { TypeSource } from '../engine/split/document-types.ts';
import type { Split } from '../engine/split/split.ts';
import { explainStorageFailure } from '../storage/failure.ts';
import { saveFiles } from '../storage/files.ts';
import { shelf } from './file-shelf.ts';
import { Task } from './task.svelte.ts';

export interface SplitChoices {
  method: 'byName' | 'byType';
  typesFrom: TypeSource['from'];
  key: string;
  seed: number;
}

export interface StoredSplit {
  name: string;
  dev: Slot;
  test: Slot;
}

type Source = { name: string } & ({ files: Offered[] } | { stored: Slot });

/** The generator has 32 bits of state, so a larger seed would repeat a smaller one. */
export const MAX_SEED = 2 ** 32 - 1;

async function filesOf(source: Source): Promise<Offered[]> {
  if ('files' in source) return source.files;
  await shelf.require([source.stored]);
  // A slash in its name would make a stored zip pass for a file in a folder.
  return [{ name: source.name.replaceAll('/', '-'), blob: shelf.loaded(source.stored).blob }];
}

/** A corpus, the choices for splitting it, and the split that they gave. */
export class SplitForm {
  private readonly splitter = new Splitter();
  readonly task = new Task(() => this.splitter.cancel());
  source = $state.raw<Source | null>(null);
  choices = $state.raw<SplitChoices>({ method: 'byName', typesFrom: 'comment', key: 'genre', seed: 1 });
  result = $state.raw<Split<Blob> | null>(null);

  chooseFiles(files: Offered[]): void {
    this.reset();
    this.source = files.length > 0 ? { name: files[0].name.split('/')[0], files } : null;
  }

  chooseStored(stored: Slot | undefined): void {
    this.reset();
    this.source = stored ? { name: stored.name, stored } : null;
  }

  change(changes: Partial<SplitChoices>): void {
    this.reset();
    this.choices = { ...this.choices, ...changes };
  }

  async split(): Promise<void> {
    const { source } = this;
    if (!source) return;
    const { method, typesFrom, key, seed } = this.choices;
    const types = method === 'byType' ? { from: typesFrom, key } : null;
    this.reset();
    const result = await this.task.run('Opening', async (onProgress, signal) => {
      const files = await filesOf(source);
      signal.throwIfAborted();
      return this.splitter.run('split', files, { types, seed }, onProgress);
    });
    if (result) this.result = result;
  }

  async pack(): Promise<Offered | undefined> {
    const { result } = this;
    if (!result) return undefined;
    const files = PARTS.map((part) => ({ name: `${part}.conllu`, blob: result.parts[part] }));
    const blob = await this.task.run('Packing', () => this.splitter.run('pack', files));
    return blob && { name: `${this.name}-seed${this.choices.seed}.zip`, blob };
  }

  /** Stores dev and test as gold. */
  async store(): Promise<StoredSplit | undefined> {
    const { result, name } = this;
    if (!result) return undefined;
    return this.task.run('Storing dev and test', async () => {
      const [dev, test] = await Promise.all(
        (['dev', 'test'] as const).map(async (part) =>
          shelf.add(
            await this.splitter.run('takeIn', { name: `${name}-${part}.conllu`, blob: result.parts[part] }),
          ),
        ),
      );
      await saveFiles([dev, test].map((slot) => shelf.inRole(slot, 'gold'))).catch((error: unknown) => {
        throw new Error(`${explainStorageFailure(error)} You can still download the split.`, {
          cause: error,
        });
      });
      return { name, dev, test };
    });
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
