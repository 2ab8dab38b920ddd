import * as v from 'valibot';
import { BENCHMARK, FILE_REF, SUBMISSION } from './benchmark-schemas.ts';

/** The layout of a full pack. Released packs must keep opening. */

export const PACK_YAML = 'benchmark.yaml';

export const PACK = {
  noun: 'pack',
  source: 'a benchmark’s Publish tab',
  name: 'pack.json',
  format: 'goldlens-pack',
  version: 1,
  schema: v.object({
    gold: BENCHMARK.entries.gold,
    submissions: v.array(SUBMISSION),
    files: v.array(FILE_REF),
  }),
};
