import { readCorpus, type ReadCorpus } from '../src/engine/formats/read.ts';
import type { Role } from '../src/engine/problems/notice.ts';
import { attempt, type Outcome } from '../src/engine/problems/refusal.ts';
import type { OnFraction } from '../src/engine/progress.ts';
import { bytesOf } from './blobs.ts';
import type { Loaded } from './protocol.ts';

export async function readLoaded(
  { slot, blob }: Loaded,
  role: Role,
  onFraction?: OnFraction,
): Promise<Outcome<ReadCorpus>> {
  const bytes = await bytesOf(blob);
  return attempt(() => readCorpus({ ...slot, bytes }, role, { onFraction }));
}
