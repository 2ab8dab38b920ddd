import { wordsIn } from '../experiment/path-names.ts';
import { prefixesMatch } from '../input/prefix-match.ts';
import type { FileRecord, LibraryRecords } from './records.ts';

/** Why a stored file may be test gold, or null if nothing says so. */
export function whyTestGold(
  file: FileRecord,
  { files, benchmarks }: Pick<LibraryRecords, 'files' | 'benchmarks'>,
): string | null {
  const tests = benchmarks.flatMap(({ gold }) =>
    Object.entries(gold).flatMap(([key, { slot }]) => (key.endsWith('/test') ? slot.file : [])),
  );
  if (tests.includes(file.id)) return 'is the test gold of a benchmark';
  if (files.some(({ id, opening }) => tests.includes(id) && prefixesMatch(opening, file.opening)))
    return 'has the text of a benchmark’s test set';
  const names = [file.name, ...(file.origins ?? []).map(({ url }) => url)];
  const isTest = (word: string): boolean => /^(test(s|ing|sets?|[a-c])?\d*|eval|heldout|hidden)$/i.test(word);
  return names.flatMap(wordsIn).some(isTest) ? 'is named as a test set' : null;
}
