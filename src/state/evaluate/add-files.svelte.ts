import { isNamedAsGold, withBothSides, withFiles } from '../../engine/experiment/roles.ts';
import { EMPTY_SETUP, type FileRef } from '../../engine/experiment/setup.ts';
import { outputsFor } from '../../engine/experiment/system-folders.ts';
import type { Role } from '../../engine/problems/notice.ts';
import type { PickedFile } from '../../services/files.ts';
import { openOwnFiles } from '../app/own-files.ts';
import { fileCache } from '../library/file-cache.ts';
import { matchGold } from './match-gold.ts';
import { EVALUATE_THREAD } from './results.ts';
import { fetchSample, type Sample } from './samples.ts';
import { workspace } from './workspace.svelte.ts';

type Picked = PickedFile[] | Promise<PickedFile[]>;

/** The files that hold both gold and a prediction. */
const twoSided = new WeakSet<FileRef>();

/** Starts to open files at once, beside any earlier ones. A change collects them when its turn comes. */
function startImport(picked: Picked): () => Promise<FileRef[]> {
  const { api, onProgress } = workspace.context;
  const imported = Promise.resolve(picked).then((files) =>
    api(EVALUATE_THREAD).importFiles(files, onProgress),
  );
  imported.catch(() => {});
  return async () => {
    const { files, problems, leftOut = [] } = await imported;
    fileIntake.leftOut = leftOut;
    workspace.problem = problems.join(' ') || null;
    return files.map((file) => {
      const ref = fileCache.add(file);
      if (file.holdsBothSides) twoSided.add(ref);
      return ref;
    });
  };
}

/** Puts what the user picks or drops on the first page, and finds each file's role. */
class FileIntake {
  /** The gold for which the outputs of other test sets were left out. */
  narrowedTo = $state.raw<FileRef | null>(null);
  /** The stored gold that was last chosen for a dropped system. */
  matched = $state.raw<FileRef | null>(null);

  /** The files of the last archive or folder that hold no words. */
  leftOut = $state.raw<string[]>([]);

  add(dropped: Picked, role?: Role): void {
    const picked = openOwnFiles(dropped);
    const {
      setup: { gold },
      run,
    } = workspace;
    const refused =
      run.status === 'done' && role !== 'gold' ? run.results.filter(({ outcome }) => !outcome.ok) : [];
    this.narrowedTo = null;
    const imported = startImport(gold && role !== 'gold' ? this.narrowed(picked, gold) : picked);
    workspace.change(async (current, context) => {
      const added = await imported();
      if (added.length === 0) return current;
      // A file that was refused gives way to its mended version.
      const isMended = (ref: FileRef): boolean =>
        refused.some(({ job }) => job.system.ref === ref) && added.some(({ name }) => name === ref.name);
      const setup = { ...current, systems: current.systems.filter((ref) => !isMended(ref)) };
      if (added.length === 1 && twoSided.has(added[0]) && !setup.gold)
        return withBothSides(withFiles(setup, added, role), added[0]);
      const hasGold = setup.gold || role === 'gold' || (!role && added.some(isNamedAsGold));
      const matched = hasGold ? null : await matchGold(added, context);
      if (!matched) return withFiles(setup, added, role);
      this.matched = matched;
      return withFiles({ ...setup, gold: matched }, added, 'system');
    });
  }

  trySample(sample: Sample): void {
    const imported = startImport(fetchSample(sample));
    workspace.change(async () => {
      const [gold = null, ...systems] = await imported();
      return { ...EMPTY_SETUP, gold, systems };
    });
  }

  private async narrowed(picked: Picked, gold: FileRef): Promise<PickedFile[]> {
    const all = await picked;
    const kept = outputsFor({ name: gold.name, size: fileCache.get(gold).record.size }, all) ?? all;
    if (kept.length < all.length) this.narrowedTo = gold;
    return kept;
  }
}

export const fileIntake = new FileIntake();
