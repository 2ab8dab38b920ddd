import { buildLeaderboard } from '../engine/benchmark/leaderboard.ts';
import { bootstrap } from '../engine/experiment/bootstrap.ts';
import { readBackup, writeBackup } from './archive/backup.ts';
import { writeFullPack } from './archive/full-pack.ts';
import { openBenchmark } from './archive/open-benchmark.ts';
import { findOwnFiles } from './archive/own-files.ts';
import { writeParticipantPack } from './archive/participant-pack.ts';
import { zipFiles } from './archive/zip-blob.ts';
import { checkGold, checkOutput, isRawText } from './benchmark/checks.ts';
import { countCustomMetric, runCustomMetric } from './benchmark/sandbox.ts';
import { splitFiles } from './benchmark/split.ts';
import { convert, readOptionChoices } from './import/file-tools.ts';
import { asOneFile, importCorpora, importFile, importFiles, importVerified } from './import/import-files.ts';
import { countKnownSentences } from './import/known-sentences.ts';
import { previewReading } from './import/preview.ts';
import { agreement } from './scoring/agreement.ts';
import { baseline } from './scoring/baseline.ts';
import { preloadGold, statistics, textHolds } from './scoring/corpora.ts';
import { query } from './scoring/queries.ts';
import { bleuOverCharacters, score, scorePair } from './scoring/score.ts';
import { warmUp } from './scoring/warm-up.ts';

/** The services that run on a thread of their own. Arguments and results are plain data, Blobs and callbacks. */
export const API = {
  importFiles,
  importFile,
  importCorpora,
  asOneFile,
  textHolds,
  importVerified,
  readOptionChoices,
  previewReading,
  convert,
  countKnownSentences,
  statistics,

  warmUp,
  preloadGold,
  score,
  scorePair,
  bootstrap,
  query,
  bleuOverCharacters,
  baseline,
  agreement,
  checkGold,
  checkOutput,
  isRawText,
  runCustomMetric,
  countCustomMetric,
  buildLeaderboard,
  splitFiles,

  writeBackup,
  readBackup,
  writeFullPack,
  writeParticipantPack,
  openBenchmark,
  findOwnFiles,
  zipFiles,
};

type Api = typeof API;

/** Starts another worker, which lives until `use` is done with the port that leads to it. */
export type LendWorker<Port> = (use: (port: Port) => Promise<void>) => Promise<void>;

export type RemoteApi = {
  [Name in keyof Api]: (...args: Parameters<Api[Name]>) => Promise<Awaited<ReturnType<Api[Name]>>>;
};
