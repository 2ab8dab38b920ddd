import type { Role } from '../engine/problems/notice.ts';
import type { Slot } from '../engine/setup.ts';
import { shelf } from './file-shelf.ts';
import { outputsFor } from './system-folders.ts';
import { workspace, type Offered } from './workspace.svelte.ts';

/** Passes what the user picks or drops to the workspace, less the outputs that belong to another gold. */
class Offering {
  /** The gold for which the last files were left out. */
  narrowedTo = $state.raw<Slot | null>(null);

  add(files: Offered[] | Promise<Offered[]>, role?: Role): void {
    const { gold } = workspace.setup;
    this.narrowedTo = null;
    workspace.addFiles(gold && role !== 'gold' ? this.narrowed(files, gold) : files, role);
  }

  private async narrowed(files: Offered[] | Promise<Offered[]>, gold: Slot): Promise<Offered[]> {
    const all = await files;
    const kept = outputsFor({ name: gold.name, size: shelf.get(gold).record.size }, all) ?? all;
    if (kept.length < all.length) this.narrowedTo = gold;
    return kept;
  }
}

export const offering = new Offering();
