import type { InvalidConfig, OpenedBenchmark } from '../../services/archive/open-benchmark.ts';
import { newId } from '../../services/benchmark/submissions.ts';
import type { PickedFile } from '../../services/files.ts';
import type { TaskContext } from '../../services/task-context.ts';
import type { BenchmarkChange } from '../../storage/benchmarks.ts';
import { Task } from '../app/task.svelte.ts';
import { fileCache } from '../library/file-cache.ts';
import { benchmarks } from './benchmarks.svelte.ts';
import { supplyGoldByName } from './gold.ts';

export type FileSource = (context: TaskContext) => PickedFile[] | Promise<PickedFile[]>;

/**
 * A pack's submissions get ids that begin with their benchmark's. So a newer copy of a deployed pack
 * replaces them, and leaves the user's own alone.
 */
function changeFor(id: string, opened: OpenedBenchmark): BenchmarkChange {
  if (opened.kind !== 'pack') return {};
  const submissions = opened.submissions.map((each, i) => ({ ...each, id: `${id}-${i + 1}`, benchmark: id }));
  const golds = Object.values(opened.gold).map(({ slot }) => slot.file);
  return {
    submissions,
    files: opened.files.map((file) =>
      fileCache.inRole(fileCache.add(file), golds.includes(file.id) ? 'gold' : 'system'),
    ),
    removed: benchmarks
      .submissionsOf(id)
      .map((each) => each.id)
      .filter((old) => old.startsWith(`${id}-`) && !submissions.some((each) => each.id === old)),
  };
}

async function store(opened: OpenedBenchmark, base: string | undefined): Promise<string> {
  const known = base ? benchmarks.records.find((record) => record.base === base) : undefined;
  const id = known?.id ?? newId();
  return benchmarks.create(
    {
      ...known,
      id,
      base,
      yaml: opened.kind === 'leaderboard' ? '' : opened.yaml,
      leaderboard: opened.kind === 'leaderboard' ? opened.leaderboard : undefined,
      gold: { ...known?.gold, ...(opened.kind === 'pack' && opened.gold) },
    },
    changeFor(id, opened),
  );
}

/** Turns files into a stored benchmark. */
export class BenchmarkOpener {
  readonly task = new Task();
  invalid = $state.raw<InvalidConfig | null>(null);
  /** The id of the last one stored. With an error, it is one whose gold could not be taken in. */
  stored = $state<string | null>(null);

  /** Gives the id if all went well. `base` is the address of a deployed file. */
  open(source: FileSource, base?: string): Promise<string | undefined> {
    this.invalid = this.stored = null;
    return this.task.run('Opening the benchmark', async (context) => {
      const opened = await context.api().openBenchmark(await source(context), context.onProgress);
      if (opened.kind === 'invalid') {
        this.invalid = opened;
        return undefined;
      }
      const id = (this.stored = await store(opened, base));
      if (opened.kind === 'setup') await supplyGoldByName(id, opened.beside, context);
      return id;
    });
  }
}
