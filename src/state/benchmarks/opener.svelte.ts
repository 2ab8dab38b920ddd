import { changeSetup } from '../../engine/library/change-setup.ts';
import { addRecords, inTurn, updateRecord, type LibraryEdit } from '../../engine/library/edits.ts';
import type { PackContent } from '../../services/archive/full-pack.ts';
import type { InvalidConfig, OpenedBenchmark } from '../../services/archive/open-benchmark.ts';
import { newId } from '../../services/benchmark/submissions.ts';
import type { PickedFile } from '../../services/files.ts';
import type { TaskContext } from '../../services/task-context.ts';
import { route } from '../app/route.svelte.ts';
import { Task } from '../app/task.svelte.ts';
import { fileCache } from '../library/file-cache.ts';
import { library } from '../library/library.svelte.ts';
import { supplyGoldByName } from './gold.ts';

export type FileSource = (context: TaskContext) => PickedFile[] | Promise<PickedFile[]>;

/**
 * A pack's submissions get ids that begin with their benchmark's. So a newer copy of a deployed pack
 * replaces them, and leaves the user's own alone.
 */
function packEdit(id: string, { gold, submissions }: PackContent): LibraryEdit {
  const added = submissions.map((each, i) => ({ ...each, id: `${id}-${i + 1}`, benchmark: id }));
  return inTurn(
    updateRecord('benchmarks', id, (record) => ({ ...record, gold: { ...record.gold, ...gold } })),
    (records) => ({
      ...records,
      submissions: [...records.submissions.filter((each) => !each.id.startsWith(`${id}-`)), ...added],
    }),
  );
}

async function store(opened: OpenedBenchmark, base: string | undefined): Promise<string> {
  const id = library.benchmarks.find((record) => base && record.base === base)?.id ?? newId();
  const leaderboard = opened.kind === 'leaderboard' ? opened.leaderboard : undefined;
  const record = { id, createdAt: Date.now(), yaml: '', gold: {}, base, leaderboard };
  const edit = inTurn(
    addRecords('benchmarks', [record], (known) => ({ ...known, leaderboard })),
    changeSetup(id, opened.kind === 'leaderboard' ? '' : opened.yaml),
  );
  if (opened.kind === 'pack') {
    const golds = Object.values(opened.gold).map(({ slot }) => slot.file);
    const files = opened.files.map((file) =>
      fileCache.inRole(fileCache.add(file), golds.includes(file.id) ? 'gold' : 'system'),
    );
    await library.change(inTurn(edit, packEdit(id, opened)), files);
  } else await library.change(edit);
  return id;
}

/** Turns files into a stored benchmark. */
export class BenchmarkOpener {
  readonly task = new Task();
  invalid = $state.raw<InvalidConfig | null>(null);
  /** The id of the last one stored. With an error, it is one whose gold could not be taken in. */
  stored = $state<string | null>(null);

  /** Shows the benchmark, unless the user has left the list. `base` is the address of a deployed file. */
  async open(source: FileSource, base?: string): Promise<void> {
    this.invalid = this.stored = null;
    await this.task.run('Opening the benchmark', async (context) => {
      const opened = await context.api().openBenchmark(await source(context), context.onProgress);
      if (opened.kind === 'invalid') return void (this.invalid = opened);
      const id = (this.stored = await store(opened, base));
      if (opened.kind === 'setup') await supplyGoldByName(id, opened.beside, context);
      if (route.path === '/benchmarks') route.go(`/benchmarks/${id}`);
    });
  }

  /** Forgets how the last one went. */
  clear(): void {
    this.invalid = this.task.error = null;
  }
}

/** For the user's own files. */
export const fileOpener = new BenchmarkOpener();
