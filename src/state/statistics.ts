import { Scorer } from '../bridge/scorer.ts';
import { updateFile } from '../storage/files.ts';
import { shelf } from './file-shelf.ts';
import { library, slotOf } from './library.svelte.ts';

const counter = new Scorer();
let counting = false;

/** Fills in the statistics that stored files still lack, one file at a time. */
export async function countStoredFiles(): Promise<void> {
  if (counting) return;
  counting = true;
  try {
    for (
      let file;
      (file = library.files.find(({ statistics }) => statistics === undefined));
      await library.refresh()
    ) {
      const { id } = file;
      const slot = slotOf(file);
      await shelf.require([slot]);
      await updateFile(id, { statistics: await counter.run('statistics', shelf.loaded(slot)) });
      if (library.failure) break;
    }
  } catch {
    // The list shows without them, and they are tried again on the next visit.
  } finally {
    counting = false;
    counter.cancel();
  }
}
