/** The services that run on a thread of their own. Arguments and results are plain data, Blobs and callbacks. */

export { buildLeaderboard } from '../engine/benchmark/leaderboard.ts';
export { bootstrap } from '../engine/experiment/bootstrap.ts';
export { readBackup, writeBackup } from './archive/backup.ts';
export { writeFullPack } from './archive/full-pack.ts';
export { openBenchmark } from './archive/open-benchmark.ts';
export { findOwnFiles } from './archive/own-files.ts';
export { writeParticipantPack } from './archive/participant-pack.ts';
export { zipFiles } from './archive/zip-blob.ts';
export { checkGold, checkOutput, isRawText } from './benchmark/checks.ts';
export { checkGoldIsHidden } from './benchmark/leak-check.ts';
export { countCustomMetric, runCustomMetric } from './benchmark/sandbox.ts';
export { splitFiles } from './benchmark/split.ts';
export { convert, describeFile, givenAway, readOptionChoices, sample } from './import/file-tools.ts';
export { asOneFile, importCorpora, importFile, importFiles, importVerified } from './import/import-files.ts';
export { glanceAtLarge } from './import/glance.ts';
export { countKnownSentences } from './import/known-sentences.ts';
export { previewReading } from './import/preview.ts';
export { agreement } from './scoring/agreement.ts';
export { baseline, labOutputs } from './scoring/baseline.ts';
export { preloadGold, statistics, textHolds } from './scoring/corpora.ts';
export { prompt, promptChoices, scorePasted } from './scoring/prompts.ts';
export { query } from './scoring/queries.ts';
export { bleuOverCharacters, score, scorePair } from './scoring/score.ts';
export { tokenize } from './scoring/tokenizers.ts';
export { warmUp } from './scoring/warm-up.ts';
