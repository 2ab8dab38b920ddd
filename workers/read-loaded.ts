import { readCorpus, type ReadCorpus } from '../src/engine/formats/read.ts';
import { attempt, type Outcome } from '../src/engine/problems/refusal.ts';
import type { OnFraction } from '../src/engine/progress.ts';
import { bytesOf } from './blobs.ts';
import type { Loaded } from './protocol.ts';

/** Its notices name the gold file, whatever role it turns out to have. */
export async function readLoaded(
  { slot, blob }: Loaded,
  onFraction?: OnFraction,
): Promise<Outcome<ReadCorpus>> {
  const bytes = await bytesOf(blob);
  return attempt(() => readCorpus({ ...slot, bytes }, 'gold', { onFraction }));
}
