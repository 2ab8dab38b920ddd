import { type Describe, isPlainText, isTokenizer } from './pairing.ts';
import {
  byName,
  folderOf,
  goldness,
  isGoldFolder,
  isNamedAsGold,
  isSurelyGold,
  stemOf,
} from './path-names.ts';
import { appended, bare, groupByText, likeliestGold, mayBeGold, withDatasetIds } from './roles.ts';
import { type FileRef, goldsOf, type Setup, withGolds } from './setup.ts';

/** Finds the gold among the files whose roles the user has not stated. It starts afresh each time, so their order does not matter. */

export const isLoose = ({ name }: FileRef): boolean => !name.includes('/');

/** Its name, or that of a folder of its own, says gold and no more. */
function isCalledGold({ name }: FileRef): boolean {
  const folders = name.split('/').slice(0, -1);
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

/** `hint` breaks ties between files whose names say as much, and is at most 0.25 either way. Null bars a file from being gold. */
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
  const best = (refs: FileRef[]): FileRef[] =>
    likeliestGold(refs, describe, (ref) => (stays(ref) ? 0.3 : (hint(ref) ?? 0)));
  const groups = groupByText(
    [...kept, ...all.filter((ref) => free.has(ref) || !ref.isGuess || hint(ref) === null)],
    describe,
  );
  const open = groups.filter((same) => !same.some((ref) => kept.includes(ref)));

  /** What the names or the content make plain. */
  const plainGold = (same: FileRef[]): FileRef[] => {
    const own = same.filter((ref) => free.has(ref));
    const named = best(own).filter(({ name }) => isNamedAsGold(name));
    const beside = besideFolder(same, describe);
    if (named.length > 0) return beside && free.has(beside) ? [beside] : named;
    const [twoSided] = same.filter((ref) => describe(ref).holdsBothSides).sort(byName);
    const isRivalled = own.some((ref) => !describe(ref).holdsBothSides && goldness(ref.name) > 0);
    return twoSided && !isRivalled ? [{ ...twoSided, isBorrowed: true }] : [];
  };
  const plain = new Map(open.map((same) => [same, plainGold(same)]));
  const sure = [...kept, ...[...plain.values()].flat()];
  // A folder with an output for one text holds no gold for another.
  const outputFolders = new Set(
    groups
      .filter((same) => plain.get(same)?.length !== 0)
      .flatMap((same) => same.filter((ref) => !sure.includes(ref)).map(({ name }) => folderOf(name))),
  );
  for (const folder of ['', ...sure.map(({ name }) => folderOf(name))]) outputFolders.delete(folder);

  const likelyGold = (same: FileRef[]): FileRef[] => {
    const own = same.filter((ref) => free.has(ref) && !outputFolders.has(folderOf(ref.name)));
    const beside = besideFolder(same, describe);
    if (beside && free.has(beside)) return [beside];
    const [first, second] = best(own);
    if (!first || second || same.length === 1) return [];
    // Beside a data set that is sure, a name that says nothing is more likely an output for a text whose gold is not here.
    const needsHint = sure.length > 0 && same.every(({ isGuess }) => isGuess) && !held.includes(first);
    return (needsHint ? goldness(first.name) > 0 : goldness(first.name) >= 0) ? [first] : [];
  };
  let found = open.flatMap((same) => (plain.get(same)?.length ? (plain.get(same) ?? []) : likelyGold(same)));
  const alone = open.flatMap((same) =>
    same.length === 1 && free.has(same[0]) && !found.includes(same[0]) ? same : [],
  );
  // A tokenizer runs on any text.
  if (all.some((ref) => isTokenizer(ref, describe)))
    found.push(...alone.filter(({ name }) => goldness(name) >= 0));
  else if (kept.length + found.length === 0 && alone.length === open.length) {
    // Two files are a pair even if their starts differ, as where one is in a layout that only the other explains.
    const likely = alone.filter(({ name }) => goldness(name) >= 0);
    const isPair = alone.every(isLoose) && (alone.length === 2 || likely.length < alone.length);
    found = !isPair ? likely : best(likely).length === 1 ? best(likely) : [];
  } else if (sure.length === 0) found.push(...alone.filter((ref) => held.includes(ref)));

  const golds = found.sort(byName).map((ref): FileRef => {
    const { labelMap: _, system: __, run: ___, ...gold } = bare(ref);
    return { ...gold, isGuess: true, ...(ref.isBorrowed && { isBorrowed: true }) };
  });
  const demoted = (ref: FileRef): FileRef => (held.includes(ref) ? { ...bare(ref), isGuess: true } : ref);
  const systems = appended([], all.filter((ref) => !found.includes(ref)).map(demoted));
  return withGolds({ ...setup, systems }, withDatasetIds(appended(kept, golds)));
}

/** The files of the first text that has no gold, if nothing tells which of them it is. */
export function undecidedFiles(setup: Setup, describe: Describe): FileRef[] {
  const files = setup.systems.filter((ref) => !isTokenizer(ref, describe));
  if (!setup.gold) return setup.systems.length > 1 ? files : [];
  const unpaired = files.filter(({ leftOut }) => leftOut === 'other-text');
  // A tokenizer runs on any text.
  if (setup.systems.some((ref) => ref.isTokenizer)) return unpaired;
  const guesses = unpaired.filter(({ isGuess }) => isGuess);
  return groupByText(guesses, describe).find((same) => same.length > 1 && same.some(isLoose)) ?? [];
}
