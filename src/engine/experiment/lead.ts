import { counted } from '../primitives/numbers.ts';
import { builtInMetric, formatScore, leadOf, type Metric, metricNamed } from '../scoring/metrics/metric.ts';
import {
  classScore,
  onDataset,
  rankSystems,
  resultsOf,
  scopeOf,
  type ScoredExperiment,
  scoreOf,
  type Standing,
  type System,
} from './ranking.ts';
import { signsOf } from './score-table.ts';
import { pointsText, signedScore } from './verdict.ts';

/** What a table of systems says first: who leads the second, by how much, and where. */
export interface Lead {
  /** The first two ranks, unless there are fewer or they tie. */
  rivals?: [Standing, Standing];
  headline: string;
  where?: string;
  /** Of several data sets, the one where the lead is widest. */
  dataset?: string;
}

/** Each of these counts a subset of the words that the one before it counts, so the steps between them add up. */
const STEPS: Record<string, Record<string, string>> = {
  LAS: { UAS: 'heads', LAS: 'relations' },
  UAS: { UAS: 'heads' },
  UPOS: { UPOS: 'tags' },
  XPOS: { XPOS: 'tags' },
  UFeats: { UFeats: 'features' },
  AllTags: { AllTags: 'tags and features' },
  Lemmas: { Lemmas: 'lemmas' },
};

/** The first system's lead on a metric and a data set. NaN if either has no score there. */
type Gap = (metric: Metric, dataset?: number) => number;

function byCause(metric: Metric, gap: Gap): string | undefined {
  const steps = Object.entries({ Words: 'segmentation', ...STEPS[metric.name] });
  const gaps = steps.map(([name]) => gap(metricNamed(name)));
  const parts = steps
    .map(([, cause], i) => ({ cause, points: gaps[i] - (gaps[i - 1] ?? 0) }))
    .filter(({ points }) => Math.abs(points) >= 5e-5)
    .sort((a, b) => b.points - a.points)
    .map(({ cause, points }) => `${cause} (${signedScore(metric, points)})`);
  if (parts.length > 1) return `The difference lies in ${new Intl.ListFormat('en-GB').format(parts)}.`;
}

/** The tag or the type of span on which the leader saves most errors, of those that it ever gets right. */
function byClass({ name }: Metric, systems: System[]): string | undefined {
  const metric = builtInMetric(`${name.replace('-macro', '')}-macro`);
  if (!metric) return;
  const errors: Metric = { ...metric, score: (sums) => sums[1] + sums[2] - 2 * sums[0] };
  const saved = (label: string): number =>
    classScore(systems[1], errors, label) - classScore(systems[0], errors, label);
  const labels = new Set(resultsOf(systems).flatMap(({ scores }) => scores[metric.name]?.classes ?? []));
  const [label] = [...labels]
    .filter((each) => saved(each) > 0 && classScore(systems[0], metric, each) > 0)
    .sort((a, b) => saved(b) - saved(a));
  if (label === undefined) return;
  const [own, other] = systems.map((system) => formatScore(metric, classScore(system, metric, label)));
  return `It saves most errors on ${label}, where its F1 is ${own} against ${other}.`;
}

export function leadIn(experiment: ScoredExperiment, metric: Metric): Lead {
  const scope = scopeOf(experiment, metric);
  const ranked = rankSystems(experiment, scope).filter(({ rank }) => rank !== null);
  const [first, second] = ranked.map(({ system, score }) => system.name + signsOf(score.marks));
  if (ranked.length < 2)
    return { headline: `${first ? `Only ${first}` : 'No system'} has a rank on ${metric.name}.` };
  const [a, b] = ranked;
  const tied = ranked.filter(({ rank }) => rank === 1).length;
  if (tied > 1)
    return {
      headline: `${tied > 2 ? `${tied} systems` : `${first} and ${second}`} tie for first place on ${metric.name}.`,
    };

  const gap: Gap = (on, dataset = scope[0].dataset) => {
    const [own, other] = [a, b].map(({ system }) =>
      scoreOf(experiment, system, [{ dataset, metrics: [on] }]),
    );
    return typeof own === 'string' || typeof other === 'string' ? NaN : leadOf(on, own.mean, other.mean);
  };
  const lead: Lead = {
    rivals: [a, b],
    headline: `${first} leads ${second} by ${pointsText(metric, a.score.mean - b.score.mean)} on ${metric.name}.`,
  };
  if (scope.length === 1) {
    const [{ dataset }] = scope;
    const { systems, datasets } = onDataset({ ...experiment, systems: [a.system, b.system] }, dataset);
    const where = byCause(metric, gap) ?? byClass(metric, systems);
    return { ...lead, where, ...(experiment.datasets.length > 1 && { dataset: datasets[0].name }) };
  }
  const won = scope
    .map(({ dataset }) => ({ name: experiment.datasets[dataset].name, points: gap(metric, dataset) }))
    .filter(({ points }) => points > 0)
    .sort((x, y) => y.points - x.points);
  // A lead may be a mere rounding error.
  if (won.length === 0) return lead;
  const [{ name, points }] = won;
  const where = `It is ahead on ${won.length} of ${counted(scope.length, 'data set')}, and furthest on ${name} (${signedScore(metric, points)}).`;
  return { ...lead, where, dataset: name };
}
