import * as v from 'valibot';
import { READ_OPTION_NAMES } from '../input/read-options.ts';
import { OFFICIAL_METRICS } from '../scoring/metrics/item-metrics.ts';
import { BENCHMARK, FILE_REF, SUBMISSION } from './benchmark-schemas.ts';

const checksum = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));

/** Statistics are left out: they are computed again when they are first shown. */
const file = v.object({
  id: checksum,
  name: v.string(),
  extension: v.optional(v.string()),
  size: v.number(),
  format: v.nullable(v.string()),
  opening: v.string(),
  spacing: v.optional(v.string()),
  isAbsent: v.optional(v.boolean()),
  role: v.picklist(['gold', 'system']),
  reading: v.optional(v.pick(FILE_REF, READ_OPTION_NAMES)),
  addedAt: v.number(),
  origins: v.optional(
    v.array(v.object({ url: v.string(), licence: v.optional(v.string()), sha256: v.optional(v.string()) })),
  ),
});

const run = v.object({
  id: v.string(),
  name: v.optional(v.string()),
  createdAt: v.number(),
  formerIds: v.optional(v.array(v.string())),
  gold: FILE_REF,
  moreGold: v.optional(v.array(FILE_REF)),
  pattern: v.optional(v.string()),
  systems: v.pipe(v.array(FILE_REF), v.minLength(1)),
  options: v.object({
    multipleRootsOkay: v.optional(v.boolean()),
    fixLabelCase: v.optional(v.boolean()),
    labelMap: FILE_REF.entries.labelMap,
  }),
  reports: v.array(v.nullable(checksum)),
});

const MANIFEST = v.object({
  files: v.array(file),
  runs: v.array(run),
  reports: v.array(checksum),
  benchmarks: v.optional(v.array(BENCHMARK), []),
  submissions: v.optional(v.array(SUBMISSION), []),
});

export const BACKUP = {
  noun: 'backup',
  source: '“Back up”',
  name: 'manifest.json',
  format: 'goldlens-backup',
  version: 2,
  schema: MANIFEST,
};

const each = <Schema extends v.GenericSchema>(keys: readonly string[], schema: Schema): v.GenericSchema =>
  v.looseObject(Object.fromEntries(keys.map((key) => [key, schema])));

/** Enough of a report's shape to know that the pages can show it. It names only what the first release wrote. */
export const REPORT = v.looseObject({
  schema: v.literal(1),
  signature: v.string(),
  comparable: v.boolean(),
  notices: v.array(v.looseObject({ code: v.string(), message: v.string(), places: v.array(v.unknown()) })),
  metrics: each(
    OFFICIAL_METRICS,
    each(['correct', 'gold', 'system', 'precision', 'recall', 'f1'], v.number()),
  ),
  tokenization: each(['tokens', 'words'], v.looseObject({ bleu: v.looseObject({ score: v.number() }) })),
  tags: each(['upos', 'xpos', 'deprel'], v.looseObject({ confusion: v.array(v.unknown()) })),
});
