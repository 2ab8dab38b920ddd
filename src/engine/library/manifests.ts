import * as v from 'valibot';
import {
  BENCHMARK,
  FILE_REF,
  SUBMISSION,
  CHECKSUM,
  LEADERBOARD_CONTENT,
  RESULT,
} from '../benchmark/record-schemas.ts';
import { READ_OPTION_NAMES } from '../input/read-options.ts';
import { OFFICIAL_METRICS } from '../scoring/metrics/item-metrics.ts';
import { upgradedResult } from './migrations.ts';

/** What backups, packs and published leaderboards hold. Released ones must keep opening. */

const upgraded = v.pipe(
  v.unknown(),
  v.transform((each): unknown => upgradedResult(each)),
  RESULT,
);
const submissions = v.array(v.object({ ...SUBMISSION.entries, results: v.record(v.string(), upgraded) }));

/** Where a downloaded file came from. */
const origin = v.object({
  /** Its public address, even if it was fetched from a mirror. */
  url: v.string(),
  licence: v.optional(v.string()),
  /** The checksum that the download was verified against. For an archive it need not be the file's id. */
  sha256: v.optional(v.string()),
});

/** Statistics are left out: they are computed again when they are first shown. */
export const FILE_RECORD = v.object({
  /** The SHA-256 of the content. */
  id: CHECKSUM,
  name: v.string(),
  /** As in `FileRef`. */
  extension: v.optional(v.string()),
  size: v.number(),
  /** The name of the detected format, if any. */
  format: v.nullable(v.string()),
  /** The first letters of its text, by which a system's output finds its gold. */
  opening: v.string(),
  /** As in `FileText`. */
  spacing: v.optional(v.string()),
  holdsBothSides: v.optional(v.boolean()),
  /** Storage had no room for its content, or it is hidden gold. The reports on it are kept. */
  isAbsent: v.optional(v.boolean()),
  /** What it was last used as. */
  role: v.picklist(['gold', 'system']),
  /** The format or encoding that the user chose for it. */
  reading: v.optional(v.pick(FILE_REF, READ_OPTION_NAMES)),
  /** Milliseconds since 1970. */
  addedAt: v.number(),
  /** Each address that it was downloaded from: a file that did not change has one for each release. */
  origins: v.optional(v.array(origin)),
});

/** What the user chose for an experiment's exported table. What is absent is as usual. */
export const TABLE_CHOICES = v.object({
  metrics: v.optional(v.array(v.string())),
  /** By `datasetId`, which outlasts a new name. */
  datasets: v.optional(v.array(v.string())),
  transpose: v.optional(v.boolean()),
  decimals: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(20))),
});

export const SAVED_EXPERIMENT = v.object({
  id: v.string(),
  /** Given by the user. */
  name: v.optional(v.string()),
  createdAt: v.number(),
  /** The ids that it had before it grew, so that their links lead here. */
  formerIds: v.optional(v.array(v.string())),
  table: v.optional(TABLE_CHOICES),
  gold: FILE_REF,
  moreGold: v.optional(v.array(FILE_REF)),
  pattern: v.optional(v.string()),
  systems: v.pipe(v.array(FILE_REF), v.minLength(1)),
  options: v.object({
    ...v.entriesFromList(['multipleRootsOkay', 'fixLabelCase', 'coveredOnly'], v.optional(v.boolean())),
    labelMap: FILE_REF.entries.labelMap,
  }),
  /** The key of each system's report, in the order of `systems`. Null for one that is refused, left out or not scored. */
  reports: v.array(v.nullable(CHECKSUM)),
});

const MANIFEST = v.object({
  files: v.array(FILE_RECORD),
  runs: v.array(SAVED_EXPERIMENT),
  reports: v.array(CHECKSUM),
  benchmarks: v.optional(v.array(BENCHMARK), []),
  submissions: v.optional(submissions, []),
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

export const PACK_YAML = 'benchmark.yaml';

export const PACK = {
  noun: 'pack',
  source: 'a benchmark’s Publish tab',
  name: 'pack.json',
  format: 'goldlens-pack',
  version: 2,
  schema: v.object({
    gold: BENCHMARK.entries.gold,
    submissions,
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

export const LEADERBOARD = {
  noun: 'leaderboard',
  source: PACK.source,
  name: 'leaderboard.json',
  format: 'goldlens-leaderboard',
  version: 1,
  schema: LEADERBOARD_CONTENT,
};

export interface JsonKind<Schema extends v.GenericSchema> {
  /** As a message calls it. */
  noun: string;
  /** What in the app writes it. */
  source: string;
  /** Its usual file name. */
  name: string;
  format: string;
  version: number;
  schema: Schema;
}

/** Throws a message that tells a foreign file from a newer one and a damaged one. */
export function readVersioned<Schema extends v.GenericSchema>(
  name: string,
  text: string,
  { noun, source, format, version, schema }: JsonKind<Schema>,
): v.InferOutput<Schema> {
  let written: unknown;
  try {
    written = JSON.parse(text.trim());
  } catch {
    throw new Error(`${name} is damaged: it is not valid JSON. Try another copy.`);
  }
  if (!v.is(v.object({ format: v.literal(format), version: v.number() }), written))
    throw new Error(`${name} is not a Goldlens ${noun}. Choose one that ${source} made.`);
  if (written.version > version)
    throw new Error(`This ${noun} was made by a newer Goldlens. Update the app, then open it.`);
  const checked = v.safeParse(schema, written);
  if (checked.success) return checked.output;
  throw new Error(
    `${name} is damaged at ${v.getDotPath(checked.issues[0]) ?? 'its start'}. Try another copy.`,
  );
}
