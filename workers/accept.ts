import { toUtf8 } from '../src/engine/files/decode.ts';
import { openingOf, openingOfCorpus } from '../src/engine/files/sets.ts';
import type { PlainFile } from '../src/engine/files/unpack.ts';
import { conllu } from '../src/engine/formats/conllu.ts';
import { readFlawless } from '../src/engine/formats/flawless-conllu.ts';
import type { ReadCorpus } from '../src/engine/formats/read.ts';
import { detectFormat } from '../src/engine/formats/registry.ts';
import { ProblemLog } from '../src/engine/problems/problem-log.ts';
import { attempt } from '../src/engine/problems/refusal.ts';
import { blobOf, digest } from './blobs.ts';
import type { Accepted } from './protocol.ts';

/** Enough of a file to detect its format, in any encoding. An even number, so that no UTF-16 unit is cut. */
const DETECTED_BYTES = 1 << 18;

function describe(file: PlainFile): Pick<Accepted, 'format' | 'opening'> {
  const decoded = attempt(() =>
    toUtf8(file.bytes.subarray(0, DETECTED_BYTES), undefined, new ProblemLog('system')),
  );
  const format = decoded.ok ? detectFormat(decoded.value, file.name) : undefined;
  return { format: format?.name ?? null, opening: openingOf({ ...file, format: format?.id }) };
}

/**
 * Hashes, copies and describes a file; the browser hashes on another thread meanwhile. It also reads ahead
 * while the bytes are at hand, if that is sure to be quick.
 */
export async function acceptAndRead(
  file: PlainFile,
  readsAhead = true,
): Promise<[Accepted, ReadCorpus | null]> {
  const id = digest(file.bytes);
  const blob = blobOf([file.bytes]);
  const outcome = readsAhead ? attempt(() => readFlawless(file, 'gold')) : null;
  const read = outcome?.ok ? outcome.value : null;
  const described = read ? { format: conllu.name, opening: openingOfCorpus(read.corpus) } : describe(file);
  return [{ name: file.name, blob, ...described, id: await id }, read];
}

export async function accept(file: PlainFile): Promise<Accepted> {
  const [accepted] = await acceptAndRead(file, false);
  return accepted;
}
