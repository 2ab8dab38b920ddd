import type { Benchmark, BenchmarkRecord } from '../benchmark/model.ts';
import type { LibraryEdit } from './edits.ts';
import type { FileRecord, LibraryRecords } from './records.ts';
import { benchmarkGold } from './test-gold.ts';

/** Keeps the content of test gold out of a storage that other pages can read. */

/** The test gold whose content is at hand. A download is public, and a participant pack has only raw text. */
export function hiddenGold({ files, benchmarks }: LibraryRecords): FileRecord[] {
  const own = benchmarks.filter(({ isParticipantPack }) => !isParticipantPack);
  const ids = new Set(benchmarkGold(own, 'test').map(({ file }) => file));
  return files.filter(({ id, origins, isAbsent }) => ids.has(id) && !origins?.length && !isAbsent);
}

/** The same edit, but the hidden gold that it brings is only recorded. What a release stored may be the only copy, and stays. */
export function withholdingGold(edit: LibraryEdit): LibraryEdit {
  return (before) => {
    const after = edit(before);
    const stored = new Set(hiddenGold(before).map(({ id }) => id));
    const withheld = new Set(hiddenGold(after).filter(({ id }) => !stored.has(id)));
    return {
      ...after,
      files: after.files.map((file) => (withheld.has(file) ? { ...file, isAbsent: true } : file)),
    };
  };
}

/** Sets apart the gold whose content is not among `files`. */
export function withAwaitedGold(
  record: BenchmarkRecord,
  files: readonly FileRecord[],
): Pick<Benchmark, 'record' | 'awaited'> {
  const absent = new Set(files.flatMap(({ id, isAbsent }) => (isAbsent ? id : [])));
  const goldThat = (isAbsent: boolean): BenchmarkRecord['gold'] =>
    Object.fromEntries(
      Object.entries(record.gold).filter(([, { slot }]) => absent.has(slot.file) === isAbsent),
    );
  return absent.size > 0
    ? { record: { ...record, gold: goldThat(false) }, awaited: goldThat(true) }
    : { record };
}
