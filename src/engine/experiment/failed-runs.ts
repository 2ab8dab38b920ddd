import { groupBy } from '../primitives/group-by.ts';
import { type OutputName, RUN, withoutRun } from './name-outputs.ts';
import { foldersIn, isGoldFolder, isSideFolder } from './path-names.ts';

/** A file that is no output, in a folder that may be that of a run. */
export interface Stray {
  name: string;
  /** As in `OutputPath`, for a file that a command's argument holds. */
  above?: number;
}

/** Each folder that leads to a file, from the outermost, with its slash. */
function foldersOf(path: string): string[] {
  return Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index + 1));
}

const runIn = (part: string): string => part.match(RUN)?.join('/') ?? '';

/**
 * The runs that left no output: a folder without one that stands where its neighbours have theirs, or that was named as
 * a system. Each is named as its neighbours are.
 */
export function failedRuns(
  outputs: readonly (OutputName & { name: string })[],
  strays: readonly Stray[],
): OutputName[] {
  const filled = new Set(outputs.flatMap(({ name }) => foldersOf(name)));
  const likeNeighbours = (folder: string): OutputName[] => {
    const parent = folder.replace(/[^/]*\/$/, '');
    const own = folder.slice(parent.length, -1);
    const neighbours = outputs.flatMap(({ name, system, run }) => {
      const part = name.startsWith(parent) ? foldersIn(name.slice(parent.length)).at(0) : undefined;
      if (part === undefined || !runIn(part) !== !runIn(own)) return [];
      return { system, rest: withoutRun(part), run: runIn(own) && run.replace(runIn(part), runIn(own)) };
    });
    const rest = withoutRun(own);
    const ofSystem = neighbours.filter((each) => each.rest === rest);
    if (ofSystem.length > 0 || isSideFolder(own) || isGoldFolder(own)) return ofSystem;
    return neighbours.flatMap(({ system, run, rest: other }) => {
      const parts = system.split('/');
      return rest && parts.includes(other)
        ? { system: [...parts.slice(0, parts.indexOf(other)), rest].join('/'), run }
        : [];
    });
  };
  const places = strays.map(({ name, above = -1 }) => ({
    empty: foldersOf(name).find((folder) => !filled.has(folder)),
    given: foldersOf(name)[above],
  }));
  return groupBy(places, (place) => JSON.stringify(place)).flatMap(([{ empty, given }]) => {
    const like = empty ? likeNeighbours(empty) : [];
    if (like.length > 0 || !given || filled.has(given)) return like;
    const system = foldersIn(given).at(-1) ?? '';
    return isSideFolder(system) || isGoldFolder(system) ? [] : { system, run: '' };
  });
}
