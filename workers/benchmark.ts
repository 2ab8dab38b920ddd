import { drawsOf, type Draws } from '../src/engine/benchmark/draws.ts';
import type { DatasetResult } from '../src/engine/benchmark/model.ts';
import { baseName } from '../src/engine/file-names.ts';
import { byMetric, METRICS, type Metric } from '../src/engine/metrics/metric-names.ts';
import { ProblemLog } from '../src/engine/problems/problem-log.ts';
import type { OnProgress } from '../src/engine/progress.ts';
import { metricReports } from '../src/engine/report/report.ts';
import { unofficialReason } from '../src/engine/report/unofficial.ts';
import { VERSION } from '../src/engine/version.ts';
import { acceptAndRead } from './accept.ts';
import { corpusOf, keepCorpus } from './corpora.ts';
import { evaluationOf, scoredEvaluation } from './evaluations.ts';
import { explainRefusal, plainFilesIn } from './offered.ts';
import type { Intake, Job, Loaded, Offered } from './protocol.ts';

/** Each file by itself, under its path, and read ahead. A zip's entries lie in a folder named after it. */
export async function intakeSubmitted({ name, blob }: Offered): Promise<Intake> {
  const base = baseName(name);
  const folder = /\.zip$/i.test(name) ? `${name.slice(0, -4)}/` : name.slice(0, -base.length);
  try {
    const files = [];
    for await (const file of plainFilesIn([{ name: base, blob }], new ProblemLog('system'))) {
      const [accepted, read] = await acceptAndRead({ ...file, name: folder + file.name });
      if (read) keepCorpus(accepted, read);
      files.push(accepted);
    }
    return { files, problems: [] };
  } catch (error) {
    return { files: [], problems: [explainRefusal(name, error)] };
  }
}

/** Only the official metrics, which is all that a leaderboard needs. */
export async function scoreTasks(job: Job): Promise<DatasetResult> {
  const scored = { system: job.system.slot, gold: job.gold.slot, options: job.options };
  const outcome = await evaluationOf(job);
  if (!outcome.ok) {
    const [{ file, line, message, remedy }] = outcome.notices;
    const refused = `${job[file].slot.name}, line ${line}: ${message} ${remedy}`;
    // That is no verdict on the submission, which stays unscored.
    if (file === 'gold') throw new Error(`The gold cannot be used. ${refused}`);
    return { ...scored, refused };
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
    ...(unofficial && { unofficial }),
  };
}

/** Throws if the file cannot serve as gold. */
export async function checkGold(gold: Loaded, onProgress: OnProgress): Promise<void> {
  const read = await corpusOf(gold, 'gold', onProgress);
  if (read.ok) return;
  const [{ kind, line, message, remedy }] = read.notices;
  const advice = kind === 'not-utf8' ? 'Save it as UTF-8, or state its encoding in the setup.' : remedy;
  throw new Error(`${gold.slot.name}, line ${line}: ${message} ${advice}`);
}

export async function drawTasks(job: Job, tasks: Metric[]): Promise<Draws> {
  return drawsOf(await scoredEvaluation(job), job.gold.slot.file, tasks);
}

export { buildLeaderboard } from '../src/engine/benchmark/leaderboard.ts';
