import { stringify } from 'yaml';
import { experimentOf } from '../experiment/experiment.ts';
import { distinctNames } from '../experiment/path-names.ts';
import { metricsScored, resultsOf, type ScoredExperiment } from '../experiment/ranking.ts';
import type { FileRef, Setup } from '../experiment/setup.ts';
import { readOptionsOf } from '../input/read-options.ts';
import { baseName } from '../primitives/file-names.ts';
import type { Metric } from '../scoring/metrics/metric.ts';
import { OVERALL } from './config-schema.ts';
import { goldKey, sourceKey } from './gold.ts';
import type { BenchmarkRecord, SubmissionRecord } from './model.ts';

/**
 * A benchmark with an experiment's data sets, and a published submission for each run of each system. Its tasks are
 * the official metrics, and the one that the systems were ranked by.
 */
export function benchmarkOfExperiment(
  title: string,
  setup: Setup,
  { systems, missingIsZero }: ScoredExperiment,
  rankedBy: Metric,
): Pick<BenchmarkRecord, 'yaml' | 'gold'> & {
  entries: Pick<SubmissionRecord, 'tagset' | 'details' | 'run' | 'results'>[];
} {
  const [{ options }, all] = [setup, experimentOf(setup).datasets];
  const ids = distinctNames(
    all.map(({ name }) => (name === OVERALL ? `${name}-set` : name.replace(/[/\\]/g, '-'))),
  );
  const plain = ({ file, name, extension, labelMap, ...ref }: FileRef): FileRef => ({
    file,
    name,
    extension,
    labelMap,
    ...readOptionsOf(ref),
  });
  const datasets = all.map(({ gold }, i) => {
    const tasks = metricsScored(resultsOf(systems, i)).flatMap((metric) =>
      metric.name === metric.basis || metric === rankedBy ? metric.name : [],
    );
    return {
      id: ids[i],
      tasks: tasks.length > 0 ? tasks : ['Tokens'],
      test: { file: baseName(gold.name), sha256: gold.file },
    };
  });
  const rules = {
    ...(missingIsZero && { missing: 'zero' }),
    ...(options.multipleRootsOkay && { multipleRootsOkay: true }),
  };
  return {
    yaml: stringify(
      { format: 1, title, language: 'Not stated', ...rules, tagsets: [{ id: 'main', datasets }] },
      { compat: 'yaml-1.1' },
    ),
    gold: Object.fromEntries(
      datasets.map(({ id, test }, i) => [
        goldKey('main', id, 'test'),
        { slot: plain(all[i].gold), source: sourceKey(test) },
      ]),
    ),
    entries: systems.flatMap(({ name, runs, outputs }) =>
      runs.map((run, r) => ({
        tagset: 'main',
        details: { model: name },
        ...(runs.length > 1 && { run }),
        results: Object.fromEntries(
          outputs[r].flatMap((output, i) =>
            output?.pair
              ? [[ids[i], { system: plain({ labelMap: options.labelMap, ...output.pair.system }) }]]
              : [],
          ),
        ),
      })),
    ),
  };
}
