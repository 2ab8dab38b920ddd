import { changeSetup } from '../../engine/library/change-setup.ts';
import { addRecords, inTurn, updateRecord, type LibraryEdit } from '../../engine/library/edits.ts';
import { checksumOf } from '../../engine/primitives/checksum.ts';
import { encodeUtf8 } from '../../engine/primitives/utf8.ts';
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

/** A participant pack cannot be changed, so opening it again adds no second one. */
function idOfContent({ yaml, gold }: PackContent): string {
  return checksumOf(encodeUtf8(JSON.stringify([yaml, gold]))).slice(0, 16);
}

async function store(opened: OpenedBenchmark, base: string | undefined): Promise<string> {
  const isParticipantPack = opened.kind === 'pack' ? opened.isParticipantPack : undefined;
  const deployed = library.benchmarks.find(
    (record) => base && record.base === base && record.isParticipantPack === isParticipantPack,
  );
  const id = deployed?.id ?? (opened.kind === 'pack' && isParticipantPack ? idOfContent(opened) : newId());
  const leaderboard = opened.kind === 'leaderboard' ? opened.leaderboard : undefined;
  const record = { id, createdAt: Date.now(), yaml: '', gold: {}, base, leaderboard, isParticipantPack };
  const edit = inTurn(
    addRecords('benchmarks', [record], (known) => ({ ...known, leaderboard })),
    changeSetup(id, opened.kind === 'leaderboard' ? '' : opened.yaml),
  );
  if (opened.kind === 'pack') {
    // Stored as gold, a participant pack's raw text would be matched to outputs and give them scores.
    const golds = Object.entries(opened.gold).flatMap(([key, { slot }]) =>
      isParticipantPack && key.endsWith('/test') ? [] : slot.file,
    );
    const files = opened.files.map((file) =>
      fileCache.inRole(fileCache.add(file), golds.includes(file.id) ? 'gold' : 'system'),
    );
    await library.change(inTurn(edit, packEdit(id, opened)), files);
  } else await library.change(edit);
  return id;
}

/** Turns files into a stored benchmark. */
export class BenchmarkOpener extends Task {
  invalid = $state.raw<InvalidConfig | null>(null);
  /** The id of the last one stored. With an error, it is one whose gold could not be taken in. */
  stored = $state<string | null>(null);

  /** Shows the benchmark, unless the user has left the list. `base` is the address of a deployed file. */
  async open(source: FileSource, base?: string): Promise<void> {
    this.invalid = this.stored = null;
    await this.run('Opening the benchmark', async (context) => {
      const opened = await context.api().openBenchmark(await source(context), context.onProgress);
      if (opened.kind === 'invalid') return void (this.invalid = opened);
      const id = (this.stored = await store(opened, base));
      if (opened.kind === 'setup') await supplyGoldByName(id, opened.beside, context, { areBeside: true });
      if (route.path === '/benchmarks') route.go(`/benchmarks/${id}`);
    });
  }
}

/** For the user's own files. */
export const fileOpener = new BenchmarkOpener();
