import { runPacks, type Mistaken, type Opened } from '../bridge/packs.ts';
import type { Offered } from '../bridge/scorer.ts';
import type { OnProgress } from '../engine/progress.ts';
import type { BenchmarkChange } from '../storage/benchmarks.ts';
import { cancelGoldIntake, supplyGoldByName } from './benchmark-gold.ts';
import { benchmarks, newId } from './benchmarks.svelte.ts';
import { shelf } from './file-shelf.ts';
import { Task } from './task.svelte.ts';

export type Offer = (onProgress: OnProgress, signal: AbortSignal) => Offered[] | Promise<Offered[]>;

/**
 * A pack's submissions get ids that begin with their benchmark's. So a newer copy of a deployed pack
 * replaces them, and leaves the user's own alone.
 */
function changeFor(id: string, opened: Opened): BenchmarkChange {
  if (opened.kind !== 'pack') return {};
  const submissions = opened.submissions.map((each, i) => ({ ...each, id: `${id}-${i + 1}`, benchmark: id }));
  const golds = Object.values(opened.gold).map(({ slot }) => slot.file);
  return {
    submissions,
    files: opened.files.map((file) =>
      shelf.inRole(shelf.add(file), golds.includes(file.id) ? 'gold' : 'system'),
    ),
    removed: benchmarks
      .submissionsOf(id)
      .map((each) => each.id)
      .filter((old) => old.startsWith(`${id}-`) && !submissions.some((each) => each.id === old)),
  };
}

async function store(opened: Opened, base: string | undefined): Promise<string> {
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
  readonly task = new Task(cancelGoldIntake);
  mistaken = $state.raw<Mistaken | null>(null);
  /** The id of the last one stored. With an error, it is one whose gold could not be taken in. */
  stored = $state<string | null>(null);

  /** Gives the id if all went well. `base` is the address of a deployed file. */
  open(offer: Offer, base?: string): Promise<string | undefined> {
    this.mistaken = this.stored = null;
    return this.task.run('Opening the benchmark', async (onProgress, signal) => {
      const opened = await runPacks(signal, 'openOffered', await offer(onProgress, signal), onProgress);
      if (opened.kind === 'mistakes') {
        this.mistaken = opened;
        return undefined;
      }
      const id = (this.stored = await store(opened, base));
      signal.throwIfAborted();
      if (opened.kind === 'setup') await supplyGoldByName(id, opened.beside, onProgress);
      return id;
    });
  }
}
