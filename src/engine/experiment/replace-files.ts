import { NO_FILES } from '../input/archives/data-entries.ts';
import { groupBy } from '../primitives/group-by.ts';
import type { Role } from '../problems/notice.ts';
import { missingPaths } from './experiment.ts';
import { isLoose } from './guess-gold.ts';
import { withoutRun } from './name-outputs.ts';
import { folderOf, goldness } from './path-names.ts';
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
  // A folder such as seed4 belongs beside other runs.
  const runFolders = setup.systems.flatMap(({ name }) => {
    const parts = name.split('/');
    const at = parts.findIndex((part) => withoutRun(part) === '');
    return at < 0
      ? []
      : parts
          .slice(0, at)
          .map((part) => `${part}/`)
          .join('');
  });
  return groupBy(drop.files, ({ name }) => name.split('/')[0]).flatMap((files) => {
    const names = files.map(({ name }) => name);
    if (names.some((name) => known.has(name) || missing.includes(name))) return files;
    const above = (paths: Iterable<string>): string[] => [
      ...new Set(
        [...paths].flatMap((path) =>
          names.flatMap((name) => (path.endsWith(`/${name}`) ? path.slice(0, -name.length) : [])),
        ),
      ),
    ];
    const isRun = !isLoose(files[0]) && withoutRun(names[0].split('/')[0]) === '';
    const [prefixes = []] = [
      above(wanted),
      above(known.keys()),
      isRun ? [...new Set(runFolders)] : [],
    ].filter(({ length }) => length > 0);
    if (prefixes.length === 1) return files.map((ref) => ({ ...ref, name: prefixes[0] + ref.name }));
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

/** The file on the page whose place this one takes. Gold and outputs are often all called as their treebank, which then tells nothing. */
function placeOf(setup: Setup, drop: Drop, { name, file }: FileRef): FileRef | undefined {
  const namesakes = rivalsOf(setup, drop).filter((ref) => ref.name === name);
  const sure =
    namesakes.find((ref) => ref.file === file && setup.systems.length > 0) ??
    namesakes.find((ref) => drop.refused.includes(ref));
  if (sure || name.includes('/') || drop.role === 'gold') return sure ?? namesakes.at(0);
  const [gold, output] = [goldsOf(setup), setup.systems].map((refs) => refs.find((ref) => ref.name === name));
  if (!gold) return output;
  return !output && namesakes.includes(gold) && (setup.systems.length > 0 || goldness(name) >= 3)
    ? gold
    : undefined;
}

/** Gives the setup with its files replaced, the files that took a place with new content, and those that found none. */
export function withReplacements(
  setup: Setup,
  drop: Drop,
): { setup: Setup; replaced: FileRef[]; added: FileRef[] } {
  const files = fileRefsOf(setup).length > 0 ? rebased(setup, drop) : [...drop.files];
  const places = new Map<FileRef, FileRef>();
  for (const [file, twin] of groupBy(files, ({ name }) => name)) {
    const old = twin ? undefined : placeOf(setup, drop, file);
    if (old) places.set(old, file);
  }
  const placed = new Set(places.values());
  const changed = withFilesChanged(setup, (old) => {
    const file = places.get(old);
    if (!file || file.file === old.file) return old;
    const { system, run, labelMap, isGuess, isPinned, dataset, leftOut } = old;
    const own = Object.entries({
      system,
      run,
      labelMap,
      isGuess,
      ...(isPinned && { isPinned, dataset, leftOut }),
    });
    return { ...file, ...Object.fromEntries(own.filter(([, value]) => value !== undefined)) };
  });
  const isFilled = ({ name }: FileRef): boolean =>
    name.endsWith(NO_FILES) && files.some((ref) => ref.name !== name && ref.name.startsWith(folderOf(name)));
  return {
    setup: withoutFiles(changed, isFilled),
    replaced: [...places].flatMap(([old, file]) => (old.file === file.file ? [] : file)),
    added: files.filter((file) => !placed.has(file)),
  };
}
