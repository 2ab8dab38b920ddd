import { PrefixIndex } from '../input/prefix-match.ts';
import { groupBy } from '../primitives/group-by.ts';
import type { LabelMap } from '../scoring/labels/label-map.ts';
import { type Describe, isPlainText, isTokenizer } from './pairing.ts';
import { byName, goldness, isLoose, isSideFile, liesInGoldFolder } from './path-names.ts';
import {
  datasetId,
  extensionOf,
  type FileRef,
  fileRefsOf,
  goldFor,
  goldsOf,
  type Setup,
  unpaired,
  withGolds,
} from './setup.ts';
import { isSameFile } from './tokenizers.ts';

/** Appends files, leaving out repeats and numbering those that share a name. */
export function appended(refs: readonly FileRef[], added: readonly FileRef[]): FileRef[] {
  const named = new Map(refs.map((ref) => [ref.name, ref]));
  const all = [...refs];
  for (const ref of added) {
    let { name } = ref;
    for (let n = 2; named.has(name) && named.get(name)?.file !== ref.file; n++)
      name = ref.name.replace(/(\.[^./]*)?$/, ` (${n})$1`);
    if (!named.has(name)) named.set(name, all[all.push({ ...ref, name }) - 1]);
  }
  return all;
}

/** Without what it had for its last role. */
export function bare({ isGuess: _, isBorrowed: __, ...ref }: FileRef): FileRef {
  return unpaired(ref);
}

/** Without what only an output has. */
export function asGold({ labelMap: _, system: __, run: ___, ...ref }: FileRef): FileRef {
  return bare(ref);
}

export function withOutputs(setup: Setup, added: readonly FileRef[]): Setup {
  return { ...setup, systems: appended(setup.systems, added.map(bare)) };
}

/** Gold files of one content and two names are two data sets. */
export function withDatasetIds(golds: readonly FileRef[]): FileRef[] {
  const ids = new Set<string>();
  return golds.map((gold) => {
    let id = datasetId(gold);
    for (let n = 2; ids.has(id); n++) id = `${gold.file}-${n}`;
    ids.add(id);
    return id === datasetId(gold) ? gold : { ...gold, dataset: id };
  });
}

/** Files by their text. One whose text could not be read is by itself. */
export function groupByText(refs: readonly FileRef[], describe: Describe): FileRef[][] {
  const groups: FileRef[][] = [];
  const index = new PrefixIndex<FileRef[]>();
  for (const same of groupBy(refs, (ref) => describe(ref).opening || ref)) {
    const { opening } = describe(same[0]);
    const [group] = index.matching(opening);
    if (group) group.push(...same);
    else index.add(opening, groups[groups.push(same) - 1]);
  }
  return groups;
}

/** Of the files of one text, those that are most like gold. Raw text lies beside many a treebank. */
export function likeliestGold(
  same: readonly FileRef[],
  describe: Describe,
  hint: (ref: FileRef) => number = () => 0,
): FileRef[] {
  const scores = same.map(
    (ref) => goldness(ref.name) + hint(ref) - (isPlainText(describe(ref).format) ? 0.5 : 0),
  );
  const best = Math.max(...scores);
  return same.filter((_, i) => scores[i] === best);
}

/** In a folder, only a file that has words can be gold. */
export function mayBeGold(all: readonly FileRef[], describe: Describe): FileRef[] {
  const refs = all.filter((ref) => !isTokenizer(ref, describe));
  const kinds = new Set(
    refs.filter((ref) => describe(ref).opening && !isSideFile(ref.name)).map(extensionOf),
  );
  const hasWords = (ref: FileRef): boolean => !!describe(ref).opening || kinds.has(extensionOf(ref));
  const found = refs.filter((ref) => isLoose(ref) || (!isSideFile(ref.name) && hasWords(ref)));
  return found.length > 0 ? found : refs;
}

/** Adds what the user gave as gold. Outputs and other files that came with it are told from it by their names. */
export function withGoldFiles(setup: Setup, added: readonly FileRef[], describe: Describe): Setup {
  const golds = groupByText(mayBeGold(added, describe), describe).flatMap((same) =>
    // Files that hold a prediction beside their gold all have the same gold.
    likeliestGold(same, describe).filter((ref, i) => i === 0 || !describe(ref).holdsBothSides),
  );
  // Beside a folder that is called gold, outputs of other texts are not.
  const inFolder = golds.filter(({ name }) => liesInGoldFolder(name));
  const chosen = (inFolder.length > 0 ? inFolder : golds).sort(byName);
  const all = withDatasetIds(appended(goldsOf(setup), chosen.map(bare)));
  return withOutputs(
    withGolds(setup, all),
    added.filter((ref) => !chosen.includes(ref)),
  );
}

