import type { FileRecord } from '../engine/library/records.ts';
import { groupBy } from '../engine/primitives/group-by.ts';

export function dateText(milliseconds: number): string {
  return new Date(milliseconds).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}

/** Gives each file its name, and to those that share one, also the date and the start of the checksum. */
export function fileLabels(files: readonly FileRecord[]): (file: { id: string; name: string }) => string {
  const shared = groupBy(files, ({ name }) => name).filter(({ length }) => length > 1);
  const marks = new Map(
    shared.flat().map(({ id, addedAt }) => [id, ` (${dateText(addedAt)}, ${id.slice(0, 6)})`]),
  );
  return ({ id, name }) => name + (marks.get(id) ?? '');
}

/** For a menu of stored files, newest first. */
export function fileOptions(files: readonly FileRecord[]): [id: string, label: string][] {
  const label = fileLabels(files);
  return files.toReversed().map((file) => [file.id, label(file)]);
}
