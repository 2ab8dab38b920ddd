import * as v from 'valibot';
import { OVERALL } from '../benchmark/config-schema.ts';
import { LEFT_OUT_REASONS, type LeftOut } from '../experiment/setup.ts';
import { MARK_NAMES } from '../experiment/score-table.ts';
import { METRIC_NAMES } from '../scoring/metrics/metric.ts';
import { upgradedResult } from './migrations.ts';

/** Checks benchmark records and leaderboards that come from a file. */

const checksum = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));
export const FILE_REF = v.object({
  file: checksum,
  name: v.string(),
  format: v.optional(v.string()),
  encoding: v.optional(v.string()),
  columns: v.optional(v.string()),
  item: v.optional(v.string()),
  separator: v.optional(v.string()),
  extension: v.optional(v.string()),
  labelMap: v.optional(v.array(v.tuple([v.string(), v.string()]))),
  dataset: v.optional(v.string()),
  leftOut: v.optional(v.picklist(Object.keys(LEFT_OUT_REASONS) as LeftOut[])),
  isPinned: v.optional(v.boolean()),
  system: v.optional(v.string()),
  run: v.optional(v.string()),
  isGuess: v.optional(v.boolean()),
});

const tasks = v.array(v.picklist(METRIC_NAMES));
const failure = v.object({ error: v.string() });
const details = {
  model: v.string(),
  embeddings: v.optional(v.string()),
  authors: v.optional(v.string()),
  url: v.optional(v.string()),
  cpu: v.optional(v.number()),
  gpu: v.optional(v.number()),
};

const rankedScore = v.object({
  value: v.number(),
  sd: v.optional(v.number()),
  marks: v.optional(v.array(v.picklist(MARK_NAMES))),
  rank: v.optional(v.number()),
  interval: v.optional(v.tuple([v.number(), v.number()])),
  p: v.optional(v.number()),
});
const standings = v.record(v.picklist([...METRIC_NAMES, 'Average']), v.optional(rankedScore));

const row = v.object({
  id: v.string(),
  source: v.picklist(['scored', 'published']),
  ...details,
  runs: v.optional(v.number()),
  scores: v.record(
    v.string(),
    v.object({
      f1: standings,
      alignedAccuracy: standings,
      notPredicted: v.optional(tasks),
      notAnnotated: v.optional(tasks),
      unranked: v.optional(
        v.object({ code: v.picklist(['unofficial', 'stale', 'incomplete']), reason: v.string() }),
      ),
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
          goldSha256: v.optional(checksum),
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

const leaderboard = v.object({
  format: v.literal('goldlens-leaderboard'),
  version: v.literal(1),
  goldlens: v.string(),
  title: v.string(),
  language: v.string(),
  customMetrics: v.array(v.string()),
  publishedSource: v.optional(v.string()),
  tagsets: v.pipe(v.array(board), v.minLength(1)),
});

export const LEADERBOARD = {
  noun: 'leaderboard',
  source: 'a benchmark’s Publish tab',
  name: 'leaderboard.json',
  format: 'goldlens-leaderboard',
  version: 1,
  schema: leaderboard,
};

/** `trustedCode` is left out, so that code from a file never arrives with consent attached. */
export const BENCHMARK = v.object({
  id: v.string(),
  createdAt: v.number(),
  yaml: v.string(),
  gold: v.record(v.string(), v.object({ slot: FILE_REF, source: v.string() })),
  base: v.optional(v.string()),
  leaderboard: v.optional(leaderboard),
  isParticipantPack: v.optional(v.boolean()),
});

const score = v.object({
  value: v.number(),
  status: v.picklist(['scored', 'not-annotated', 'not-predicted']),
  isUnfair: v.optional(v.boolean()),
});

const result = v.object({
  system: v.optional(FILE_REF),
  gold: v.optional(FILE_REF),
  options: v.optional(v.object({ multipleRootsOkay: v.optional(v.boolean()) })),
  signature: v.optional(v.string()),
  scores: v.optional(v.record(v.string(), score)),
  unofficial: v.optional(v.string()),
  refused: v.optional(v.string()),
  custom: v.optional(v.record(v.string(), v.union([v.object({ value: v.number() }), failure]))),
});

export const SUBMISSION = v.object({
  id: v.string(),
  benchmark: v.string(),
  tagset: v.string(),
  createdAt: v.number(),
  details: v.object(details),
  run: v.optional(v.string()),
  tasks: v.nullable(tasks),
  published: v.boolean(),
  results: v.record(
    v.string(),
    v.pipe(
      v.unknown(),
      v.transform((each): unknown => upgradedResult(each)),
      result,
    ),
  ),
});
