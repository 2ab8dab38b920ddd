import { checksumOf } from '../../primitives/checksum.ts';
import { encodeUtf8 } from '../../primitives/utf8.ts';
import { VERSION } from '../../primitives/version.ts';
import { ROLES } from '../../problems/notice.ts';
import type { Evaluation } from '../evaluation.ts';

/** Names everything that a number depends on, besides the system's output. */
export function signatureOf({ options, formats, readOptions }: Evaluation, goldChecksum: string): string {
  const encodings = { gold: readOptions.gold.encoding, system: readOptions.system.encoding };
  // A bar parts the fields of a signature.
  const layouts = ROLES.flatMap((role) =>
    (['columns', 'item', 'separator'] as const).map((name) => {
      const value = readOptions[role][name];
      return value && `${role}-${name}:${value.replace(/[|%\s]/g, encodeURIComponent)}`;
    }),
  );
  const map =
    options.labelMap?.length &&
    checksumOf(
      encodeUtf8(
        options.labelMap
          .map((pair) => pair.join('\t'))
          .sort()
          .join('\n'),
      ),
    );
  return [
    `goldlens:${VERSION}`,
    `gold:${goldChecksum.slice(0, 16)}`,
    `formats:${formats.gold},${formats.system}`,
    (encodings.gold ?? encodings.system) &&
      `encodings:${encodings.gold ?? 'unicode'},${encodings.system ?? 'unicode'}`,
    ...layouts,
    `roots:${options.multipleRootsOkay ? 'many' : 'one'}`,
    `case:${options.fixLabelCase ? 'fixed' : 'kept'}`,
    `map:${map ? map.slice(0, 8) : 'none'}`,
  ]
    .filter(Boolean)
    .join('|');
}
