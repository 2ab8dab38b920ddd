import { withPairing } from '../../engine/experiment/pairing.ts';
import { isNamedAsGold } from '../../engine/experiment/path-names.ts';
import {
  withBothSides,
  withGoldFiles,
  withGuessedRoles,
  withNamesOf,
  withOutputs,
} from '../../engine/experiment/roles.ts';
import {
  EMPTY_SETUP,
  goldsOf,
  experimentIdOf,
  withGolds,
  type FileRef,
  type Setup,
} from '../../engine/experiment/setup.ts';
import { prefixesMatch } from '../../engine/input/prefix-match.ts';
import { counted } from '../../engine/primitives/numbers.ts';
import type { Role } from '../../engine/problems/notice.ts';
import type { PickedFile } from '../../services/files.ts';
import type { TaskContext } from '../../services/task-context.ts';
import { openOwnFiles } from '../app/own-files.ts';
import { fileCache } from '../library/file-cache.ts';
import { library } from '../library/library.svelte.ts';
import { checkDropSize, withPartsJoined } from './join-parts.ts';
import { matchGold } from './match-gold.ts';
import { EVALUATE_THREAD } from './scoring.svelte.ts';
import { fetchSample, type Sample } from './samples.ts';
import { workspace } from './workspace.svelte.ts';

type Picked = PickedFile[] | Promise<PickedFile[]>;

/** The files that hold both gold and a prediction. */
const twoSided = new WeakSet<FileRef>();

/** Starts to open files at once, beside any earlier ones. A change collects them when its turn comes. */
function startImport(picked: Picked, role?: Role): () => Promise<FileRef[]> {
  const { context, settled } = workspace;
  const imported = Promise.resolve(picked).then(async (files) => {
    if (role !== 'gold') await checkDropSize(files, settled, context);
    return context.api(EVALUATE_THREAD).importFiles(files, context.onProgress);
  });
  imported.catch(() => {});
  return async () => {
    const { files, problems } = await imported;
    workspace.problem =
      [
        ...problems.slice(0, 5),
        ...(problems.length > 5 ? [`${counted(problems.length - 5, 'more file')} could not be opened.`] : []),
      ].join(' ') || null;
    return files.map((file) => {
      const ref = fileCache.add(file);
      if (file.holdsBothSides) twoSided.add(ref);
      return ref;
    });
  };
}

function withChosenGold(setup: Setup, added: FileRef[], keepsGold?: boolean): Setup {
  const hasText =
    (refs: FileRef[]) =>
    (ref: FileRef): boolean =>
      refs.some((other) => prefixesMatch(fileCache.describe(ref).opening, fileCache.describe(other).opening));
  const isAwaited = setup.systems.filter(({ leftOut }) => leftOut).some(hasText(added));
  // Among several data sets, a file takes the place of the one with its text.
  const kept = keepsGold
    ? goldsOf(setup)
    : keepsGold === undefined && (isAwaited || setup.moreGold)
      ? goldsOf(setup).filter((gold) => !hasText(added)(gold))
      : [];
  return withGoldFiles(withGolds(setup, kept), added, fileCache.describe);
}

/** Puts what the user picks or drops on the first page, and finds each file's role. */
class FileIntake {
  /** The stored gold files that were last chosen for dropped outputs. */
  matched = $state.raw<FileRef[]>([]);
  /** Stored gold files that fit the outputs equally, for the user to choose from. */
  candidates = $state.raw<FileRef[]>([]);

  /** Gold takes the place of a single gold file, unless `keepsGold` is set or outputs were waiting for it. */
  add(dropped: Picked, role?: Role, keepsGold?: boolean): void {
    const scores = workspace.scoring.resultsFor(workspace.setup);
    const refused =
      role === 'gold' ? [] : workspace.setup.systems.filter((ref, i) => scores?.[i] === null && !ref.leftOut);
    const imported = startImport(openOwnFiles(dropped), role);
    workspace.change(async (current, context) => {
      const added = await imported();
      if (added.length === 0) return current;
      this.matched = this.candidates = [];
      // A file that was refused gives way to its mended version.
      const isMended = (ref: FileRef): boolean =>
        refused.includes(ref) && added.some(({ name }) => name === ref.name);
      const setup = { ...current, systems: current.systems.filter((ref) => !isMended(ref)) };
      if (added.length === 1 && twoSided.has(added[0]) && !setup.gold) {
        const alone = withBothSides(withOutputs(setup, added), added[0]);
        if (alone.gold) return alone;
      }
      const placed = await withPartsJoined(
        role === 'gold'
          ? withChosenGold(setup, added, keepsGold)
          : await this.withOthers(setup, added, role, context),
        context,
      );
      const paired = withPairing(placed, fileCache.describe);
      const stored = library.runs.find(({ id }) => id === experimentIdOf(paired));
      return stored ? withNamesOf(paired, stored) : placed;
    });
  }

  private async withOthers(
    setup: Setup,
    added: FileRef[],
    role: Role | undefined,
    context: TaskContext,
  ): Promise<Setup> {
    const hasGold = setup.gold || (!role && added.some(({ name }) => isNamedAsGold(name)));
    const found = hasGold ? [] : await matchGold(added, context);
    if (found.length === 0)
      return role ? withOutputs(setup, added) : withGuessedRoles(setup, added, fileCache.describe);
    this.candidates = found.filter(({ length }) => length > 1).flat();
    this.matched = found.filter(({ length }) => length === 1).map(([gold]) => ({ ...gold, isGuess: true }));
    return withOutputs(withGolds(setup, this.matched), added);
  }

  /** One of the candidates. */
  choose(gold: FileRef): void {
    this.candidates = [];
    workspace.change((setup) => withGolds(setup, [...goldsOf(setup), gold]));
  }

  trySample(sample: Sample): void {
    const imported = startImport(fetchSample(sample));
    workspace.change(async () => {
      const [gold = null, ...systems] = await imported();
      return { ...EMPTY_SETUP, gold, systems };
    });
  }
}

export const fileIntake = new FileIntake();
