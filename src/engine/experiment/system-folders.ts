import { baseName } from '../primitives/file-names.ts';

/** For each path, the folders that set it apart from the others, or else the one that it lies in. */
function ownFolders(paths: string[]): string[] {
  const all = paths.map((path) => path.split('/').slice(0, -1));
  return all.map((folders) => {
    const own = folders.filter((folder, depth) => all.some((other) => other[depth] !== folder));
    return (own.length > 0 ? own : folders.slice(-1)).join('-');
  });
}

/**
 * A shared task keeps a folder for each system, with a file for each test set. Read as one corpus, such a
 * folder scores badly against one gold. This keeps only the files named like the gold, each under its
 * folder's name. Null if the folders are not of that kind.
 */
export function outputsFor<Content extends { size: number }>(
  gold: { name: string; size: number },
  files: { name: string; blob: Content }[],
): typeof files | null {
  const wanted = baseName(gold.name);
  const outputs = files
    .filter(({ name }) => name.endsWith(`/${wanted}`))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  // A folder that holds the gold itself has its systems under other names.
  if (outputs.length === 0 || outputs.some(({ blob }) => blob.size === gold.size)) return null;
  const extension = /\.\w+$/.exec(wanted)?.[0] ?? '';
  const names = ownFolders(outputs.map(({ name }) => name));
  return [
    ...outputs.map(({ blob }, i) => ({ name: names[i] + extension, blob })),
    ...files.filter(({ name }) => !name.includes('/')),
  ];
}
