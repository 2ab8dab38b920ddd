import type { InferOutput } from 'valibot';
import type { CONFIG } from './config-schema.ts';
import type { BENCHMARK, LEADERBOARD_CONTENT, SUBMISSION } from './record-schemas.ts';

export type Config = InferOutput<typeof CONFIG>;
export type Tagset = Config['tagsets'][number];
export type Dataset = Tagset['datasets'][number];
export type GoldSource = Dataset['test'];

export const MEASURES = ['f1', 'alignedAccuracy'] as const;
export type Measure = (typeof MEASURES)[number];

export interface BenchmarkRecord extends InferOutput<typeof BENCHMARK> {
  /** The checksums of the custom metrics that the user has agreed to run. */
  trustedCode?: string[];
}

export type SubmissionRecord = InferOutput<typeof SUBMISSION>;
export type ModelDetails = SubmissionRecord['details'];
export type DatasetResult = SubmissionRecord['results'][string];

/** A benchmark that can be worked on, as opposed to a leaderboard that was only opened. */
export interface Benchmark {
  record: BenchmarkRecord;
  config: Config;
  /** Oldest first. */
  submissions: SubmissionRecord[];
  /** Gold whose content was not kept, and which is therefore not in `record`. Its results stand. */
  awaited?: BenchmarkRecord['gold'];
}

/** The name of the column that holds the mean of the tasks. */
export const AVERAGE = 'Average';

export type Leaderboard = InferOutput<typeof LEADERBOARD_CONTENT>;
export type TagsetLeaderboard = Leaderboard['tagsets'][number];
export type LeaderboardRow = TagsetLeaderboard['rows'][number];
export type RowScores = LeaderboardRow['scores'][string];
export type RankedScore = NonNullable<RowScores['f1'][string]>;

export function nameOf({ id, name }: Dataset | Tagset): string {
  return name ?? id;
}
