import { sortKey } from '../../primitives/file-names.ts';
import { withoutModelFiles } from '../tokenizer-files.ts';

const HIDDEN = /(^|\/)(\.[^/.]|__MACOSX\/|Thumbs\.db$|desktop\.ini$)/i;
const PAPERWORK =
  /(^|\/)((readme|licen[cs]e|copying|contributing|changelog|notes)(\.(txt|md|rst|html|pdf))?|stats\.xml|eval\.log)$/i;
export const NKJP = /(^|\/)ann_morphosyntax\.xml(\.gz)?$/;

/** The entries of a zip or folder that can hold annotation, in the order of their names. */
export function dataEntries<T extends { name: string }>(entries: readonly T[]): T[] {
  const visible = entries.filter(({ name }) => !HIDDEN.test(name) && !PAPERWORK.test(name));
  // An NKJP text comes with headers and other layers of annotation, each in a file of its own.
  const wanted = visible.some(({ name }) => NKJP.test(name))
    ? visible.filter(({ name }) => NKJP.test(name))
    : withoutModelFiles(visible);
  return wanted.sort((a, b) => (sortKey(a.name) < sortKey(b.name) ? -1 : 1));
}

/** The name of an empty file that stands for an empty folder, which may be that of a failed run. */
export const NO_FILES = '(empty folder)';

/** Of paths in which a folder ends in a slash, a stand-in for each innermost folder that holds no data. */
export function emptyFolders(paths: readonly string[]): string[] {
  const visible = dataEntries(paths.map((name) => ({ name }))).map(({ name }) => name);
  const filled = new Set(visible.map((path) => path.replace(/[^/]+\/?$/, '')));
  return visible.flatMap((path) => (path.endsWith('/') && !filled.has(path) ? path + NO_FILES : []));
}
