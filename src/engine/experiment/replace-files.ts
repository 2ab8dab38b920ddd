import { NO_FILES } from '../input/archives/data-entries.ts';
import { prefixesMatch } from '../input/prefix-match.ts';
import { groupBy } from '../primitives/group-by.ts';
import type { Role } from '../problems/notice.ts';
import { missingPaths } from './experiment.ts';
import { withoutRun } from './name-outputs.ts';
import type { Describe } from './pairing.ts';
import { areVersions, folderOf, isLoose, isNamedAsGold, stemOf } from './path-names.ts';
import { withFilesChanged, withoutFiles } from './roles.ts';
import { type FileRef, fileRefsOf, goldsOf, type Setup } from './setup.ts';

/** A file that is dropped again takes the place of the one with its path, and a missing output takes its own. */

export interface Drop {
  files: readonly FileRef[];
  /** The slot that they were put on, if any. */
  role?: Role;
  /** The files on the page that could not be read or scored. */
  refused: readonly FileRef[];
}

/** What the user may have meant by a drop: that it replaces what has this path. */
export interface Replacement {
  path: string;
  drop: Drop;
}

const topOf = ({ name }: FileRef): string => name.split('/')[0];

/** The folders that lead to a dropped file in a path that ends as its own does. */
const leadingTo = ({ name }: FileRef, path: string): string[] =>
  path.endsWith(`/${name}`) ? [path.slice(0, -name.length)] : [];

const inFolder = (prefix: string, files: readonly FileRef[]): FileRef[] =>
  files.map((ref) => ({ ...ref, name: prefix + ref.name }));

/** A folder such as seed4 belongs beside other runs: in one of these folders. */
function besideRuns({ systems }: Setup, file: FileRef): string[] {
  if (isLoose(file) || withoutRun(topOf(file)) !== '') return [];
  return systems.flatMap(({ name }) => {
    const parts = name.split('/');
    const at = parts.findIndex((part) => withoutRun(part) === '');
    return at < 0 ? [] : [...parts.slice(0, at), ''].join('/');
  });
}

function rivalsOf(setup: Setup, { role }: Drop): FileRef[] {
  const golds = goldsOf(setup).filter(({ isBorrowed }) => !isBorrowed);
  return role === 'gold' ? golds : role === 'system' ? setup.systems : [...golds, ...setup.systems];
}

/** Gives each dropped folder or file the path that it has on the page, where only one fits. */
function rebased(setup: Setup, drop: Drop): FileRef[] {
  const present = rivalsOf(setup, drop);
  const missing = drop.role === 'gold' ? [] : missingPaths(setup);
  const wanted = [...missing, ...drop.refused.filter((ref) => present.includes(ref)).map(({ name }) => name)];
  const known = new Map(present.map(({ name, file }) => [name, file]));
  // While one side is lacking, a single file of the same name is more likely that side than a new version.
  const isHalf = !drop.role && (setup.systems.length === 0 || setup.systems.length === present.length);
  return groupBy(drop.files, topOf).flatMap((files) => {
    const names = files.map(({ name }) => name);
    if (names.some((name) => known.has(name) || missing.includes(name))) return files;
    const above = (paths: Iterable<string>): string[] => [
      ...new Set([...paths].flatMap((path) => files.flatMap((ref) => leadingTo(ref, path)))),
    ];
    // A file of the folder that has not changed shows which of several it is.
    const unchanged = present.filter(({ file }) => files.some((ref) => ref.file === file && !isLoose(ref)));
    const [prefixes = []] = [
      above(wanted),
      above(unchanged.map(({ name }) => name)),
      isLoose(files[0]) && isHalf ? [] : above(known.keys()),
      [...new Set(besideRuns(setup, files[0]))],
    ].filter(({ length }) => length > 0);
    if (prefixes.length === 1) return inFolder(prefixes[0], files);
    // More of its folder came with it. A file that is the same, or was missing, shows how much.
    for (const { name, file } of files)
      for (let at = name.indexOf('/') + 1; name.includes('/', at) && at > 0; at = name.indexOf('/', at) + 1)
        if (known.get(name.slice(at)) === file || missing.includes(name.slice(at)))
          return files.map((ref) =>
            ref.name.startsWith(name.slice(0, at)) ? { ...ref, name: ref.name.slice(at) } : ref,
          );
    return files;
  });
}

