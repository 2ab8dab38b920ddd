import { fileRefsOf, type FileRef } from '../engine/experiment/setup.ts';
import { deleteRecord, restore } from '../engine/library/edits.ts';
import { filesOfBenchmarks, madeWhole } from '../engine/library/integrity.ts';
import { RECORD_LISTS, type LibraryRecords, type LibrarySnapshot } from '../engine/library/records.ts';
import type { LibraryStore } from './library-store.ts';

/** What one deletion took, which Undo puts back. */
export interface Deletion {
  removed: LibrarySnapshot<Blob>;
  /** How many experiments went, and how many only lost a system. */
  runs: { deleted: number; shortened: number };
  isStored: boolean;
}

/** Deletes, and keeps every deletion until it is undone or forgotten. Undo works in any order. */
export class Trash {
  private readonly deletions = new Set<Deletion>();

  constructor(private readonly store: LibraryStore) {}

  /** Null if nothing went: the record is gone already, or is a file that a benchmark needs. */
  async delete(list: (typeof RECORD_LISTS)[number], id: string): Promise<Deletion | null> {
    const edit = deleteRecord(list, id);
    const before = this.store.records;
    const after = madeWhole(edit(before)).records;
    const gone = RECORD_LISTS.map((name) => {
      const kept = new Set<unknown>(after[name]);
      return [name, before[name].filter((record) => !kept.has(record))];
    });
    const records: LibraryRecords = Object.fromEntries(gone);
    if (records[list].length === 0) return null;
    const removed = await this.store.snapshot(records);
    // A stored Blob keeps its space for as long as anything holds it.
    for (const file of removed.files) file.blob = new Blob([await file.blob.arrayBuffer()]);
    const isStored = await this.store.change({ edit });
    const deleted = before.runs.length - after.runs.length;
    const deletion = { removed, runs: { deleted, shortened: records.runs.length - deleted }, isStored };
    this.deletions.add(deletion);
    return deletion;
  }

  /** Gives a phrase for each thing that cannot come back, because a file of it has been deleted since. */
  async undo(deletion: Deletion): Promise<string[]> {
    this.forget(deletion);
    const { removed } = deletion;
    const needed = new Set(filesOfBenchmarks(removed).map(({ file }) => file));
    const files = [...removed.files];
    for (const { removed: other } of this.deletions) {
      // A benchmark takes its files along. An experiment waits for the Undo of its other files, and so does a submission for its benchmark's.
      files.push(...other.files.filter(({ record }) => needed.has(record.id)));
      const holds = ({ file }: FileRef): boolean => other.files.some(({ record }) => record.id === file);
      const waiting = removed.runs.filter((saved) => fileRefsOf(saved).some(holds));
      other.runs.push(...waiting);
      if (waiting.length > 0) other.reports.push(...removed.reports);
      other.submissions.push(
        ...removed.submissions.filter(({ benchmark }) => other.benchmarks.some(({ id }) => id === benchmark)),
      );
    }
    const edit = restore({
      ...removed,
      files,
      runs: [...removed.runs],
      submissions: [...removed.submissions],
    });
    const { lost } = madeWhole(edit(this.store.records));
    await this.store.change({ edit, files, reports: removed.reports });
    return lost;
  }

  forget(deletion: Deletion): void {
    this.deletions.delete(deletion);
  }
}
