import { QUESTIONS, type Question } from '../src/engine/analysis/questions.ts';
import type { Evaluation } from '../src/engine/evaluation.ts';
import type { Outcome } from '../src/engine/problems/refusal.ts';
import type { OnProgress } from '../src/engine/progress.ts';
import { buildReport, type Report } from '../src/engine/report/report.ts';
import { baseline } from './baselines.ts';
import * as benchmark from './benchmark.ts';
import { readBackup, writeBackup } from './backup.ts';
import { checksumOfBlob } from './blobs.ts';
import { compareAll, comparePair, disagreements } from './compare.ts';
import { prepare } from './corpora.ts';
import { evaluationOf, scoredEvaluation } from './evaluations.ts';
import { bleuOverCharacters, contentChecksum, convert, readingChoices, statistics } from './file-tools.ts';
import { intake } from './intake.ts';
import type { Job } from './protocol.ts';
import { warmUp } from './warm-up.ts';

async function score(job: Job, onProgress: OnProgress): Promise<Outcome<Report>> {
  const outcome = await evaluationOf(job, onProgress);
  if (!outcome.ok) return outcome;
  return { ok: true, value: buildReport(outcome.value, await contentChecksum(job.gold)) };
}

async function ask(job: Job, question: Question, rest: unknown[]): Promise<unknown> {
  const evaluation = await scoredEvaluation(job);
  return (QUESTIONS[question] as (evaluation: Evaluation, ...rest: unknown[]) => unknown)(
    evaluation,
    ...rest,
  );
}

export const scorerApi = {
  ...benchmark,
  statistics,
  writeBackup,
  readBackup,
  intake,
  checksumOfBlob,
  warmUp,
  prepare,
  score,
  ask,
  bleuOverCharacters,
  convert,
  readingChoices,
  baseline,
  compareAll,
  comparePair,
  disagreements,
};

export type ScorerApi = typeof scorerApi;
