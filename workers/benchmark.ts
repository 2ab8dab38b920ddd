import { drawsOf, type Draws } from '../src/engine/benchmark/draws.ts';
import type { DatasetResult } from '../src/engine/benchmark/model.ts';
import { dataEntries } from '../src/engine/files/unpack.ts';
import { byMetric, METRICS, type Metric } from '../src/engine/metrics/metric-names.ts';
import { ProblemLog } from '../src/engine/problems/problem-log.ts';
import type { OnProgress } from '../src/engine/progress.ts';
import { metricReports } from '../src/engine/report/report.ts';
import { unofficialReason } from '../src/engine/report/unofficial.ts';
import { VERSION } from '../src/engine/version.ts';
import { accept } from './accept.ts';
import { corpusOf } from './corpora.ts';
import { evaluationOf, scoredEvaluation } from './evaluations.ts';
import { explainRefusal, plainFilesIn } from './offered.ts';
import type { Intake, Job, Loaded, Offered } from './protocol.ts';

/** Every file by itself, under its path. A zip's entries lie in a folder named after it. */
export async function intakeEach(offered: Offered[], onProgress: OnProgress): Promise<Intake> {
  const intake: Intake = { files: [], problems: [] };
  const wanted = dataEntries(offered);
  for (const [i, { name, blob }] of wanted.entries()) {
    onProgress({ stage: `Opening ${name}`, fraction: i / wanted.length });
    const base = name.slice(name.lastIndexOf('/') + 1);
    const folder = /\.zip$/i.test(name) ? `${name.slice(0, -4)}/` : name.slice(0, -base.length);
    try {
      const found = [];
      for await (const file of plainFilesIn([{ name: base, blob }], new ProblemLog('system')))
        found.push(await accept({ ...file, name: folder + file.name }));
      intake.files = intake.files.concat(found);
    } catch (error) {
      intake.problems.push(explainRefusal(name, error));
    }
  }
  return intake;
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
