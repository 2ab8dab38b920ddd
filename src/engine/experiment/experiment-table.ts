import { checksumOf } from '../primitives/checksum.ts';
import { groupBy } from '../primitives/group-by.ts';
import { counted } from '../primitives/numbers.ts';
import { encodeUtf8 } from '../primitives/utf8.ts';
import { type Metric } from '../scoring/metrics/metric.ts';
import { coverageText } from '../scoring/report/labels.ts';
import { type Sampling, SIGNIFICANCE } from './bootstrap.ts';
import { withCompanions } from './choose-metrics.ts';
import { distinctNames } from './path-names.ts';
import { FEW_UNITS } from './permutation.ts';
import {
  coverageOn,
  type Gap,
  inRankOrder,
  type System,
  pooledScoreOf,
  resultsOf,
  type Score,
  scopeOf,
  type ScoredExperiment,
  scoreOf,
} from './ranking.ts';
import type { BaselineTest } from './resamples.ts';
import { notesOnScores, type ScoreCell, type ScoreColumn, type ScoreTable } from './score-table.ts';

/** An experiment's scores as a table, with its notes and its signature. */

function cellOf(found: Score | Gap, isAverage = false): ScoreCell {
  if (typeof found !== 'string') return { score: found };
  return {
    words: isAverage && (found === 'missing' || found === 'refused') ? 'incomplete' : found.replace('-', ' '),
  };
}

function notesOnTests(tests: readonly BaselineTest[]): (string | false)[] {
  const named = (kept: (test: BaselineTest) => boolean): string => {
    const some = tests.filter(kept);
    const places = [
      ...new Set(some.map(({ system, dataset }) => (dataset ? `${system} on ${dataset}` : system))),
    ];
    return some.length === tests.length
      ? ''
      : ` (${places.slice(0, 6).join(', ')}${places.length > 6 ? ` and ${places.length - 6} more` : ''})`;
  };
  const isPermuted = ({ test }: BaselineTest): boolean => test === 'permutation';
  const lacksRuns = ({ pRuns }: BaselineTest): boolean => pRuns === null;
  return [
    tests.length > 0 &&
      `Differences are points against ${tests[0].baseline}. * marks p < ${SIGNIFICANCE} after Holm’s correction. p is the greater of a paired test over sentences and Welch’s t-test over runs.`,
    tests.some(isPermuted) &&
      `Where systems differ in fewer than ${FEW_UNITS} sentences${named(isPermuted)}, the test over sentences is the permutation test.`,
    !tests.every(isPermuted) &&
      `${tests.some(isPermuted) ? 'Elsewhere it' : 'The test over sentences'} is the bootstrap.`,
    tests.some(lacksRuns) &&
      `Whether other runs would reverse a difference was not tested${named(lacksRuns)}: that takes two runs of both systems.`,
  ];
}

type Column = ScoreColumn & { metric: Metric; isPooled: boolean };

/** With so many data sets the averages would be out of sight, so they come first. */
const MANY_DATASETS = 9;

