import { type Describe, isPlainText, isTokenizer } from './pairing.ts';
import {
  byName,
  folderOf,
  foldersIn,
  goldness,
  isGoldFolder,
  isLoose,
  isNamedAsGold,
  isSurelyGold,
  stemOf,
} from './path-names.ts';
import {
  appended,
  asGold,
  bare,
  groupByText,
  likeliestGold,
  mayBeGold,
  withDatasetIds,
  withGoldFiles,
  withoutFiles,
  withSwapped,
} from './roles.ts';
import { type FileRef, goldsOf, type Setup, withGolds } from './setup.ts';

/** Finds the gold among the files whose roles the user has not stated. It starts afresh each time, so their order does not matter. */

const foldersOf = (refs: readonly FileRef[]): Set<string> => new Set(refs.map(({ name }) => folderOf(name)));

/** Its name, or that of a folder of its own, says gold and no more. */
function isCalledGold({ name }: FileRef): boolean {
  const folders = foldersIn(name);
  return (
    isGoldFolder(stemOf(name)) || (folders.length === 1 ? isGoldFolder : isSurelyGold)(folders.at(-1) ?? '')
  );
}

/** The only one that lies beside a folder of several others, unless one of those is plainly gold. */
function besideFolder(same: readonly FileRef[], describe: Describe): FileRef | undefined {
  const annotated = same.filter((ref) => !isPlainText(describe(ref).format));
  const [loose, ...more] = annotated.filter(isLoose);
  if (!loose || more.length > 0 || annotated.length < 3 || goldness(loose.name) < 0) return undefined;
  return isNamedAsGold(loose.name) || !annotated.some(isCalledGold) ? loose : undefined;
}

/**
 * A text's gold is its file with the strongest claim, if that reaches the bar for that text. A claim is what the path
 * says. `hint` breaks ties, and is at most 0.25 either way. Null bars a file from being gold.
 */
