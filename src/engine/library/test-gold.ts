import { wordsIn } from '../experiment/path-names.ts';
import type { FileRef } from '../experiment/setup.ts';
import { baseName } from '../primitives/file-names.ts';
import { counted } from '../primitives/numbers.ts';
import type { FileRecord, LibraryRecords } from './records.ts';

const TEST = /^(test(s|ing|sets?|[a-c])?|eval|heldout|hidden)$/;
const NOT_TEST = /^(dev(el|elopment)?|val(id|idation)?|train(ing)?)$/;

export function benchmarkGold(benchmarks: LibraryRecords['benchmarks'], split: 'dev' | 'test'): FileRef[] {
  return benchmarks.flatMap(({ gold }) =>
    Object.entries(gold).flatMap(([key, { slot }]) => (key.endsWith(`/${split}`) ? slot : [])),
  );
}

/**
 * Why a stored file may be test gold, or null if it is known to be a dev or training set. `shared` is the number of
 * its sentences that a benchmark's test set has.
 */
export function whyTestGold(
  file: FileRecord,
  benchmarks: LibraryRecords['benchmarks'],
  shared = 0,
): string | null {
  const isGoldOf = (split: 'dev' | 'test'): boolean =>
    benchmarkGold(benchmarks, split).some((ref) => ref.file === file.id);
  if (isGoldOf('test')) return 'is the test gold of a benchmark';
  if (shared > 0) return `has ${counted(shared, 'sentence')} of a benchmark’s test set`;
  const words = [file.name, ...(file.origins ?? []).map(({ url }) => baseName(url))].flatMap(wordsIn);
  if (words.some((word) => TEST.test(word))) return 'is named as a test set';
  if (words.some((word) => NOT_TEST.test(word)) || isGoldOf('dev')) return null;
  return 'may be a test set, since its name does not say “dev” or “train”';
}
