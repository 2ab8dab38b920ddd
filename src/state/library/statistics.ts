import { fileRefOf } from '../../engine/library/records.ts';
import { updateFile } from '../../storage/files.ts';
import { fileTools } from './file-tools.ts';
import { library } from './library.svelte.ts';

let counting = false;

/** Fills in the statistics that stored files still lack, one file at a time. */
export async function countStoredFiles(): Promise<void> {
  if (counting) return;
  counting = true;
  try {
    for (let file; (file = library.files.find(({ statistics }) => statistics === undefined));) {
      await updateFile(file.id, { statistics: await fileTools.statistics(fileRefOf(file)) });
      await library.refresh();
      if (library.failure) break;
    }
  } catch {
    // The list shows without them, and they are tried again on the next visit.
  } finally {
    counting = false;
  }
}