export function withGuessedRoles(
  setup: Setup,
  added: readonly FileRef[],
  describe: Describe,
  hint: (ref: FileRef) => number | null = () => 0,
): Setup {
  const kept = goldsOf(setup).filter(({ isGuess, isBorrowed }) => !isGuess || isBorrowed);
  const held = goldsOf(setup).filter((gold) => !kept.includes(gold));
  const all = [...held, ...setup.systems, ...added.map((ref) => ({ ...ref, isGuess: true }))];
  const free = new Set(
    mayBeGold(all, describe).filter((ref) => ref.isGuess && !ref.isPinned && hint(ref) !== null),
  );
  // The file in the gold slot stays there, unless another of its name leaves nothing to go by.
  const stays = (ref: FileRef): boolean =>
    held.includes(ref) && !added.some(({ name }) => `/${ref.name}`.endsWith(`/${name}`));
  const texts = groupByText(
    [...kept, ...all.filter((ref) => free.has(ref) || !ref.isGuess || hint(ref) === null)],
    describe,
  );
  const besides = new Set(texts.map((same) => besideFolder(same, describe)));
  const best = (refs: FileRef[]): FileRef[] =>
    likeliestGold(refs, describe, (ref) => (besides.has(ref) ? 9 : stays(ref) ? 0.3 : (hint(ref) ?? 0)));

  // The user's choice, a name that says gold, and a file that holds both sides pass any bar.
  const settled = texts.map((same): FileRef[] => {
    if (same.some((ref) => kept.includes(ref))) return same.filter((ref) => kept.includes(ref));
    const own = same.filter((ref) => free.has(ref));
    if (own.some(({ name }) => isNamedAsGold(name))) return best(own);
    const [twoSided] = same.filter((ref) => describe(ref).holdsBothSides).sort(byName);
    const isRivalled = own.some((ref) => !describe(ref).holdsBothSides && goldness(ref.name) > 0);
    return twoSided && !isRivalled ? [{ ...twoSided, isBorrowed: true }] : [];
  });
  const [sure, open] = [settled.flat(), texts.filter((_, i) => settled[i].length === 0)];
  // A folder with an output for one text holds no gold for another.
  const outputFolders = foldersOf(texts.filter((same) => !open.includes(same)).flat());
  for (const folder of ['', ...foldersOf(sure)]) outputFolders.delete(folder);

  const runsAnywhere = all.some((ref) => isTokenizer(ref, describe));
  const areAllAlone = sure.length === 0 && open.every(([ref, other]) => !other && free.has(ref));
  const barFor = (ref: FileRef, same: FileRef[]): number => {
    // Beside a data set that is sure, a name that says nothing is more likely an output for a text whose gold is not here.
    const isStray = sure.length > 0 && same.every(({ isGuess }) => isGuess) && !held.includes(ref);
    if (same.length > 1) return +(isStray && !besides.has(ref));
    if (runsAnywhere || (sure.length === 0 && held.includes(ref))) return 0;
    // By itself, a folder whose path says nothing may as well be one system's.
    return areAllAlone ? +!(isLoose(ref) || (hint(ref) ?? 0) > 0) : Infinity;
  };
  // Two files are a pair even if their starts differ, as where one is in a layout that only the other explains.
  const isPair =
    areAllAlone &&
    !runsAnywhere &&
    open.flat().every(isLoose) &&
    (open.length === 2 || open.some(([{ name }]) => goldness(name) < 0));
  const likely = (isPair ? [open.flat()] : open).flatMap((same) => {
    const [first, second] = best(
      same.filter((ref) => free.has(ref) && !outputFolders.has(folderOf(ref.name))),
    );
    return first && !second && goldness(first.name) >= barFor(first, same) ? first : [];
  });
  // Once such a folder proves to hold gold, so do its files that no output is for.
  const goldFolders = foldersOf(likely.filter((ref) => !isLoose(ref) && goldness(ref.name) === 0));
  const mates = open.flatMap(([ref, other]) =>
    !other && free.has(ref) && goldFolders.has(folderOf(ref.name)) && goldness(ref.name) === 0 ? ref : [],
  );

  const found = [...new Set([...sure, ...likely, ...mates])]
    .filter((ref) => !kept.includes(ref))
    .sort(byName);
  const golds = found.map((ref) => ({
    ...asGold(ref),
    isGuess: true,
    ...(ref.isBorrowed && { isBorrowed: true }),
  }));
  const demoted = (ref: FileRef): FileRef => (held.includes(ref) ? { ...bare(ref), isGuess: true } : ref);
  const systems = appended([], all.filter((ref) => !found.includes(ref)).map(demoted));
  return withGolds({ ...setup, systems }, withDatasetIds(appended(kept, golds)));
}

/** The files of the first text that has no gold, if nothing tells which of them it is. */
export function undecidedFiles(setup: Setup, describe: Describe): FileRef[] {
  const files = setup.systems.filter((ref) => !isTokenizer(ref, describe));
  if (!setup.gold) return setup.systems.length > 1 ? files : [];
  const strays = files.filter(({ leftOut }) => leftOut === 'other-text');
  // A tokenizer runs on any text.
  if (setup.systems.some((ref) => ref.isTokenizer)) return strays;
  const guesses = strays.filter(({ isGuess }) => isGuess);
  return groupByText(guesses, describe).find((same) => same.length > 1 && same.some(isLoose)) ?? [];
}

/** The user's answer. Where there is no gold yet, a folder with one file for each text is gold as a whole. */
export function withChosenGold(setup: Setup, chosen: FileRef, describe: Describe): Setup {
  const own = mayBeGold(setup.systems, describe).filter(
    ({ name }) => folderOf(name) === folderOf(chosen.name),
  );
  if (
    setup.gold ||
    isLoose(chosen) ||
    !own.includes(chosen) ||
    groupByText(own, describe).length < own.length
  )
    return withSwapped(setup, chosen);
  const rest = withoutFiles(setup, (ref) => own.includes(ref));
  return withGoldFiles(rest, own.map(asGold), describe);
}
