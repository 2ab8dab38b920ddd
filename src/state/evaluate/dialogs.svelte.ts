import type { FileRef } from '../../engine/experiment/setup.ts';

/** What lies over the first page. Any part of the page may open these. */
class Dialogs {
  open = $state<'pairing' | 'baseline' | 'tool' | 'catalog' | 'model' | null>(null);
  /** The file whose reading is shown. Its dialog may lie over another. */
  file = $state.raw<FileRef | null>(null);
}

export const dialogs = new Dialogs();
