import { endIdleWorkers } from '../../bridge/worker-pool.ts';
import type { Describe } from '../../engine/experiment/pairing.ts';
import { type FileRef, fileRefsOf, goldsOf, type Setup } from '../../engine/experiment/setup.ts';
import { readOptionsOf } from '../../engine/input/read-options.ts';
import type { FileText } from '../../engine/input/text-prefix.ts';
import { guessedEncoding } from '../../engine/library/migrations.ts';
import { absentMessage, type FileRecord, type Origin } from '../../engine/library/records.ts';
import type { Role } from '../../engine/problems/notice.ts';
import { refOfImported, type FileWithBlob, type ImportedFile } from '../../services/files.ts';
import { loadContent } from '../../storage/commit.ts';
import { releaseSpace } from '../../storage/release-space.ts';
import type { StoredFile } from '../../storage/schema.ts';
import { library } from './library.svelte.ts';

/** With the encoding that an earlier release guessed for it. */
type CachedFile = StoredFile & { encoding?: string };

/** The files that this tab has used. Scoring reads from here, so it works even when storage does not. */
class FileCache {
  private readonly files = new Map<string, CachedFile>();

  /** The ids of those whose Blob is a copy in memory. */
  private readonly copies = new Set<string>();

  constructor() {
    library.listen(({ deleted }) => {
      if ([...deleted].filter((id) => this.files.delete(id)).length === 0) return;
      // Workers may hold the Blobs too.
      endIdleWorkers();
      void releaseSpace();
    });
  }

  add(file: ImportedFile, origin?: Origin): FileRef {
    const { id, name, blob, format, opening, spacing, holdsBothSides } = file;
    const record: FileRecord = {
      id,
      name,
      size: blob.size,
      format,
      opening,
      ...(spacing && { spacing }),
      ...(holdsBothSides && { holdsBothSides }),
      role: 'system',
      addedAt: Date.now(),
    };
    this.files.set(id, { record: origin ? { ...record, origins: [origin] } : record, blob });
    this.copies.add(id);
    return refOfImported(file);
  }

  /** The same, but a file that is stored already keeps the reading that was set for it. */
  addAsStored(file: ImportedFile): FileRef {
    const { reading, opening, spacing } = library.files.find(({ id }) => id === file.id) ?? {};
    return reading
      ? { ...this.add({ ...file, opening: opening || file.opening, spacing }), ...reading }
      : this.add(file);
  }

  /** Notes the text that a file has under a new reading. */
  setText(ref: FileRef, { opening, spacing }: FileText): void {
    const file = this.get(ref);
    file.record = { ...file.record, opening, spacing };
  }

  /** Frees the memory of the stored files that `setup` does not use. They are then read from storage. */
  async keepOnly(setup: Setup): Promise<void> {
    const used = new Set(fileRefsOf(setup).map(({ file }) => file));
    for (const id of [...this.copies].filter((each) => !used.has(each) && library.store.isStored(each))) {
      const [file, blob] = [this.files.get(id), await loadContent(id).catch(() => undefined)];
      if (file && blob?.size === file.blob.size) file.blob = blob;
      this.copies.delete(id);
    }
  }

  /** Fetches it from storage if it is not here yet. */
  async load(ref: FileRef): Promise<FileWithBlob> {
    await this.loadIfKept(ref);
    if (this.isAbsent(ref)) throw new Error(absentMessage(ref, library.isHiddenGold(ref.file)));
    const { blob, encoding } = this.get(ref);
    return { ref: encoding && !ref.encoding ? { ...ref, encoding } : ref, blob };
  }

  /** The same, but a file whose content was not kept is no fault. */
  async loadIfKept(ref: FileRef): Promise<void> {
    if (this.files.has(ref.file)) return;
    const file = await library.store.file(ref.file);
    if (!file) throw new Error(`${ref.name} is no longer stored in this browser. Choose the file again.`);
    const encoding = await guessedEncoding(file.record, file.blob).catch(() => undefined);
    this.files.set(ref.file, { ...file, encoding });
  }

  isAbsent(ref: FileRef): boolean {
    const { blob, record } = this.get(ref);
    return blob.size < record.size;
  }

  /** So that later writes do not try again to store what did not fit. This tab can still read those files. */
  noteAbsent(): void {
    for (const { id, isAbsent } of library.files) {
      const file = isAbsent && this.files.get(id);
      if (file) file.record = { ...file.record, isAbsent };
    }
  }

  readonly describe: Describe = (ref) => this.get(ref).record;

  /** Undefined for a moment between a file's deletion and the page's change. */
  record(ref: FileRef): FileRecord | undefined {
    return this.files.get(ref.file)?.record;
  }

  /** For a file that has been added or loaded. */
  get(ref: FileRef): CachedFile {
    const file = this.files.get(ref.file);
    if (!file) throw new Error(`${ref.name} has not been loaded.`);
    return file;
  }

  /** Ready to be stored. */
  inRole(ref: FileRef, role: Role): StoredFile {
    const {
      record: { reading: _, ...record },
      blob,
    } = this.get(ref);
    const reading = readOptionsOf(ref);
    return {
      record: { ...record, role, ...(Object.keys(reading).length > 0 && { reading }) },
      blob,
    };
  }

  /** Gold comes last, so that a file which has both roles is stored as gold. */
  filesOf(setup: Setup): StoredFile[] {
    return [
      ...setup.systems.filter(({ leftOut }) => leftOut !== 'gold').map((ref) => this.inRole(ref, 'system')),
      ...[...setup.systems.filter(({ leftOut }) => leftOut === 'gold'), ...goldsOf(setup)].map((ref) =>
        this.inRole(ref, 'gold'),
      ),
    ];
  }
}

export const fileCache = new FileCache();
