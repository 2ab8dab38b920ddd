import type { BootstrapScores } from '../engine/benchmark/draws.ts';
import type { BenchmarkRecord, SubmissionRecord } from '../engine/benchmark/model.ts';
import { database, write } from './database.ts';
import { addFiles } from './files.ts';
import type { StoredFile } from './schema.ts';

export interface BenchmarkData {
  benchmarks: BenchmarkRecord[];
  submissions: SubmissionRecord[];
}

export async function loadBenchmarkData(): Promise<BenchmarkData> {
  const transaction = (await database()).transaction(['benchmarks', 'submissions']);
  const [benchmarks, submissions] = await Promise.all([
    transaction.objectStore('benchmarks').getAll(),
    transaction.objectStore('submissions').getAll(),
  ]);
  return { benchmarks, submissions };
}

export interface BenchmarkChange extends Partial<BenchmarkData> {
  files?: StoredFile[];
  /** Ids of benchmarks or submissions. */
  removed?: string[];
}

export function saveBenchmarkChange({
  benchmarks = [],
  submissions = [],
  files = [],
  removed = [],
}: BenchmarkChange): Promise<void> {
  return write(async (transaction) => {
    await addFiles(transaction, files);
    for (const record of benchmarks) await transaction.objectStore('benchmarks').put(record);
    for (const record of submissions) await transaction.objectStore('submissions').put(record);
    for (const id of removed)
      for (const store of ['benchmarks', 'submissions'] as const)
        await transaction.objectStore(store).delete(id);
    // The draws are only a cache, and this is when some of them lose their use.
    if (removed.length > 0) await transaction.objectStore('draws').clear();
  });
}

export async function loadDraws(key: string): Promise<BootstrapScores | undefined> {
  return (await database()).get('draws', key);
}

export async function saveDraws(key: string, draws: BootstrapScores): Promise<void> {
  await (await database()).put('draws', draws, key);
}
