import { entriesOf } from '../../engine/benchmark/as-experiment.ts';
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

/** The other runs of its row are renamed with it. */
export function renameSubmission(all: readonly SubmissionRecord[], id: string, model: string): void {
  const runs = entriesOf(all).find((entry) => entry.some((each) => each.id === id)) ?? [];
  const renamed = (each: SubmissionRecord): SubmissionRecord => ({
    ...each,
    details: { ...each.details, model },
  });
  void library.change(inTurn(...runs.map((run) => updateRecord('submissions', run.id, renamed))));
}
