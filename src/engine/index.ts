/** The library's whole public surface. */
import { checksumOf } from './checksum.ts';
import { evaluatePair } from './evaluation.ts';
import { readCorpus } from './formats/read.ts';
import { encodeUtf8 } from './formats/utf8.ts';
import type { Options } from './options.ts';
import { attempt, both } from './problems/refusal.ts';
import { buildReport, type Report } from './report/report.ts';

export type { Options } from './options.ts';
export type { Notice } from './problems/notice.ts';
export { Refusal } from './problems/refusal.ts';
export type { Report } from './report/report.ts';

function bytesOf(content: string | Uint8Array): Uint8Array {
  if (typeof content === 'string') return encodeUtf8(content);
  if (ArrayBuffer.isView(content)) return content;
  throw new TypeError('evaluate takes the content of each file, as a string or a Uint8Array.');
}

/**
 * Scores a system's output against gold. Each is the content of a file, not its path.
 * Throws a `Refusal` if the two cannot be scored.
 */
export function evaluate(
  gold: string | Uint8Array,
  system: string | Uint8Array,
  options: Options = {},
): Report {
  const goldBytes = bytesOf(gold);
  const systemBytes = bytesOf(system);
  const corpora = both(
    attempt(() => readCorpus({ name: '', bytes: goldBytes }, 'gold')),
    attempt(() => readCorpus({ name: '', bytes: systemBytes }, 'system')),
  );
  return buildReport(evaluatePair(...corpora, options), checksumOf(goldBytes));
}
