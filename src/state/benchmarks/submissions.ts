import type { SubmissionRecord } from '../../engine/benchmark/model.ts';
import { withResults, type ResultUpdate } from '../../engine/benchmark/results.ts';
import { addRecords, inTurn, updateRecord } from '../../engine/library/edits.ts';
import type { NewSubmission } from '../../services/benchmark/submissions.ts';
import { fileCache } from '../library/file-cache.ts';
import { library } from '../library/library.svelte.ts';

/** Stores drafts with the files of their entries. */
export function addDrafts(submissions: SubmissionRecord[], entries: NewSubmission[]): void {
  const files = entries.flatMap((entry) => [...entry.files.files.values()]);
  void library.change(
    addRecords('submissions', submissions),
    files.map((file) => fileCache.inRole(fileCache.add(file), 'system')),
  );
}

export function updateResults(updates: readonly ResultUpdate[]): Promise<void> {
  return library.change((records) => ({
    ...records,
    submissions: withResults(records.submissions, updates),
  }));
}

export function updateSubmissions(
  submissions: readonly SubmissionRecord[],
  fields: Partial<SubmissionRecord>,
): void {
  void library.change(
    inTurn(
      ...submissions.map(({ id }) => updateRecord('submissions', id, (each) => ({ ...each, ...fields }))),
    ),
  );
}
