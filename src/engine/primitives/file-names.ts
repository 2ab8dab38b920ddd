/** A title as part of a file name that every system accepts. */
export function slugOf(title: string, fallback: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [fallback];
  return [...words.join('-')].slice(0, 60).join('');
}

/** The last part of a path. */
export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** Puts "doc2" before "doc10", the same in every locale. */
export function sortKey(name: string): string {
  return name.replace(/\d+/g, (digits) => digits.padStart(12, '0'));
}

/** Without `.`, `..` and slashes that are not needed. */
export function normalizedPath(path: string): string {
  const parts: string[] = [];
  for (const part of path.split('/'))
    if (part === '..' && parts.length > 0) parts.pop();
    else if (part !== '.' && part !== '') parts.push(part);
  return parts.join('/');
}

/** How many parts all these paths have in common at their start. */
export function sharedDepth(paths: readonly string[][]): number {
  const [first = []] = paths;
  return [...first, null].findIndex(
    (part, depth) => part === null || paths.some((path) => path[depth] !== part),
  );
}
