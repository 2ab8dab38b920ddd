import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Real treebanks and expected values. They are other people's work, so they lie beside the project. */
export const SHARED = fileURLToPath(new URL('../../../shared', import.meta.url));

/** Tests that read `SHARED` are skipped when this is false. */
export const hasShared = existsSync(join(SHARED, 'expected'));

if (!hasShared && process.env.REQUIRE_SHARED)
  throw new Error(`REQUIRE_SHARED is set, but the reference data is not at ${SHARED}.`);

export function sharedPath(...parts: string[]): string {
  return join(SHARED, ...parts);
}
