import type { Role } from '../problems/notice.ts';
import type { LabelMap } from '../scoring/labels/label-map.ts';
import { extensionOf, fileRefsOf, type FileRef, type Setup } from './setup.ts';

const GOLD_WORDS: Record<string, number> = {
  gold: 4,
  goldstandard: 4,
  ref: 3,
  reference: 3,
  truth: 3,
  expected: 3,
  key: 2,
  manual: 2,
  ud: 1,
  test: 1,
  dev: 1,
};
const SYSTEM_WORDS =
  /^(sys|systems?|pred|preds|predicted|predictions?|out|outputs?|hyp|hypothesis|parsed|tagged|auto|results?|submission|baseline|model)$/;

/** Above 0 for a name that suggests gold, below for one that suggests a system. */
function goldness(path: string): number {
  const words = path
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z]+/);
  // In "gold-tokens", gold describes a system's input.
  const own = words.filter((word, i) => !(word === 'gold' && /^(tok|seg|sent)/.test(words[i + 1] ?? '')));
  const score = Math.max(0, ...own.map((word) => (Object.hasOwn(GOLD_WORDS, word) ? GOLD_WORDS[word] : 0)));
  return score - (words.some((word) => SYSTEM_WORDS.test(word)) ? 3 : 0);
}

export function isNamedAsGold({ name }: FileRef): boolean {
  return goldness(name) >= 3;
}

/** Appends systems, leaving out repeats and numbering those that share a name. */
function withSystems(setup: Setup, added: FileRef[]): Setup {
  const systems = [...setup.systems];
  for (const ref of added) {
    if (systems.some(({ file, name }) => file === ref.file && name === ref.name)) continue;
    let { name } = ref;
    for (let n = 2; systems.some((system) => system.name === name); n++)
      name = ref.name.replace(/(\.[^./]*)?$/, ` (${n})$1`);
    systems.push({ ...ref, name });
  }
  return { ...setup, systems };
}

/** Gives new files their roles: the stated one, or else the one that their names suggest. */
export function withFiles(setup: Setup, added: FileRef[], role?: Role): Setup {
  if (added.length === 0 || role === 'system') return withSystems(setup, added);
  const gold = added.reduce((best, ref) => (goldness(ref.name) > goldness(best.name) ? ref : best));
  const others = added.filter((ref) => ref !== gold);
  const score = goldness(gold.name);
  const takesGold = role === 'gold' || (setup.gold ? isNamedAsGold(gold) : others.length > 0 || score >= 0);
  if (!takesGold) return withSystems(setup, added);
  // A new gold that comes with systems of its own starts afresh.
  return withSystems(
    { ...setup, gold, systems: others.length > 0 && setup.gold ? [] : setup.systems },
    others,
  );
}

/** A file that holds gold and a prediction is both sides, if nothing else is there. */
export function withBothSides(setup: Setup, ref: FileRef): Setup {
  return fileRefsOf(setup).length === 1 ? { ...setup, gold: ref, systems: [{ ...ref }] } : setup;
}

/** Makes a system the gold file, and the gold file a system. */
export function withSwapped(setup: Setup, index: number): Setup {
  const systems = setup.gold ? setup.systems.with(index, setup.gold) : setup.systems.toSpliced(index, 1);
  const { labelMap: _, ...gold } = setup.systems[index];
  return { ...setup, gold, systems };
}

export function withFileReplaced(setup: Setup, old: FileRef, changed: FileRef): Setup {
  const replaced = (ref: FileRef): FileRef => (ref === old ? changed : ref);
  return { ...setup, gold: setup.gold && replaced(setup.gold), systems: setup.systems.map(replaced) };
}

/** Gives one system a label map, or none. A map that the whole run shared stays with the others. */
export function withLabelMap(setup: Setup, system: FileRef, map: LabelMap | undefined): Setup {
  const { labelMap: shared, ...options } = setup.options;
  const index = setup.systems.findIndex((each) => each.name === system.name && each.file === system.file);
  const systems = setup.systems.map((ref, i) => ({
    ...ref,
    labelMap: i === index ? map : (ref.labelMap ?? shared),
  }));
  return { ...setup, systems, options };
}

export function renamed<T extends Pick<FileRef, 'name' | 'extension'>>(named: T, name: string): T {
  return { ...named, name, extension: extensionOf(named) };
}

/** Renames a file. Where a setup has the same content twice, only the use under the old name is meant. */
export function withFileRenamed<T extends Setup>(setup: T, old: FileRef, name: string): T {
  const uses = fileRefsOf(setup).filter(({ file }) => file === old.file);
  const meant = uses.filter((ref) => ref.name !== name && (uses.length === 1 || ref.name === old.name));
  if (meant.length === 0) return setup;
  const change = (ref: FileRef): FileRef => (meant.includes(ref) ? renamed(ref, name) : ref);
  return { ...setup, gold: setup.gold && change(setup.gold), systems: setup.systems.map(change) };
}

export function withoutFiles(setup: Setup, isGone: (ref: FileRef) => boolean): Setup {
  if (!fileRefsOf(setup).some(isGone)) return setup;
  const gold = setup.gold && isGone(setup.gold) ? null : setup.gold;
  return { ...setup, gold, systems: setup.systems.filter((ref) => !isGone(ref)) };
}
