import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import type { GivenFile } from '../engine/experiment/compare-files.ts';
import { Folder } from '../engine/input/archives/unpack.ts';
import type { ReadOptions } from '../engine/input/read-options.ts';
import { ProblemLog } from '../engine/problems/problem-log.ts';
import { attempt } from '../engine/problems/refusal.ts';
import { readBytes, sizeOf, sourceAt } from './read-file.ts';
import { Scratch } from './scratch.ts';
import { CommandError } from './usage.ts';
/** So many of the folders above all arguments are kept in a path: they may name the system and the run. */
const KEPT_FOLDERS = 2;

export interface GivenFiles {
  files: GivenFile<string>[];
  /** A name as a path that the user can open. */
  pathOf(name: string): string;
}

/** The files that arguments name, or hold if they are folders. A pipe's content is put in `scratch`. */
export function givenFiles(args: readonly string[], reading: ReadOptions, scratch: Scratch): GivenFiles {
  const paths = args.map((arg) => resolve(arg).split(sep));
  let shared = 0;
  while (paths.every((parts) => shared < parts.length - 1 && parts[shared] === paths[0][shared])) shared++;
  const cut = Math.max(1, shared - KEPT_FOLDERS);
  const files = args.flatMap((arg, i): GivenFile<string>[] => {
    const parts = paths[i].slice(cut);
    const given = { ...reading, name: parts.join('/'), above: parts.length - 1 };
    const { content } = sourceAt(arg);
    if (!Array.isArray(content))
      return [{ ...given, isLoose: true, content: sizeOf(arg) > 0 ? arg : scratch.keep(readBytes(arg)) }];
    const listed = attempt(() => new Folder(content, new ProblemLog('system')).entries);
    if (!listed.ok)
      throw new CommandError(`${arg}: ${listed.notices[0].message} ${listed.notices[0].remedy}`);
    return listed.value.map(({ name }) => ({
      ...given,
      name: `${given.name}/${name}`,
      isLoose: false,
      content: join(arg, name),
    }));
  });
  const root = paths[0].slice(0, cut).join(sep) + sep;
  return {
    files,
    pathOf: (name) => (isAbsolute(args[0]) ? join(root, name) : relative('', join(root, name))),
  };
}
