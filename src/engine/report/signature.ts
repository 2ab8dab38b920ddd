import type { Evaluation } from '../evaluation.ts';
import { VERSION } from '../version.ts';

/** Names everything that a number depends on, besides the system's output. */
export function signatureOf({ options }: Evaluation, goldChecksum: string): string {
  return [
    `goldlens:${VERSION}`,
    `gold:${goldChecksum.slice(0, 16)}`,
    `roots:${options.multipleRootsOkay ? 'many' : 'one'}`,
  ].join('|');
}
