import { DEFAULT_SAMPLING } from '../../engine/experiment/bootstrap.ts';
import { experimentOf } from '../../engine/experiment/experiment.ts';
import { rankSystems, scopeOf, withResults } from '../../engine/experiment/ranking.ts';
import { type PairedTest, pairedTest } from '../../engine/experiment/resamples.ts';
import { type FileRef, pairOf, type Setup } from '../../engine/experiment/setup.ts';
import type { LabFiles } from '../../engine/lab/answer-file.ts';
import { type LabMetric, labSteps, type Step } from '../../engine/lab/questions.ts';
import { Refusal } from '../../engine/problems/refusal.ts';
import { metricNamed } from '../../engine/scoring/metrics/metric.ts';
import type { Report } from '../../engine/scoring/report/report.ts';
import type { ImportedFile } from '../files.ts';
import { loadJob, type TaskContext } from '../task-context.ts';
import { resampleAll } from './experiment.ts';

export interface Lab extends LabFiles {
  baselines: { name: string; about: string; file: ImportedFile }[];
  /** The experiment in which a student finds the answers. */
  setup: Setup;
  metric: LabMetric;
  steps: Step[];
}

/** Runs, scores and tests the baselines as the first page does. `keep` makes an output known to `context.load`. */
export async function prepareLab(
  { gold, training }: LabFiles,
  keep: (file: ImportedFile) => FileRef,
  context: TaskContext,
): Promise<Lab> {
  const { api, load, onProgress } = context;
  const { job, baselines } = await api().labOutputs(
    await load(gold),
    training && (await load(training)),
    onProgress,
  );
  const names = baselines.map(({ name }) => name);
  const systems = baselines.map(({ name, file }) => ({ ...keep(file), system: name, run: '' }));
  const setup = { gold, systems, options: {} };
  const reports: Report[] = [];
  for (const system of systems) {
    const outcome = await api().score(await loadJob(context, pairOf(gold, system)), onProgress);
    if (!outcome.ok) throw new Refusal(outcome.notices);
    reports.push(outcome.value);
  }
  const candidates: LabMetric[] = job === 'tag' ? ['UPOS', 'XPOS'] : ['Tokens'];
  const metric = candidates.find((name) => reports.every(({ metrics }) => metrics[name].status === 'scored'));
  if (!metric) throw new Error('The training file lacks the gold’s layer of tags. Choose another, or none.');

  const experiment = withResults(experimentOf(setup), setup, reports, false);
  const scope = scopeOf(experiment, metricNamed(metric));
  const resamples = await resampleAll(experiment, [scope], DEFAULT_SAMPLING, context);
  const standings = rankSystems(experiment, scope);
  const [first, second] = names.flatMap((name) => standings.filter(({ system }) => system.name === name));
  const test = pairedTest(resamples, scope, second, first) as PairedTest;
  return { gold, training, baselines, setup, metric, steps: labSteps({ metric, names, reports, test }) };
}
