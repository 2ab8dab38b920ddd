/** The part of `api.ts` that a worker loads when it is first called. */

export { buildLeaderboard } from '../engine/benchmark/leaderboard.ts';
export { readBackup, writeBackup } from './archive/backup.ts';
export { writeFullPack } from './archive/full-pack.ts';
export { openBenchmark } from './archive/open-benchmark.ts';
export { writeParticipantPack } from './archive/participant-pack.ts';
export { zipFiles } from './archive/zip-blob.ts';
export { checkGold, checkOutput, isRawText } from './benchmark/checks.ts';
export { checkGoldIsHidden } from './benchmark/leak-check.ts';
export { countCustomMetric, runCustomMetric } from './benchmark/sandbox.ts';
export { splitFiles } from './benchmark/split.ts';
