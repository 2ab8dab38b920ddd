import { withGuessedRoles } from '../../engine/experiment/guess-gold.ts';
import { type Describe, isTokenizer } from '../../engine/experiment/pairing.ts';
import { goldness, isLoose, isNamedAsGold, isPackedAsGold } from '../../engine/experiment/path-names.ts';
import {
  type Drop,
  possibleReplacements,
  type Replacement,
  withReplacements,
} from '../../engine/experiment/replace-files.ts';
import { groupByText, withGoldFiles, withoutFiles, withOutputs } from '../../engine/experiment/roles.ts';
import { type FileRef, fileRefsOf, goldsOf, type Setup, withGolds } from '../../engine/experiment/setup.ts';
import { withoutRepeats } from '../../engine/experiment/tokenizers.ts';
import { prefixesMatch } from '../../engine/input/prefix-match.ts';
import type { LibraryRecords } from '../../engine/library/records.ts';
import { baseName } from '../../engine/primitives/file-names.ts';
import type { TaskContext } from '../task-context.ts';
import { LibraryGold } from './library-gold.ts';

/** Puts dropped files among those of the first page. What was dropped comes first, and the library supplies only gold that is lacking. */

export interface Placed {
  setup: Setup;
  /** The files whose place was taken. */
  replaced: FileRef[];
  /** What the drop may have been meant to replace, for the user to choose from. */
  offers: Replacement[];
  /** Stored files that may be the gold, for the user to choose from. */
  candidates: FileRef[];
}

export interface Surroundings {
  library: Pick<LibraryRecords, 'files' | 'runs'>;
  describe: Describe;
  context: TaskContext;
}

/** What the user gives as gold takes the place of the gold with its text, or of the only gold unless outputs were waiting for it. */
function withRoomFor(added: FileRef[], setup: Setup, describe: Describe): Setup {
  const hasText = (ref: FileRef): boolean =>
    added.some((other) => prefixesMatch(describe(ref).opening, describe(other).opening));
  const isOneMore = setup.moreGold || setup.systems.some((ref) => ref.leftOut && hasText(ref));
  return withGolds(setup, isOneMore ? goldsOf(setup).filter((gold) => !hasText(gold)) : []);
}

async function withRoles(
  page: Setup,
  added: FileRef[],
  { library, describe, context }: Surroundings,
): Promise<Pick<Placed, 'setup' | 'candidates'>> {
  const stored = new LibraryGold(library, describe);
  const earlier = goldsOf(page).filter(({ isBorrowed }) => isBorrowed);
  const own = withoutFiles(page, (ref) => earlier.includes(ref));
  const onPage = new Set(fileRefsOf(own).map(({ file }) => file));
  const storedGold = new Set(stored.files.map(({ id }) => id));
  const hint = ({ file }: FileRef): number =>
    onPage.has(file) ? 0 : storedGold.has(file) ? 0.2 : stored.outputs.has(file) ? -0.2 : 0;
  const guessed = withGuessedRoles(own, added, describe, hint);

  const texts = groupByText(fileRefsOf(guessed), describe).map((same) => {
    const gold = goldsOf(guessed).find((each) => same.includes(each));
    const names = stored.like(same).map(({ name }) => baseName(name));
    /** It may be a corrected version of the stored gold. */
    const isNamesake = (ref: FileRef): boolean => !!ref.isGuess && isLoose(ref) && names.includes(ref.name);
    const isFirm =
      !!gold &&
      (!gold.isGuess ||
        gold.isBorrowed ||
        isNamedAsGold(gold.name) ||
        storedGold.has(gold.file) ||
        (same.length > 1 &&
          (goldness(gold.name) > 0 || isNamesake(gold) || (isLoose(gold) && !same.every(isLoose)))));
    return { same, isFirm, mayHoldGold: same.length > 1 && (!!gold || same.some(isNamesake)) };
  });
  const [borrowed, candidates, barred] = [[] as FileRef[], [] as FileRef[], new Set<string>()];
  for (const { same, isFirm, mayHoldGold } of texts) {
    const before = earlier.find(
      (gold) => storedGold.has(gold.file) && prefixesMatch(describe(gold).opening, describe(same[0]).opening),
    );
    if (isFirm || (!before && texts.some((text) => text.isFirm))) continue;
    const { golds, isSure } = before
      ? { golds: [before], isSure: true }
      : await stored.fitting(same, context);
    if (golds.length > 0) for (const { file } of same) barred.add(file);
    const found = isSure && !mayHoldGold ? borrowed : candidates;
    found.push(...golds.filter((gold) => !found.some(({ file }) => file === gold.file)));
  }
  if (barred.size === 0) return { setup: guessed, candidates };
  await Promise.all(borrowed.map((gold) => context.load(gold)));
  const golds = [...goldsOf(own), ...borrowed.map((gold) => ({ ...gold, isGuess: true, isBorrowed: true }))];
  const unlessBarred = (ref: FileRef): number | null => (barred.has(ref.file) ? null : hint(ref));
  return { setup: withGuessedRoles(withGolds(own, golds), added, describe, unlessBarred), candidates };
}

/** With `keepsAll`, nothing that is on the page gives way. */
export async function placeFiles(
  onPage: Setup,
  drop: Drop,
  keepsAll: boolean,
  around: Surroundings,
): Promise<Placed> {
  const [{ describe }, page] = [around, withoutRepeats(onPage)];
  const { setup, replaced, added } = keepsAll
    ? { setup: page, replaced: [], added: [...drop.files] }
    : withReplacements(page, drop, describe);
  const isOwnGold = fileRefsOf(page).length === 0 && added.every((ref) => describe(ref).holdsBothSides);
  const areTokenizers = added.length > 0 && added.every((ref) => isTokenizer(ref, describe));
  if (drop.role !== 'gold' || isOwnGold || areTokenizers) {
    const paths = added.map(({ name }) => name);
    const outputs = added.filter(
      ({ name }) => drop.role === 'system' && (setup.gold || !isPackedAsGold(name, paths)),
    );
    const open = added.filter((ref) => !outputs.includes(ref));
    const placed = await withRoles(withOutputs(setup, outputs), open, around);
    const isNewOutput = (ref: FileRef): boolean =>
      added.includes(ref) && !goldsOf(placed.setup).some(({ file }) => file === ref.file);
    const isUnplaced = !keepsAll && placed.setup.gold && drop.files.every(isNewOutput);
    return { ...placed, replaced, offers: isUnplaced ? possibleReplacements(page, drop, describe) : [] };
  }
  const rest =
    keepsAll || replaced.length > 0 || added.length === 0 ? setup : withRoomFor(added, setup, describe);
  return { setup: withGoldFiles(rest, added, describe), replaced, offers: [], candidates: [] };
}
