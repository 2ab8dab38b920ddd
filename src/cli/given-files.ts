import { readdirSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import type { GivenFile } from '../engine/experiment/file-tasks.ts';
import { emptyFolders, NO_FILES } from '../engine/input/archives/data-entries.ts';
import { isBinary, TELLING_BYTES } from '../engine/input/archives/packed-paths.ts';
import { Folder } from '../engine/input/archives/unpack.ts';
import type { ReadOptions } from '../engine/input/read-options.ts';
import { sharedDepth } from '../engine/primitives/file-names.ts';
import { ProblemLog } from '../engine/problems/problem-log.ts';
import { attempt } from '../engine/problems/refusal.ts';
import { explained, readBytes, readInto, sizeOf } from './read-file.ts';
import type { Scratch } from './scratch.ts';
import { CommandError } from './usage.ts';

/** So many of the folders above all arguments are kept in a path: they may name the system and the run. */
const KEPT_FOLDERS = 2;

export interface GivenFiles {
  files: GivenFile<string>[];
  /** A name as a path that the user can open. */
  pathOf(name: string): string;
}

/** The data files below a folder, with its broken links, and a stand-in for each empty folder. */
function namesIn(folder: string): string[] {
  const paths = explained(folder, () => readdirSync(folder, { recursive: true, encoding: 'utf8' })).map(
    (name) => name.replaceAll('\\', '/') + (isFolder(join(folder, name)) ? '/' : ''),
  );
  const files = [...paths.filter((path) => !path.endsWith('/')), ...emptyFolders(paths)].map((name) => ({
    name,
  }));
  const listed = attempt(() => new Folder(files, new ProblemLog('system')).entries);
  if (!listed.ok)
    throw new CommandError(`${folder}: ${listed.notices[0].message} ${listed.notices[0].remedy}`);
  return listed.value.length > 0 ? listed.value.map(({ name }) => name) : [NO_FILES];
}

const isFolder = (path: string): boolean =>
  explained(path, () => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false);

/** Where the content of a file in a folder lies. Of one that cannot be an output, only the start is kept. */
function contentAt(path: string, scratch: Scratch): string {
  const bytes = sizeOf(path) > 0 ? readInto(new Uint8Array(TELLING_BYTES), path) : new Uint8Array();
  return bytes.length === 0 || isBinary({ name: path, bytes }) ? scratch.keep(bytes) : path;
}

/** The files that arguments name, or hold if they are folders. A pipe's content is put in `scratch`. */
export function givenFiles(args: readonly string[], reading: ReadOptions, scratch: Scratch): GivenFiles {
  const paths = args.map((arg) => resolve(arg).split(sep));
  const cut = Math.max(1, sharedDepth(paths.map((parts) => parts.slice(0, -1))) - KEPT_FOLDERS);
  const files = args.flatMap((arg, i): GivenFile<string>[] => {
    const parts = paths[i].slice(cut);
    const given = { ...reading, name: parts.join('/'), above: parts.length - 1 };
    if (!isFolder(arg))
      return [{ ...given, isLoose: true, content: sizeOf(arg) > 0 ? arg : scratch.keep(readBytes(arg)) }];
    return namesIn(arg).map((name) => ({
      ...given,
      name: `${given.name}/${name}`,
      isLoose: false,
      content: contentAt(join(arg, name), scratch),
    }));
  });
  const root = paths[0].slice(0, cut).join(sep) + sep;
  return {
    files,
    pathOf: (name) => (isAbsolute(args[0]) ? join(root, name) : relative('', join(root, name))),
  };
}
