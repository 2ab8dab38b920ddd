import { baseName } from '../../primitives/file-names.ts';
import { ProblemLog } from '../../problems/problem-log.ts';
import { NKJP } from './data-entries.ts';
import { type PlainFile, unpack } from './unpack.ts';

/** The files that one given file holds, each under its path. An archive counts as a folder of its name. */
export function* filesUnderPaths(file: PlainFile, log: ProblemLog): Generator<PlainFile> {
  const folder = file.name.replace(/\.(zip|tgz|tar(\.gz)?)$/i, '');
  const own = baseName(folder);
  for (const inner of unpack(file, log)) {
    const isInArchive = log.locate(1).part !== undefined;
    // An archive is often named after the one folder or file in it.
    const isNamesake =
      inner.name === own || inner.name.startsWith(`${own}/`) || inner.name.startsWith(`${own}.`);
    const above = isNamesake ? folder.slice(0, -own.length) : `${folder}/`;
    yield isInArchive ? { ...inner, name: above + inner.name } : inner;
  }
}

/** An NKJP corpus has a folder for each text. This gives the corpus's folder, or else the path itself. */
export function corpusPathOf(path: string): string {
  return (NKJP.test(path) && path.split('/').slice(0, -2).join('/')) || path;
}
