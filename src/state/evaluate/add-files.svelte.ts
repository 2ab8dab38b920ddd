import { withPairing } from '../../engine/experiment/pairing.ts';
import type { Drop } from '../../engine/experiment/replace-files.ts';
import { withNamesOf } from '../../engine/experiment/roles.ts';
import {
  EMPTY_SETUP,
  experimentIdOf,
  type FileRef,
  fileRefsOf,
  goldsOf,
  type Setup,
  withGolds,
} from '../../engine/experiment/setup.ts';
import { counted } from '../../engine/primitives/numbers.ts';
import type { Role } from '../../engine/problems/notice.ts';
import type { PickedFile } from '../../services/files.ts';
import { type Placed, placeFiles } from '../../services/import/place-files.ts';
import { importForScoring } from '../../services/scoring/read-ahead.ts';
import type { TaskContext } from '../../services/task-context.ts';
import { openOwnFiles } from '../app/own-files.ts';
import { fileCache } from '../library/file-cache.ts';
import { library } from '../library/library.svelte.ts';
import { checkDropSize, withPartsJoined } from './join-parts.ts';
import { fetchSample, type Sample } from './samples.ts';
import { EVALUATE_THREAD } from './scoring.svelte.ts';
import { workspace } from './workspace.svelte.ts';

type Picked = PickedFile[] | Promise<PickedFile[]>;

/** Starts to open files at once, beside any earlier ones. A change collects them when its turn comes. */
function startImport(picked: Picked, role?: Role): () => Promise<FileRef[]> {
  const { context, settled } = workspace;
  const imported = Promise.resolve(picked).then(async (files) => {
    if (role !== 'gold') await checkDropSize(files, settled, context);
    return importForScoring(files, EVALUATE_THREAD, context);
  });
  imported.catch(() => {});
  return async () => {
    const { files, problems } = await imported;
    workspace.problem =
      [
        ...problems.slice(0, 5),
        ...(problems.length > 5 ? [`${counted(problems.length - 5, 'more file')} could not be opened.`] : []),
      ].join(' ') || null;
    return files.map((file) => fileCache.addAsStored(file));
  };
}

/** The last drop, and what it did. */
interface LastDrop extends Omit<Placed, 'setup'> {
  drop: Drop;
  before: Setup;
  after: Setup;
}

const filesIn = (setup: Setup): string =>
  fileRefsOf(setup)
    .map(({ file }) => file)
    .join();

/** Puts what the user picks or drops on the first page, and finds each file's role. */
class FileIntake {
  private lastDrop = $state.raw<LastDrop | null>(null);
  /** For as long as the page has the files that it left. */
  readonly last = $derived(
    this.lastDrop && filesIn(this.lastDrop.after) === filesIn(workspace.setup) ? this.lastDrop : null,
  );

  /** With `keepsAll`, the files take the place of none. */
  add(dropped: Picked, role?: Role, keepsAll = false): void {
    const refused = workspace.scoring.refusedIn(workspace.setup);
    const imported = startImport(openOwnFiles(dropped), role);
    workspace.change(async (setup, context) => {
      const files = await imported();
      return files.length > 0 ? this.place(setup, { files, role, refused }, keepsAll, context) : setup;
    });
  }

  private async place(before: Setup, drop: Drop, keepsAll: boolean, context: TaskContext): Promise<Setup> {
    const { setup, ...done } = await placeFiles(before, drop, keepsAll, {
      library,
      describe: fileCache.describe,
      context: { ...context, api: () => context.api(EVALUATE_THREAD) },
    });
    const after = await withPartsJoined(setup, context);
    this.lastDrop = { ...done, drop, before, after };
    const paired = withPairing(after, fileCache.describe);
    const stored = library.runs.find(({ id }) => id === experimentIdOf(paired));
    return stored ? withNamesOf(paired, stored) : after;
  }

  /** Brings back the files that the last drop replaced, with or without the new ones. */
  undo({ before, drop }: LastDrop, keepsBoth: boolean): void {
    workspace.change((_, context) => (keepsBoth ? this.place(before, drop, true, context) : before));
  }

  /** One of the offers. */
  replace({ before }: LastDrop, drop: Drop): void {
    workspace.change((_, context) => this.place(before, drop, false, context));
  }

  /** One of the candidates. */
  choose(gold: FileRef): void {
    workspace.change((setup) => withGolds(setup, [...goldsOf(setup), gold]));
  }

  trySample(sample: Sample): void {
    const imported = startImport(fetchSample(sample));
    workspace.change(async () => {
      const [files, { length }] = [await imported(), sample.golds];
      return withGolds({ ...EMPTY_SETUP, systems: files.slice(length) }, files.slice(0, length));
    });
  }
}

export const fileIntake = new FileIntake();
