import { withDatabase } from './database.ts';

/** What is stored beside the library, and is in no backup. */

export const checkedKey = (benchmark: string): string => `checked ${benchmark}`;

/** A benchmark's submission that has been checked but not scored, with its files. */
export function loadChecked(benchmark: string): Promise<unknown> {
  return withDatabase((database) => database.get('settings', checkedKey(benchmark)));
}

export async function saveChecked(benchmark: string, checked: object | null): Promise<void> {
  const key = checkedKey(benchmark);
  await withDatabase<unknown>((database) =>
    checked ? database.put('settings', checked, key) : database.delete('settings', key),
  );
}
