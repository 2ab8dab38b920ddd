/** The library's whole public surface. */
import { Checksum } from './checksum.ts';
import { evaluatePair } from './evaluation.ts';
import { readCorpus, type ReadCorpus, type ReadHooks } from './formats/read.ts';
import { encodeUtf8 } from './formats/utf8.ts';
import type { Options as ScoringOptions } from './options.ts';
import type { Role } from './problems/notice.ts';
import { attempt, both, type Outcome } from './problems/refusal.ts';
import { buildReport, type Report } from './report/report.ts';

export type { Notice } from './problems/notice.ts';
export { Refusal } from './problems/refusal.ts';
export type { Report } from './report/report.ts';

export interface Options extends ScoringOptions {
  /** The id of a format, in place of detection. */
  goldFormat?: string;
  systemFormat?: string;
  /** A legacy encoding of a file given as bytes, such as `windows-1250`. */
  goldEncoding?: string;
  systemEncoding?: string;
}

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
  const goldHash = new Checksum();
  const read = (role: Role, content: string | Uint8Array, hooks?: ReadHooks): Outcome<ReadCorpus> =>
    attempt(() =>
      readCorpus(
        {
          name: '',
          bytes: bytesOf(content),
          format: options[`${role}Format`],
          encoding: options[`${role}Encoding`],
        },
        role,
        hooks,
      ),
    );
  const corpora = both(
    read('gold', gold, { onFile: ({ bytes }) => goldHash.add(bytes) }),
    read('system', system),
  );
  return buildReport(evaluatePair(...corpora, options), goldHash.hex());
}
