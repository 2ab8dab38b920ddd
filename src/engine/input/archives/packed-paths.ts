import { ProblemLog } from '../../problems/problem-log.ts';
import { NKJP } from './data-entries.ts';
import { pathInArchive, unpack, type PlainFile } from './unpack.ts';

/** The files that one given file holds, each under its path. */
export function* filesUnderPaths(file: PlainFile, log: ProblemLog): Generator<PlainFile> {
  for (const inner of unpack(file, log, true))
    yield log.locate(1).part === undefined ? inner : { ...inner, name: pathInArchive(file.name, inner.name) };
}

/** An NKJP corpus has a folder for each text. This gives the corpus's folder, or else the path itself. */
export function corpusPathOf(path: string): string {
  return (NKJP.test(path) && path.split('/').slice(0, -2).join('/')) || path;
}
