import { hiddenGold, withholdingGold } from '../engine/library/hidden-gold.ts';
import { madeWhole } from '../engine/library/integrity.ts';
import {
  NO_RECORDS,
  RECORD_LISTS,
  type LibraryRecords,
  type LibrarySnapshot,
} from '../engine/library/records.ts';
import type { Report } from '../engine/scoring/report/report.ts';
import { applyChanges, commit, loadContent, loadRecords, loadReport, type LibraryChange } from './commit.ts';
import { explainStorageFailure } from './database.ts';
import { recountSpace } from './release-space.ts';
import type { StoredFile } from './schema.ts';

const timeOf = (record: { addedAt: number } | { createdAt: number }): number =>
  'addedAt' in record ? record.addedAt : record.createdAt;

/**
 * One tab's view of the library: what is stored, with the changes that are not stored yet on top. A change
 * shows at once. One that storage refuses stays in view and in backups, and holds up no other.
 */
export class LibraryStore {
  records = NO_RECORDS;
  /** Why storage cannot be read. */
  unreadable: string | null = null;
  /** Why some changes are only in this tab. */
  unsaved: string | null = null;

  private stored = NO_RECORDS;
  private pending: LibraryChange[] = [];
  /** How many of `pending` have been tried. They wait for `retry`. */
  private tried = 0;
  /** The contents for which storage had no room, by file id. Their records are stored as absent. */
  private readonly unkept = new Map<string, Blob>();
  private queue: Promise<unknown> = Promise.resolve();
  /** The contents that only this tab has, on purpose. */
  private readonly withheld = new Map<string, Blob>();

  /** With `isShared`, other pages can read the storage, so it gets no hidden gold. */
  constructor(
    private readonly onChange: (before: LibraryRecords) => void = () => {},
    readonly isShared = false,
  ) {}

  /** Gives what had to go because it was stored without its files, as the first release could leave it. */
  async refresh(): Promise<string[]> {
    return this.inOrder(async () => {
      try {
        this.stored = await loadRecords();
        this.unreadable = null;
      } catch (error) {
        this.unreadable = explainStorageFailure(error);
      }
      return madeWhole(this.stored).lost;
    });
  }

  /** Tells whether it was stored. */
  change(change: LibraryChange): Promise<boolean> {
    this.pending.push(change);
    this.update();
    return this.inOrder(async () => {
      const { unsaved } = this;
      let isStored = await this.commit([change]);
      if (!isStored && change.fallback) await recountSpace();
      if (!isStored && change.fallback && (isStored = await this.commit([change.fallback]))) {
        this.pending[this.tried] = change.fallback;
        this.unsaved = unsaved;
        for (const { record, blob } of change.files ?? [])
          if (!record.isAbsent) this.unkept.set(record.id, blob);
      }
      // After a change that failed it is applied again with that one, since it may build on it.
      if (isStored && this.tried === 0) this.pending.shift();
      else this.tried++;
      return isStored;
    });
  }

  /** Tries to store all the changes that are only in this tab. */
  retry(): Promise<void> {
    return this.inOrder(async () => {
      if (this.tried === 0) return;
      await recountSpace();
      if (!(await this.commit(this.pending.slice(0, this.tried)))) return;
      this.pending.splice(0, this.tried);
      this.tried = 0;
      this.unsaved = null;
    });
  }

  isStored(id: string): boolean {
    return RECORD_LISTS.some((list) => this.stored[list].some((record) => record.id === id));
  }

  async file(id: string): Promise<StoredFile | undefined> {
    const record = this.records.files.find((each) => each.id === id);
    if (record?.isAbsent) {
      const { isAbsent: _, ...whole } = record;
      const blob = this.unkept.get(id);
      return blob ? { record: whole, blob } : { record, blob: new Blob() };
    }
    const unstored = this.pending
      .flatMap(({ files = [] }) => files)
      .find((each) => each.record.id === id && !each.record.isAbsent);
    const blob = record && (unstored?.blob ?? this.withheld.get(id) ?? (await loadContent(id)));
    return record && blob && { record, blob };
  }

  async report(key: string): Promise<Report | undefined> {
    return new Map(this.pending.flatMap(({ reports = [] }) => reports)).get(key) ?? loadReport(key);
  }

  /** Some records with their contents and reports. By default all, stored or not. */
  async snapshot(
    { files, runs, benchmarks, submissions }: LibraryRecords = this.records,
  ): Promise<LibrarySnapshot<Blob>> {
    const keys = [...new Set(runs.flatMap(({ reports }) => reports))].filter((key) => key !== null);
    const [contents, reports] = await Promise.all([
      Promise.all(files.map(({ id }) => this.file(id))),
      Promise.all(keys.map((key) => this.report(key))),
    ]);
    return {
      files: contents.filter((file) => file !== undefined),
      reports: keys.flatMap((key, i): LibrarySnapshot<Blob>['reports'] =>
        reports[i] ? [[key, reports[i]]] : [],
      ),
      runs,
      benchmarks,
      submissions,
    };
  }

  private async commit(changes: LibraryChange[]): Promise<boolean> {
    try {
      this.stored = (await commit(this.isShared ? await this.withhold(changes) : changes)).records;
      return true;
    } catch (error) {
      this.unsaved = explainStorageFailure(error);
      return false;
    }
  }

  private async withhold(changes: LibraryChange[]): Promise<LibraryChange[]> {
    for (const { id } of hiddenGold(this.records)) {
      const file = await this.file(id);
      if (file) this.withheld.set(id, file.blob);
    }
    return changes.map((change) => ({ ...change, edit: withholdingGold(change.edit) }));
  }

  private inOrder<T>(step: () => Promise<T>): Promise<T> {
    const done = this.queue.then(step).finally(() => this.update());
    this.queue = done.catch(() => {});
    return done;
  }

  /** A list that has not changed keeps its identity, so that nothing derived from it is computed again. */
  private update(): void {
    const before = this.records;
    const { records } = applyChanges(this.stored, this.pending);
    for (const id of this.withheld.keys())
      if (!records.files.some((file) => file.id === id)) this.withheld.delete(id);
    records.files = records.files.map((file) =>
      this.withheld.has(file.id) ? { ...file, isAbsent: undefined } : file,
    );
    const lists = RECORD_LISTS.map((list) => {
      const sorted = records[list].toSorted((a, b) => timeOf(a) - timeOf(b) || (a.id < b.id ? -1 : 1));
      return [list, JSON.stringify(sorted) === JSON.stringify(before[list]) ? before[list] : sorted];
    });
    this.records = { ...records, ...Object.fromEntries(lists) };
    const absent = new Set(records.files.filter(({ isAbsent }) => isAbsent).map(({ id }) => id));
    for (const id of this.unkept.keys()) if (!absent.has(id)) this.unkept.delete(id);
    this.onChange(before);
  }
}
