import * as v from 'valibot';
import { BENCHMARK, FILE_REF, SUBMISSION } from './benchmark-schemas.ts';

/** The layouts of a full pack and a participant pack. Released packs must keep opening. */

export const PACK_YAML = 'benchmark.yaml';

export const PACK = {
  noun: 'pack',
  source: 'a benchmark’s Publish tab',
  name: 'pack.json',
  format: 'goldlens-pack',
  version: 2,
  schema: v.object({
    gold: BENCHMARK.entries.gold,
    submissions: v.array(SUBMISSION),
    files: v.array(FILE_REF),
  }),
};

/** Its setup is no YAML file, since opened by itself that would take the raw text for gold. */
export const PARTICIPANT_PACK = {
  noun: 'participant pack',
  source: PACK.source,
  name: 'participant-pack.json',
  format: 'goldlens-participant-pack',
  version: 1,
  schema: v.object({ setup: v.unknown() }),
};
