import { folderOf, isSideFile } from '../../engine/experiment/path-names.ts';
import { PARTICIPANT_PACK } from '../../engine/library/manifests.ts';
import { baseName } from '../../engine/primitives/file-names.ts';

/** Tells what a participant pack came with from the outputs that were written into it. */

type Named = { name: string };

const RAW_TEXT = /^data\/[^/]+\/[^/]+\/test\.txt$/;
const DEV_GOLD = /^data\/[^/]+\/[^/]+\/dev([./].*)?$/;

function packFolders(files: readonly Named[]): string[] {
  return files.flatMap(({ name }) => (baseName(name) === PARTICIPANT_PACK.name ? folderOf(name) : []));
}

/** The files that are no part of a pack among them, nor logs or scripts in one. */
export function besidePacks<File extends Named>(files: readonly File[]): File[] {
  const folders = packFolders(files);
  const isOfPack = (path: string): boolean =>
    path === PARTICIPANT_PACK.name || RAW_TEXT.test(path) || DEV_GOLD.test(path) || isSideFile(path);
  return files.filter(
    ({ name }) => !folders.some((folder) => name.startsWith(folder) && isOfPack(name.slice(folder.length))),
  );
}

/** A pack with nothing added keeps its `test.txt` files: they may have been overwritten, and else name a team that sent nothing. */
export function submittedAmong<File extends Named>(files: readonly File[]): File[] {
  const added = new Set(besidePacks(files));
  const bare = packFolders(files).filter((folder) => ![...added].some(({ name }) => name.startsWith(folder)));
  return files.filter(
    (file) =>
      added.has(file) ||
      bare.some((folder) => file.name.startsWith(folder) && RAW_TEXT.test(file.name.slice(folder.length))),
  );
}
