import type { Accepted, Loaded } from '../bridge/scorer.ts';
import type { Role } from '../engine/problems/notice.ts';
import type { Origin } from '../engine/records.ts';
import type { Setup, Slot } from '../engine/setup.ts';
import { loadFile } from '../storage/files.ts';
import type { StoredFile } from '../storage/schema.ts';

/** The files that this tab has used. Scoring reads from here, so it works even when storage does not. */
class FileShelf {
  private readonly files = new Map<string, StoredFile>();

  add({ id, name, blob, format, opening }: Accepted, origin?: Origin): Slot {
    const record = {
      id,
      name,
      size: blob.size,
      format,
      opening,
      role: 'system' as const,
      addedAt: Date.now(),
    };
    this.files.set(id, { record: origin ? { ...record, origins: [origin] } : record, blob });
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

  /** Ready to be stored. */
  inRole(slot: Slot, role: Role): StoredFile {
    const {
      record: { reading: _, ...record },
      blob,
    } = this.get(slot);
    const { format, encoding } = slot;
    return {
      record: { ...record, role, ...((format ?? encoding) && { reading: { format, encoding } }) },
      blob,
    };
  }

  /** Gold comes last, so that a file which has both roles is stored as gold. */
  filesOf({ gold, systems }: Setup): StoredFile[] {
    return [
      ...systems.map((slot) => this.inRole(slot, 'system')),
      ...(gold ? [this.inRole(gold, 'gold')] : []),
    ];
  }

  loaded(slot: Slot): Loaded {
    return { slot, blob: this.get(slot).blob };
  }
}

export const shelf = new FileShelf();