/** For one data set, a column for each of `metrics`. For several, the data sets, Macro and Pooled of the first. */
export function experimentTable(
  experiment: ScoredExperiment,
  rankedBy: Metric,
  metrics: readonly Metric[],
  tests: readonly BaselineTest[] = [],
): ScoreTable {
  const { datasets } = experiment;
  const isAlone = datasets.length === 1;
  const column = (label: string, metric: Metric, dataset: number | null, isPooled = false): Column => {
    const isMain = metric === rankedBy && !isPooled && (isAlone || dataset === null);
    return { label, metric, dataset, isPooled, isMain };
  };
  const [first, ...companions] = withCompanions([metrics[0]]);
  const averages = [
    column('Macro', first, null),
    column('Pooled', first, null, true),
    ...companions.map((metric) => column(metric.name, metric, null)),
  ];
  const labels = distinctNames([...averages.map(({ label }) => label), ...datasets.map(({ name }) => name)]);
  const each = labels.slice(averages.length).map((name, i) => column(name, first, i));
  const columns = isAlone
    ? withCompanions(metrics).map((metric) => column(metric.name, metric, 0))
    : datasets.length > MANY_DATASETS
      ? [...averages, ...each]
      : [...each, ...averages];

  const order = inRankOrder(experiment, scopeOf(experiment, rankedBy));
  const cells = columns.map(({ metric, dataset, isPooled }) => {
    const scope = scopeOf(experiment, metric, dataset);
    const tested = isAlone || dataset === null ? null : datasets[dataset].name;
    const own = isPooled
      ? []
      : tests.filter((test) => test.metric === metric.name && test.dataset === tested);
    return order.map(({ system }) => ({
      ...cellOf((isPooled ? pooledScoreOf : scoreOf)(experiment, system, scope), dataset === null),
      test: own.find((test) => test.system === system.name),
    }));
  });
  const rows = order.map(({ system: { id, name, runs }, rank }, r) => ({
    id,
    name,
    rank,
    runs: runs.length,
    cells: cells.map((own) => own[r]),
  }));
  const covered = scopeOf(experiment, first).length;
  const coverages = datasets.flatMap(({ name }, dataset) => {
    const coverage = coverageOn(experiment, dataset);
    return coverage ? coverageText(coverage) + (isAlone ? '' : ` of ${name}`) : [];
  });
  const lower = [...new Set(columns.flatMap(({ metric }) => (metric.better === 'lower' ? metric.name : [])))];
  const notes = [
    coverages.length > 0 && `Scored ${coverages.join(', ')}: those that all systems have whole.`,
    !isAlone &&
      'Macro is the unweighted mean over data sets, and decides the rank. Pooled is the score of the summed counts.',
    covered < datasets.length &&
      `Both are over the ${counted(covered, 'data set')} whose gold has this layer.`,
    columns.some(({ metric }) => metric.name === 'Fertility') &&
      'Fertility is pieces for each gold token, and Unknown the percentage of pieces that are unknown.',
    lower.length > 0 && `Lower is better on ${lower.join(', ')}.`,
    ...notesOnScores(rows),
    order.some((standing) => !('score' in standing)) &&
      'A system has no rank if an output is missing or refused, or lacks the layer.',
    ...notesOnTests(cells.flat().flatMap(({ test }) => test ?? [])),
  ];
  return {
    title: isAlone
      ? `Systems on ${datasets[0].name}`
      : `${first.name} on ${counted(datasets.length, 'data set')}`,
    heading: 'System',
    columns,
    rows,
    notes: notes.filter((note) => note !== false),
  };
}

/** The values behind a system's mean: a row for each data set, whose id is its place, and a column for each run. */
export function valuesTable(
  experiment: ScoredExperiment,
  system: System,
  metric: Metric,
  only: number | null,
): ScoreTable {
  const rows = experiment.datasets
    .map(({ name }, dataset) => ({
      id: String(dataset),
      name,
      rank: null,
      runs: 1,
      cells: system.outputs.map((run) =>
        cellOf(scoreOf(experiment, { ...system, outputs: [run] }, [{ dataset, metrics: [metric] }])),
      ),
    }))
    .filter((_, dataset) => dataset === (only ?? dataset));
  const labels =
    system.runs.length > 1 ? distinctNames(system.runs.map((run) => run || system.name)) : [metric.name];
  return {
    title: `${metric.name} of ${system.name}`,
    heading: 'Data set',
    columns: labels.map((label) => ({ label, metric, dataset: only, isMain: false })),
    rows,
    notes: notesOnScores(rows),
  };
}

/** The signatures of all pairs in one, with one checksum for the gold files. `sampling` is given where there are tests. */
export function experimentSignature(
  { systems, missingIsZero }: ScoredExperiment,
  sampling?: Sampling,
): string {
  const signatures = [...new Set(resultsOf(systems).map(({ signature }) => signature))].sort();
  const fields = groupBy(
    [...new Set(signatures.flatMap((each) => each.split('|')))],
    (field) => field.split(':')[0],
  ).map((same) => {
    const name = same[0].split(':')[0];
    const values = same
      .map((field) => field.slice(name.length + 1))
      .sort()
      .join('+');
    return `${name}:${name === 'gold' && same.length > 1 ? checksumOf(encodeUtf8(values)).slice(0, 16) : values}`;
  });
  return [
    ...fields,
    ...(missingIsZero ? ['missing:zero'] : []),
    ...(sampling ? [`draws:${sampling.resamples}`, `seed:${sampling.seed}`] : []),
  ].join('|');
}
