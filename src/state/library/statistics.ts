import { updateRecord } from '../../engine/library/edits.ts';
import { fileRefOf } from '../../engine/library/records.ts';
import { fileTools } from './file-tools.ts';
import { library } from './library.svelte.ts';

let counting = false;

/** Fills in the statistics that files still lack, one file at a time. */
export async function countStoredFiles(): Promise<void> {
  if (counting) return;
  counting = true;
  try {
    for (
      let file;
      !library.unsaved && (file = library.files.findLast(({ statistics }) => statistics === undefined));
    ) {
      const statistics = await fileTools.statistics(fileRefOf(file));
      await library.change(updateRecord('files', file.id, (record) => ({ ...record, statistics })));
    }
  } catch {
    // The list shows without them, and they are tried again on the next visit.
  } finally {
    counting = false;
  }
}