const unnumbered = ({ name }: FileRef): string => name.replace(/ \(\d+\)(?=(\.[^./]*)?$)/, '');

/** Makes an output gold, and the gold that it was scored against an output. */
export function withSwapped(setup: Setup, output: FileRef): Setup {
  const old = goldFor(setup, output);
  const gold = asGold(output);
  // Gold needs no number to tell it from an output of its name, and those outputs are numbered anew.
  const name = unnumbered(output);
  if (fileRefsOf(setup).some((ref) => ref.name === name && (ref === old || setup.systems.includes(ref))))
    gold.name = name;
  const isOutputToo = setup.systems.some(
    (ref) => ref !== output && ref.file === old?.file && ref.name === old.name,
  );
  const systems = setup.systems.flatMap((ref) =>
    ref !== output ? ref : old && !isOutputToo ? bare(old) : [],
  );
  const golds = old ? goldsOf(setup).map((ref) => (ref === old ? gold : ref)) : [...goldsOf(setup), gold];
  const renumbered = systems.map((ref) => (unnumbered(ref) === gold.name ? { ...ref, name } : ref));
  return withGolds({ ...setup, systems: appended([], renumbered) }, withDatasetIds(golds));
}

export function withFilesChanged<T extends Setup>(setup: T, change: (ref: FileRef) => FileRef): T {
  return withGolds({ ...setup, systems: setup.systems.map(change) }, goldsOf(setup).map(change));
}

export function withFileReplaced(setup: Setup, old: FileRef, changed: FileRef): Setup {
  const another = (ref: FileRef): FileRef =>
    isSameFile(ref, old) ? { ...changed, dataset: ref.dataset } : ref;
  return withFilesChanged(setup, (ref) => (ref === old ? changed : another(ref)));
}

/** Gives one system a label map, or none. A map that all outputs shared stays with the others. */
export function withLabelMap(setup: Setup, system: FileRef, map: LabelMap | undefined): Setup {
  const { labelMap: shared, ...options } = setup.options;
  const index = setup.systems.findIndex((each) => each.name === system.name && each.file === system.file);
  const systems = setup.systems.map((ref, i) => ({
    ...ref,
    labelMap: i === index ? map : (ref.labelMap ?? shared),
  }));
  return { ...setup, systems, options };
}

/** One map for all outputs, those to come too, in place of their own. */
export function withSharedLabelMap(setup: Setup, labelMap: LabelMap | undefined): Setup {
  const systems = setup.systems.map(({ labelMap: _, ...ref }) => ref);
  return { ...setup, systems, options: { ...setup.options, labelMap } };
}

/** Gives outputs the names of system and run that the user gave the same files before. */
export function withNamesOf(setup: Setup, { systems: earlier }: Setup): Setup {
  const systems = setup.systems.map((ref) => {
    const { system, run } = earlier.find(({ file, name }) => file === ref.file && name === ref.name) ?? ref;
    return system === undefined || ref.system !== undefined ? ref : { ...ref, system, run };
  });
  return { ...setup, systems };
}

export function renamed<T extends Pick<FileRef, 'name' | 'extension'>>(named: T, name: string): T {
  return { ...named, name, extension: extensionOf(named) };
}

/** Renames a file. Where a setup has the same content twice, only the use under the old name is meant. */
export function withFileRenamed<T extends Setup>(setup: T, old: FileRef, name: string): T {
  const uses = fileRefsOf(setup).filter(({ file }) => file === old.file);
  const meant = uses.filter((ref) => ref.name !== name && (uses.length === 1 || ref.name === old.name));
  if (meant.length === 0) return setup;
  return withFilesChanged(setup, (ref) => (meant.includes(ref) ? renamed(ref, name) : ref));
}

export function withoutFiles<T extends Setup>(setup: T, isGone: (ref: FileRef) => boolean): T {
  if (!fileRefsOf(setup).some(isGone)) return setup;
  const kept = (refs: FileRef[]): FileRef[] => refs.filter((ref) => !isGone(ref));
  return withGolds({ ...setup, systems: kept(setup.systems) }, kept(goldsOf(setup)));
}
