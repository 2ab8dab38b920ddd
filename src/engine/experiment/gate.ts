import { formatScore, leadOf } from '../scoring/metrics/metric.ts';
import { SIGNIFICANCE } from './bootstrap.ts';
import { BY_DEPTH } from './choose-metrics.ts';
import type { Compared } from './compare-files.ts';
import { runLabel } from './experiment.ts';
import { isScoredOn, rankSystems, resultsOf, scopeOf, type System } from './ranking.ts';
import { holm, pByBaseline } from './run-statistics.ts';
import { pText } from './verdict.ts';

/** A check of every system against the baseline. It passes only if it could be made in full. */
export interface GateResult {
  /** Why it cannot be made. */
  faults: string[];
  /** Why a system is worse. */
  worse: string[];
}

function faultsIn({ experiment: { systems, datasets }, metrics, cutShort }: Compared): string[] {
  const gaps = systems.flatMap(({ name, runs, outputs }) =>
    outputs.flatMap((run, r) =>
      run.flatMap((output, d) => {
        const scores = output?.result?.scores;
        const lacking = scores && metrics.find((metric) => scores[metric.name].status !== 'scored')?.name;
        if (scores && !lacking) return [];
        const why =
          scores && lacking
            ? `${lacking} is ${scores[lacking].status.replace('-', ' ')}`
            : `the output is ${output ? 'refused' : 'missing'}`;
        return `cannot test ${runLabel(name, runs[r])} on ${datasets[d].name}: ${why}`;
      }),
    ),
  );
  return [
    ...(systems.length < 2 ? ['cannot test a baseline by itself'] : []),
    ...gaps,
    ...cutShort.map((name) => `cannot test ${name}: it is cut short`),
  ];
}

/** `isMetricNamed` is false where the table has fallen back to the deepest layer that all outputs have. */
export function gateOf(compared: Compared, baseline: string, isMetricNamed: boolean): GateResult {
  const { experiment, metrics, tests } = compared;
  const ownerOf = (metric: string): System | undefined =>
    experiment.systems.find((system) => resultsOf([system]).some((each) => isScoredOn(each, metric)));
  const deepest = isMetricNamed ? undefined : BY_DEPTH.find(ownerOf);
  if (deepest && deepest !== 'Words' && deepest !== metrics[0].name) {
    return {
      faults: [],
      worse: [
        `${ownerOf(deepest)?.name} predicts what ${deepest} needs, and another output or its gold lacks that. To test on another metric, name it with --metric`,
      ],
    };
  }
  const faults = faultsIn(compared);
  if (faults.length > 0) return { faults, worse: [] };
  const worse = metrics.flatMap((metric) => {
    const standings = rankSystems(experiment, scopeOf(experiment, metric));
    const runsOf = (name: string): number[] =>
      standings.find(({ system }) => system.name === name)?.score.runs ?? [];
    const overall = tests.filter((test) => test.dataset === null && test.metric === metric.name);
    const strict = holm(
      overall.map(({ system, pSentences }) =>
        Math.max(pSentences, pByBaseline(runsOf(system), runsOf(baseline)) ?? 0),
      ),
    );
    return overall.flatMap(({ system, difference, pHolm }, i) => {
      const p = Math.min(pHolm, strict[i]);
      return p < SIGNIFICANCE && leadOf(metric, difference) < 0
        ? `${system} is ${formatScore(metric, Math.abs(difference))} ${difference < 0 ? 'below' : 'above'} ${baseline} on ${metric.name} (p ${pText(p)})`
        : [];
    });
  });
  return { faults, worse };
}
