import type { FileRef, Setup } from '../../engine/experiment/setup.ts';
import { addFiles, inTurn, type LibraryEdit } from '../../engine/library/edits.ts';
import { fileRefOf, NO_RECORDS, type LibraryRecords } from '../../engine/library/records.ts';
import { benchmarkGold } from '../../engine/library/test-gold.ts';
import type { LibraryChange } from '../../storage/commit.ts';
import { onWriteByOtherTab } from '../../storage/database.ts';
import { LibraryStore } from '../../storage/library-store.ts';
import type { StoredFile } from '../../storage/schema.ts';
import { mayHoldUnsaved, whileWorking } from '../app/activity.ts';

/** What the library has lost, renamed or changed since the listener last heard, by this tab's doing or another's. */
export interface LibraryEvent {
  deleted: Set<string>;
  renamed: [old: FileRef, name: string][];
  /** Experiments that were there before, and may have other names for their systems. */
  rewritten: [before: Setup, after: Setup][];
}

/** Only Firefox is known to give each page that is opened from disk a storage of its own. */
const IS_STORAGE_SHARED = location.protocol === 'file:' && !navigator.userAgent.includes('Firefox/');

/** The library as this tab sees it, stored or not. */
class Library {
  files = $state.raw(NO_RECORDS.files);
  runs = $state.raw(NO_RECORDS.runs);
  benchmarks = $state.raw(NO_RECORDS.benchmarks);
  submissions = $state.raw(NO_RECORDS.submissions);
  /** Why storage cannot be read. */
  unreadable = $state<string | null>(null);
  /** Why some changes are only in this tab. */
  unsaved = $state<string | null>(null);
  ready = $state(false);

  readonly store = new LibraryStore((before) => this.follow(before), IS_STORAGE_SHARED);
  /** Resolves once storage has been read, or has failed, with what was stored without its files. */
  readonly loaded = this.store.refresh().finally(() => (this.ready = true));
  private readonly listeners: ((event: LibraryEvent) => void)[] = [];

  constructor() {
    onWriteByOtherTab(() => void this.store.refresh());
    // A tab that was frozen in the background has missed the others' messages.
    document.addEventListener('visibilitychange', () => document.hidden || void this.store.refresh());
    mayHoldUnsaved(() => this.unsaved !== null);
  }

  listen(listener: (event: LibraryEvent) => void): void {
    this.listeners.push(listener);
  }

  /** Never rejects. `files` are added along with the edit. */
  async change(
    edit: LibraryEdit,
    files: readonly StoredFile[] = [],
    reports?: LibraryChange['reports'],
  ): Promise<void> {
    const whole = inTurn(addFiles(files.map(({ record }) => record)), edit);
    const isStored = await whileWorking(this.store.change({ edit: whole, files, reports }));
    // If there is room for these files, there may be for those that failed.
    if (isStored && files.length > 0) await this.retry();
  }

  /** The same, but files for which storage has no room are recorded without their contents. */
  async changeWithinRoom(edit: LibraryEdit, files: readonly StoredFile[]): Promise<void> {
    const records = files.map(({ record }) => record);
    const fallback = {
      edit: inTurn(addFiles(records.map((record) => ({ ...record, isAbsent: true }))), edit),
    };
    await whileWorking(this.store.change({ edit: inTurn(addFiles(records), edit), files, fallback }));
  }

  add(files: readonly StoredFile[]): Promise<void> {
    return this.change(inTurn(), files);
  }

  retry(): Promise<void> {
    return whileWorking(this.store.retry());
  }

  /** Whether a record is only in this tab. Reactive. */
  isUnsaved(id: string): boolean {
    return this.unsaved !== null && !this.store.isStored(id);
  }

  /** Whether storage is not given this file's content, because other pages could read it. */
  isHiddenGold(id: string): boolean {
    return this.store.isShared && benchmarkGold(this.benchmarks, 'test').some(({ file }) => file === id);
  }

  private follow(before: LibraryRecords): void {
    const { records, unreadable, unsaved } = this.store;
    const { files, runs, benchmarks, submissions } = records;
    Object.assign(this, { files, runs, benchmarks, submissions, unreadable, unsaved });
    const names = new Map([...files, ...runs].map(({ id, name }) => [id, name]));
    const grown = new Set(runs.flatMap(({ formerIds = [] }) => formerIds));
    const event: LibraryEvent = {
      deleted: new Set(
        [...before.files, ...before.runs]
          .map(({ id }) => id)
          .filter((id) => !names.has(id) && !grown.has(id)),
      ),
      renamed: before.files.flatMap((old): LibraryEvent['renamed'] => {
        const name = names.get(old.id);
        return name && name !== old.name ? [[fileRefOf(old), name]] : [];
      }),
      rewritten: (runs === before.runs ? [] : before.runs).flatMap((old): LibraryEvent['rewritten'] => {
        const now = runs.find(({ id }) => id === old.id);
        return now && now !== old ? [[old, now]] : [];
      }),
    };
    if (event.deleted.size + event.renamed.length + event.rewritten.length > 0)
      for (const listener of this.listeners) listener(event);
  }
}

export const library = new Library();
