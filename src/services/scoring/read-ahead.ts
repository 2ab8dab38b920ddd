/** The first page's way to import one or two large files: each is read while its bytes are at hand, on a thread of its own. */

import { OWN_THREAD_BYTES, PAIRED_BYTES } from '../../engine/problems/limits.ts';
import type { ImportResult, PickedFile } from '../files.ts';
import type { TaskContext } from '../task-context.ts';

let underWay = 0;

/** As `importFiles`. What was read is handed to `thread`, which is about to score it. */
export async function importForScoring(
  picked: PickedFile[],
  thread: string,
  { api, onProgress }: TaskContext,
): Promise<ImportResult> {
  const isLarge = ({ name, blob }: PickedFile): boolean =>
    !name.includes('/') && blob.size > OWN_THREAD_BYTES && blob.size <= PAIRED_BYTES;
  if (picked.length > 2 || !picked.every(isLarge)) return api(thread).importFiles(picked, onProgress);
  const results = await Promise.all(
    picked.map(async (file) => {
      const { files, problems, ...read } = await api(underWay++ === 0 ? thread : undefined)
        .importAndRead(file, onProgress)
        .finally(() => underWay--);
      // What was handed over is lost if that worker is ended meanwhile. The file is then read when it is scored.
      await api(thread)
        .keepRead(read)
        .catch(() => {});
      return { files, problems };
    }),
  );
  return {
    files: results.flatMap(({ files }) => files),
    problems: results.flatMap(({ problems }) => problems),
  };
}
