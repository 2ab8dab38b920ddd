import * as v from 'valibot';
import { BENCHMARK, SLOT, SUBMISSION } from './records-schema.ts';

/** The layout of a full pack. Released packs must keep opening. */

export const PACK_FORMAT = 'goldlens-pack';
export const PACK_VERSION = 1;
export const PACK_MANIFEST = 'pack.json';
export const PACK_YAML = 'benchmark.yaml';

export const packedPath = (checksum: string): string => `files/${checksum}`;

export const PACK = v.object({
  format: v.literal(PACK_FORMAT),
  version: v.literal(PACK_VERSION),
  gold: BENCHMARK.entries.gold,
  submissions: v.array(SUBMISSION),
  files: v.array(SLOT),
});
