import type { OnProgress } from '../src/engine/progress.ts';
import { aside, fitsInPairs, isLarge } from './aside.ts';
import { keepCorpus } from './corpora.ts';
import { containersOf } from './offered.ts';
import { openContainer } from './open-container.ts';
import type { Intake, Offered } from './protocol.ts';

async function open(name: string, contents: Offered[], readsAhead: boolean): Promise<Intake> {
  const here = (): ReturnType<typeof openContainer> => openContainer(name, contents, readsAhead);
  const { read, ...opened } = await (readsAhead && contents.length === 1 && isLarge(contents[0].blob)
    ? aside((reader) => reader.openContainer(name, contents, true), here)
    : here());
  if (read) keepCorpus(opened.files[0], read);
  return opened;
}

/**
 * Unpacks, hashes and copies what the user gave, two files at a time. One that fails does not stop the
 * others. `readsAhead` is for files that this worker is about to score.
 */
export async function intake(
  offered: Offered[],
  onProgress: OnProgress,
  readsAhead = false,
): Promise<Intake> {
  const opened: Intake[] = [];
  const waiting = containersOf(offered).entries();
  const takeTurns = async (): Promise<void> => {
    for (const [i, [name, contents]] of waiting) {
      onProgress({ stage: `Opening ${name}`, fraction: null });
      opened[i] = await open(name, contents, readsAhead);
    }
  };
  await Promise.all([takeTurns(), offered.every(({ blob }) => fitsInPairs(blob)) && takeTurns()]);
  return {
    files: opened.flatMap(({ files }) => files),
    problems: opened.flatMap(({ problems }) => problems),
  };
}
