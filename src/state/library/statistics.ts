import { updateRecord } from '../../engine/library/edits.ts';
import { type FileRecord, fileRefOf } from '../../engine/library/records.ts';
import { route } from '../app/route.svelte.ts';
import { fileTools } from './file-tools.ts';
import { library } from './library.svelte.ts';

let counting = false;

/** An experiment may bring thousands of files, and each count is a write. */
const COUNTED_UNASKED = 60;

function nextToCount(): FileRecord | undefined {
  const wanted = [
    ...library.files.slice(-COUNTED_UNASKED),
    ...library.files.filter(({ id }) => id === route.get('file')),
  ];
  return wanted.findLast(({ statistics, isAbsent }) => statistics === undefined && !isAbsent);
}

/** Fills in the statistics that the newest files, and the one that is open, still lack. */
export async function countStoredFiles(): Promise<void> {
  if (counting) return;
  counting = true;
  try {
    for (let file; !library.unsaved && (file = nextToCount());) {
      const statistics = await fileTools.statistics(fileRefOf(file));
      await library.change(updateRecord('files', file.id, (record) => ({ ...record, statistics })));
    }
  } catch {
    // The list shows without them, and they are tried again on the next visit.
  } finally {
    counting = false;
  }
}