/** The gold of which a file may be a new version, by its text and its name. */
function earlierGold(setup: Setup, drop: Drop, file: FileRef, describe: Describe): FileRef | undefined {
  if (drop.role || !isLoose(file)) return undefined;
  return rivalsOf(setup, { ...drop, role: 'gold' }).find((gold) => {
    const { opening } = describe(gold);
    return (
      (areVersions(gold.name, file.name) || (drop.refused.includes(gold) && isNamedAsGold(file.name))) &&
      (!opening || prefixesMatch(opening, describe(file).opening))
    );
  });
}

/** The same, where the file can hardly be an output. */
function mendedGold(setup: Setup, drop: Drop, file: FileRef, describe: Describe): FileRef | undefined {
  const gold = earlierGold(setup, drop, file, describe);
  const hasRival = [...setup.systems, ...drop.files].some(
    ({ name }) => name !== file.name && areVersions(name, file.name),
  );
  if (!gold || hasRival || stemOf(gold.name) === stemOf(file.name)) return undefined;
  return drop.refused.includes(gold) || isNamedAsGold(file.name) || /fixed|corrected/i.test(file.name)
    ? gold
    : undefined;
}

/** The file on the page whose place this one takes. Gold and outputs are often all called as their treebank, which then tells nothing. */
function placeOf(setup: Setup, drop: Drop, { name, file }: FileRef): FileRef | undefined {
  const namesakes = rivalsOf(setup, drop).filter((ref) => ref.name === name);
  const sure =
    namesakes.find((ref) => ref.file === file && setup.systems.length > 0) ??
    namesakes.find((ref) => drop.refused.includes(ref));
  if (sure || !isLoose({ name }) || drop.role === 'gold') return sure ?? namesakes.at(0);
  const [gold, output] = [goldsOf(setup), setup.systems].map((refs) => refs.find((ref) => ref.name === name));
  if (!gold) return output;
  return !output && namesakes.includes(gold) && (setup.systems.length > 0 || isNamedAsGold(name))
    ? gold
    : undefined;
}

/** Gives the setup with its files replaced, the files that gave way to new content, and those that found none. */
export function withReplacements(
  setup: Setup,
  drop: Drop,
  describe: Describe,
): { setup: Setup; replaced: FileRef[]; added: FileRef[] } {
  const files = fileRefsOf(setup).length > 0 ? rebased(setup, drop) : [...drop.files];
  const places = new Map<FileRef, FileRef>();
  for (const [file, twin] of groupBy(files, ({ name }) => name)) {
    const old = twin ? undefined : (placeOf(setup, drop, file) ?? mendedGold(setup, drop, file, describe));
    if (old) places.set(old, file);
  }
  const placed = new Set(places.values());
  const changed = withFilesChanged(setup, (old) => {
    const file = places.get(old);
    if (!file || file.file === old.file) return old;
    const { system, run, labelMap, isGuess, isPinned, dataset, leftOut } = old;
    return { ...file, system, run, labelMap, isGuess, ...(isPinned && { isPinned, dataset, leftOut }) };
  });
  const isFilled = ({ name }: FileRef): boolean =>
    name.endsWith(NO_FILES) && files.some((ref) => ref.name !== name && ref.name.startsWith(folderOf(name)));
  return {
    setup: withoutFiles(changed, isFilled),
    replaced: [...places].flatMap(([old, file]) => (old.file === file.file ? [] : old)),
    added: files.filter((file) => !placed.has(file)),
  };
}

/** What one dropped file or folder may be a new version or a further run of, if its path fits several places and so it has taken none. */
export function possibleReplacements(setup: Setup, drop: Drop, describe: Describe): Replacement[] {
  const [first, ...others] = drop.files;
  const isOneThing = others.every((ref) => !isLoose(ref) && topOf(ref) === topOf(first));
  if (!isOneThing || drop.role === 'gold' || setup.systems.length === 0) return [];
  if (missingPaths(setup).includes(first.name)) return [];
  const gold = earlierGold(setup, drop, first, describe);
  const prefixes = rivalsOf(setup, drop).flatMap((old) =>
    old === gold ? [] : drop.files.flatMap((ref) => leadingTo(ref, old.name)),
  );
  return [
    ...(gold ? [{ path: gold.name, drop: { ...drop, role: 'gold' as const } }] : []),
    ...[...new Set([...prefixes, ...besideRuns(setup, first).filter(Boolean)])].sort().map((prefix) => ({
      path: prefix + topOf(first),
      drop: { ...drop, files: inFolder(prefix, drop.files) },
    })),
  ];
}
