import { wordsIn } from '../experiment/path-names.ts';
import { prefixesMatch } from '../input/prefix-match.ts';
import { baseName } from '../primitives/file-names.ts';
import type { FileRecord, LibraryRecords } from './records.ts';

const TEST = /^(test(s|ing|sets?|[a-c])?|eval|heldout|hidden)$/;
const NOT_TEST = /^(dev(el|elopment)?|val(id|idation)?|train(ing)?)$/;

/** Why a stored file may be test gold, or null if it is known to be a dev or training set. */
export function whyTestGold(
  file: FileRecord,
  { files, benchmarks }: Pick<LibraryRecords, 'files' | 'benchmarks'>,
): string | null {
  const goldOf = (split: string): string[] =>
    benchmarks.flatMap(({ gold }) =>
      Object.entries(gold).flatMap(([key, { slot }]) => (key.endsWith(`/${split}`) ? slot.file : [])),
    );
  const tests = goldOf('test');
  if (tests.includes(file.id)) return 'is the test gold of a benchmark';
  if (files.some(({ id, opening }) => tests.includes(id) && prefixesMatch(opening, file.opening)))
    return 'has the text of a benchmark’s test set';
  const words = [file.name, ...(file.origins ?? []).map(({ url }) => baseName(url))].flatMap(wordsIn);
  if (words.some((word) => TEST.test(word))) return 'is named as a test set';
  if (words.some((word) => NOT_TEST.test(word)) || goldOf('dev').includes(file.id)) return null;
  return 'may be a test set, since its name does not say “dev” or “train”';
}
