import { alignedSentences } from '../../engine/benchmark/custom-metric/aligned-sentences.ts';
import { limitsFor, type Limits } from '../../engine/benchmark/custom-metric/limits.ts';
import type { MetricResult } from '../../engine/benchmark/custom-metric/result.ts';
import type { DatasetResult } from '../../engine/benchmark/model.ts';
import { RAW_TEXT } from '../../engine/benchmark/submission-files.ts';
import { extensionOf } from '../../engine/experiment/setup.ts';
import { inUnits } from '../../engine/experiment/unit-counts.ts';
import type { OnProgress } from '../../engine/primitives/progress.ts';
import { VERSION } from '../../engine/primitives/version.ts';
import type { Notice } from '../../engine/problems/notice.ts';
import { byMetric, METRICS, type Metric } from '../../engine/scoring/metrics/metrics.ts';
import { metricStatuses } from '../../engine/scoring/metrics/status.ts';
import { metricReports } from '../../engine/scoring/report/report.ts';
import { unofficialReason } from '../../engine/scoring/report/unofficial.ts';
import type { FileWithBlob, ScoringJob } from '../files.ts';
import { convert } from '../import/file-tools.ts';
import { corpusOf } from '../scoring/corpora.ts';
import { evaluationOf, scoredEvaluation } from '../scoring/evaluations.ts';
import type { CountsBySentence } from './recent-counts.ts';
import { runInSandbox } from './sandbox.ts';

/** The work on one file of a benchmark. `submissions.ts` and `intervals.ts` spread it over threads. */

function firstProblem(job: ScoringJob, [{ file, line, message, remedy }]: Notice[]): string {
  return `${job[file].ref.name}, line ${line}: ${message} ${remedy}`;
}

/** Throws if the file cannot serve as gold. */
export async function checkGold(gold: FileWithBlob, onProgress: OnProgress): Promise<void> {
  const read = await corpusOf(gold, 'gold', onProgress);
  if (read.ok) return;
  const [{ kind, line, message, remedy }] = read.notices;
  const advice = kind === 'not-utf8' ? 'Save it as UTF-8, or state its encoding in the setup.' : remedy;
  throw new Error(`${gold.ref.name}, line ${line}: ${message} ${advice}`);
}

/** Whether a file is the gold's raw text as a participant pack has it, whatever its line ends. */
export async function isRawText(file: Blob, gold: FileWithBlob): Promise<boolean> {
  const raw = (await convert(gold, 'text')).blob;
  const linesIn = async (blob: Blob): Promise<string> =>
    (await blob.text()).trim().replace(/\s*\n\s*/g, '\n');
  return file.size < 2 * raw.size && (await linesIn(file)) === (await linesIn(raw));
}

/** Only the metrics, which is all that a leaderboard needs. */
export async function scoreTasks(job: ScoringJob): Promise<DatasetResult & { counts?: CountsBySentence }> {
  const scored = { system: job.system.ref, gold: job.gold.ref, options: job.options };
  // The check before scoring cannot see this while the gold is not loaded.
  if (extensionOf(job.system.ref) === 'txt' && (await isRawText(job.system.blob, job.gold)))
    return { ...scored, refused: `${job.system.ref.name} counts as missing. ${RAW_TEXT}` };
  const outcome = await evaluationOf(job);
  if (!outcome.ok) {
    const problem = firstProblem(job, outcome.notices);
    // That is no verdict on the submission, which stays unscored.
    if (outcome.notices[0].file === 'gold') throw new Error(`The gold cannot be used. ${problem}`);
    return { ...scored, refused: problem };
  }
  const metrics = metricReports(outcome.value);
  const unofficial = unofficialReason(outcome.value.notices);
  return {
    ...scored,
    goldlens: VERSION,
    scores: byMetric((metric) => ({
      f1: metrics[metric].f1,
      alignedAccuracy: metrics[metric].alignedAccuracy,
    })),
    notPredicted: METRICS.filter((metric) => metrics[metric].status === 'not-predicted'),
    notAnnotated: METRICS.filter((metric) => metrics[metric].status === 'not-annotated'),
    ...(unofficial ? { unofficial } : { counts: inUnits(outcome.value).counts }),
  };
}

/** What can be said of an output without gold. Nothing in it means that the organiser can score it as it is. */
export interface OutputCheck {
  refused?: string;
  /** Each would make its scores unofficial. */
  faults: string[];
  notPredicted: Metric[];
}

/** `job.gold` is the test set's raw text. */
export async function checkOutput(job: ScoringJob, tasks: Metric[]): Promise<OutputCheck> {
  const outcome = await evaluationOf(job);
  if (!outcome.ok) return { refused: firstProblem(job, outcome.notices), faults: [], notPredicted: [] };
  const { system, notices } = outcome.value;
  const statuses = metricStatuses({ gold: system, system });
  return {
    faults: notices
      .filter((notice) => unofficialReason([notice]))
      .map((notice) => firstProblem(job, [notice])),
    notPredicted: tasks.filter((task) => statuses[task] !== 'scored'),
  };
}

export async function countUnits(job: ScoringJob): Promise<CountsBySentence> {
  return inUnits(await scoredEvaluation(job)).counts;
}

export async function runCustomMetric(
  job: ScoringJob,
  code: string,
  onStart: (limits: Limits) => void,
): Promise<MetricResult> {
  const outcome = await evaluationOf(job);
  if (!outcome.ok) return { error: firstProblem(job, outcome.notices) };
  const { gold, system } = outcome.value;
  const limits = limitsFor(gold.words.count + system.words.count);
  return runInSandbox(code, alignedSentences(outcome.value), limits, onStart);
}
