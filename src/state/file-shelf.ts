import type { Accepted, Loaded } from '../bridge/scorer.ts';
import type { Slot } from '../engine/setup.ts';
import { loadFile } from '../storage/files.ts';
import type { StoredFile } from '../storage/schema.ts';

/** The files that this tab has used. Scoring reads from here, so it works even when storage does not. */
class FileShelf {
  private readonly files = new Map<string, StoredFile>();

  add({ id, name, blob, format }: Accepted): Slot {
    this.files.set(id, { record: { id, name, size: blob.size, format, addedAt: Date.now() }, blob });
    return { file: id, name };
  }

  /** Fetches from storage those that are not here yet. */
  async require(slots: readonly Slot[]): Promise<void> {
    for (const slot of slots) {
      const file = this.files.get(slot.file) ?? (await loadFile(slot.file));
      if (!file) throw new Error(`${slot.name} is no longer stored in this browser. Choose the file again.`);
      this.files.set(slot.file, file);
    }
  }

  get(slot: Slot): StoredFile {
    const file = this.files.get(slot.file);
    if (!file) throw new Error(`${slot.name} has not been loaded.`);
    return file;
  }

  loaded(slot: Slot): Loaded {
    return { slot, blob: this.get(slot).blob };
  }
}

export const shelf = new FileShelf();
