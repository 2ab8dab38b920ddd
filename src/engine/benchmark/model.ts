import type { InferOutput } from 'valibot';
import type { Interval } from '../experiment/bootstrap.ts';
import type { FileRef } from '../experiment/setup.ts';
import type { Mark } from '../experiment/ranking.ts';
import type { ScoringOptions } from '../scoring/options.ts';
import type { PairResult } from '../scoring/report/result.ts';
import type { CONFIG } from './config-schema.ts';

export type Config = InferOutput<typeof CONFIG>;
export type Tagset = Config['tagsets'][number];
export type Dataset = Tagset['datasets'][number];
export type GoldSource = Dataset['test'];

export const MEASURES = ['f1', 'alignedAccuracy'] as const;
export type Measure = (typeof MEASURES)[number];

export interface ModelDetails {
  model: string;
  embeddings?: string;
  authors?: string;
  url?: string;
  /** Tokens per second, self-reported. */
  cpu?: number;
  gpu?: number;
}

export interface BenchmarkRecord {
  id: string;
  createdAt: number;
  /** The file as it was written, comments included. Empty if `leaderboard` is set. */
  yaml: string;
  /** The loaded gold, by `goldKey`. `source` is the `sourceKey` that it was loaded for. */
  gold: Record<string, { slot: FileRef; source: string }>;
  /** The address of its YAML file, if it was placed beside the app. */
  base?: string;
  /** The checksums of the custom metrics that the user has agreed to run. */
  trustedCode?: string[];
  /** A published leaderboard that was opened. Such a benchmark is read-only. */
  leaderboard?: Leaderboard;
  /** It came from a participant pack. What stands as its test gold is only raw text, so nothing is scored on it. */
  isParticipantPack?: boolean;
}

export type CustomScore = { value: number } | { error: string };

/** One file of a submission. Until it is scored it has only `system`. */
export interface DatasetResult extends Partial<PairResult> {
  /** Absent if only the scores are left of the file. */
  system?: FileRef;
  /** What it was scored against. If either has changed since, the result is stale. */
  gold?: FileRef;
  options?: ScoringOptions;
  /** Why it could not be scored. */
  refused?: string;
  /** By the checksum of the metric's code. */
  custom?: Record<string, CustomScore>;
}

export interface SubmissionRecord {
  id: string;
  benchmark: string;
  tagset: string;
  createdAt: number;
  details: ModelDetails;
  /** Submissions of one model that each name a run share a row. */
  run?: string;
  /** Null for all of them. */
  tasks: string[] | null;
  published: boolean;
  /** By data set id. */
  results: Record<string, DatasetResult>;
}

/** A benchmark that can be worked on, as opposed to a leaderboard that was only opened. */
export interface Benchmark {
  record: BenchmarkRecord;
  config: Config;
  /** Oldest first. */
  submissions: SubmissionRecord[];
}

/** The name of the column that holds the mean of the tasks. */
export const AVERAGE = 'Average';

export interface RankedScore {
  /** A fraction. */
  value: number;
  /** Over runs, where there are several. */
  sd?: number;
  marks?: Mark[];
  /** Among the ranked rows of the same source. Equal values share a rank. */
  rank?: number;
  interval?: Interval;
  /** The paired p-value against the row ranked just above. */
  p?: number;
}

/** Each measure is by task, or `AVERAGE`. */
export interface RowScores extends Record<Measure, Record<string, RankedScore | undefined>> {
  /** Tasks whose layer is absent from the system's file, and from gold. */
  notPredicted?: string[];
  notAnnotated?: string[];
  /** Why the row takes no rank here. */
  unranked?: { code: 'unofficial' | 'stale' | 'incomplete'; reason: string };
  /** By the metric's name. */
  custom?: Record<string, RankedScore | { error: string }>;
}

export interface LeaderboardRow extends ModelDetails {
  id: string;
  /** `published` scores come from elsewhere and were not recomputed. */
  source: 'scored' | 'published';
  /** How many runs it is the mean of, if several. */
  runs?: number;
  /** By data set id, and under `overall` across the required ones. */
  scores: Record<string, RowScores>;
}

export interface TagsetLeaderboard {
  id: string;
  name: string;
  datasets: { id: string; name: string; optional: boolean; tasks: string[]; goldSha256?: string }[];
  rows: LeaderboardRow[];
}

/** The content of `leaderboard.json`. It holds no text or annotation of any corpus. */
export interface Leaderboard {
  format: 'goldlens-leaderboard';
  version: 1;
  goldlens: string;
  title: string;
  language: string;
  customMetrics: string[];
  /** Where the published rows come from. */
  publishedSource?: string;
  tagsets: TagsetLeaderboard[];
}

export function nameOf({ id, name }: Dataset | Tagset): string {
  return name ?? id;
}
