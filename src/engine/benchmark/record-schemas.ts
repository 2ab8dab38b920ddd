import * as v from 'valibot';
import { READ_OPTION_NAMES } from '../input/read-options.ts';
import { OVERALL } from './config-schema.ts';
import { LEFT_OUT_REASONS, type FileRef, type LeftOut } from '../experiment/setup.ts';
import { MARK_NAMES } from '../experiment/score-table.ts';
import { METRIC_NAMES } from '../scoring/metrics/metric.ts';

/** The shapes of benchmark records and leaderboards. They check what comes from a file, and give `model.ts` its types. */

export const CHECKSUM = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));
export const FILE_REF = v.object({
  file: CHECKSUM,
  name: v.string(),
  ...v.entriesFromList(
    [...READ_OPTION_NAMES, 'extension', 'dataset', 'system', 'run'],
    v.optional(v.string()),
  ),
  ...v.entriesFromList(['isPinned', 'isGuess', 'isBorrowed', 'isTokenizer'], v.optional(v.boolean())),
  labelMap: v.optional(v.array(v.tuple([v.string(), v.string()]))),
  leftOut: v.optional(v.picklist(Object.keys(LEFT_OUT_REASONS) as LeftOut[])),
});

const fileRef: v.GenericSchema<unknown, FileRef> = FILE_REF;
const tasks = v.array(v.picklist(METRIC_NAMES));
const failure = v.object({ error: v.string() });
const details = {
  model: v.string(),
  embeddings: v.optional(v.string()),
  authors: v.optional(v.string()),
  url: v.optional(v.string()),
  /** Tokens per second, self-reported. */
  cpu: v.optional(v.number()),
  gpu: v.optional(v.number()),
};

const rankedScore = v.object({
  /** A fraction. */
  value: v.number(),
  /** Over runs, where there are several. */
  sd: v.optional(v.number()),
  marks: v.optional(v.array(v.picklist(MARK_NAMES))),
  /** Among the ranked rows of the same source. Equal values share a rank. */
  rank: v.optional(v.number()),
  interval: v.optional(v.tuple([v.number(), v.number()])),
  /** The paired p-value against the row ranked just above. */
  p: v.optional(v.number()),
});
/** By task, or `AVERAGE`. */
const standings = v.record(v.picklist([...METRIC_NAMES, 'Average']), v.optional(rankedScore));

const row = v.object({
  id: v.string(),
  /** `published` scores come from elsewhere and were not recomputed. */
  source: v.picklist(['scored', 'published']),
  ...details,
  /** How many runs it is the mean of, if several. */
  runs: v.optional(v.number()),
  /** By data set id, and under `overall` across the required ones. */
  scores: v.record(
    v.string(),
    v.object({
      f1: standings,
      alignedAccuracy: standings,
      /** Tasks whose layer is absent from the system's file, and from gold. */
      notPredicted: v.optional(tasks),
      notAnnotated: v.optional(tasks),
      /** Why the row takes no rank here. */
      unranked: v.optional(
        v.object({ code: v.picklist(['unofficial', 'stale', 'incomplete']), reason: v.string() }),
      ),
      /** By the metric's name. */
      custom: v.optional(v.record(v.string(), v.union([rankedScore, failure]))),
    }),
  ),
});

const board = v.pipe(
  v.object({
    id: v.string(),
    name: v.string(),
    datasets: v.pipe(
      v.array(
        v.object({
          id: v.string(),
          name: v.string(),
          optional: v.boolean(),
          tasks,
          goldSha256: v.optional(CHECKSUM),
        }),
      ),
      v.minLength(1),
    ),
    rows: v.array(row),
  }),
  v.check(
    ({ datasets, rows }) =>
      rows.every(({ scores }) =>
        [OVERALL, ...datasets.map(({ id }) => id)].every((id) => Object.hasOwn(scores, id)),
      ),
    'a row lacks a data set',
  ),
);

/** The content of `leaderboard.json`. It holds no text or annotation of any corpus. */
export const LEADERBOARD_CONTENT = v.object({
  format: v.literal('goldlens-leaderboard'),
  version: v.literal(1),
  goldlens: v.string(),
  title: v.string(),
  language: v.string(),
  customMetrics: v.array(v.string()),
  /** Where the published rows come from. */
  publishedSource: v.optional(v.string()),
  tagsets: v.pipe(v.array(board), v.minLength(1)),
});

/** `trustedCode` is left out, so that code from a file never arrives with consent attached. */
export const BENCHMARK = v.object({
  id: v.string(),
  createdAt: v.number(),
  /** The file as it was written, comments included. Empty if `leaderboard` is set. */
  yaml: v.string(),
  /** The loaded gold, by `goldKey`. `source` is the `sourceKey` that it was loaded for. */
  gold: v.record(v.string(), v.object({ slot: fileRef, source: v.string() })),
  /** The address of its YAML file, if it was placed beside the app. */
  base: v.optional(v.string()),
  /** A published leaderboard that was opened. Such a benchmark is read-only. */
  leaderboard: v.optional(LEADERBOARD_CONTENT),
  /** It came from a participant pack. What stands as its test gold is only raw text, so nothing is scored on it. */
  isParticipantPack: v.optional(v.boolean()),
});

const score = v.object({
  value: v.number(),
  status: v.picklist(['scored', 'not-annotated', 'not-predicted']),
  isUnfair: v.optional(v.boolean()),
});

/** One file of a submission. Until it is scored it has only `system`. */
export const RESULT = v.object({
  /** Absent if only the scores are left of the file. */
  system: v.optional(fileRef),
  /** What it was scored against. If either has changed since, the result is stale. */
  gold: v.optional(fileRef),
  options: v.optional(v.object({ multipleRootsOkay: v.optional(v.boolean()) })),
  signature: v.optional(v.string()),
  scores: v.optional(v.record(v.string(), score)),
  unofficial: v.optional(v.string()),
  /** Why it could not be scored. */
  refused: v.optional(v.string()),
  /** By the checksum of the metric's code. */
  custom: v.optional(v.record(v.string(), v.union([v.object({ value: v.number() }), failure]))),
});

export const SUBMISSION = v.object({
  id: v.string(),
  benchmark: v.string(),
  tagset: v.string(),
  createdAt: v.number(),
  details: v.object(details),
  /** Submissions of one model that each name a run share a row. */
  run: v.optional(v.string()),
  /** Null for all of them. */
  tasks: v.nullable(tasks),
  published: v.boolean(),
  /** By data set id. */
  results: v.record(v.string(), RESULT),
});
