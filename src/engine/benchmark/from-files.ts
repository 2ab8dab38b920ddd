import { stringify } from 'yaml';
import type { Split } from '../catalog/addresses.ts';
import type { Layer } from '../corpus/layers.ts';
import { BY_DEPTH, metricsScored } from '../experiment/choose-metrics.ts';
import { experimentOf } from '../experiment/experiment.ts';
import { distinctNames } from '../experiment/path-names.ts';
import { resultsOf, type ScoredExperiment } from '../experiment/ranking.ts';
import type { FileRef, Setup } from '../experiment/setup.ts';
import { readOptionsOf } from '../input/read-options.ts';
import { baseName } from '../primitives/file-names.ts';
import { definitionOf, ITEM_METRICS } from '../scoring/metrics/item-metrics.ts';
import type { Metric } from '../scoring/metrics/metric.ts';
import { OVERALL } from './config-schema.ts';
import { goldKey, sourceKey } from './gold.ts';
import type { BenchmarkRecord, SubmissionRecord, Config } from './model.ts';

/** Benchmarks of one tagset, made of files that are already in the library. */

const TAGSET = 'main';

type NewBenchmark = Pick<BenchmarkRecord, 'yaml' | 'gold'>;
type NewDataset = { id: string; name?: string; tasks: string[]; gold: Partial<Record<Split, FileRef>> };

function benchmarkOf(title: string, given: NewDataset[], rules: Partial<Config> = {}): NewBenchmark {
  const loaded: BenchmarkRecord['gold'] = {};
  const datasets = given.map(({ gold, ...dataset }) => {
    const sources = Object.entries(gold).map(([split, slot]) => {
      const source = { file: baseName(slot.name), sha256: slot.file };
      loaded[goldKey(TAGSET, dataset.id, split as Split)] = { slot, source: sourceKey(source) };
      return [split, source];
    });
    return { ...dataset, ...Object.fromEntries(sources) };
  });
  const config = { format: 1, title, language: 'Not stated', ...rules, tagsets: [{ id: TAGSET, datasets }] };
  return { yaml: stringify(config, { compat: 'yaml-1.1' }), gold: loaded };
}

/**
 * A benchmark with an experiment's data sets, and a published submission for each run of each system. Its tasks are
 * the official metrics, and the one that the systems were ranked by.
 */
export function benchmarkOfExperiment(
  title: string,
  setup: Setup,
  { systems, missingIsZero }: ScoredExperiment,
  rankedBy: Metric,
): NewBenchmark & { entries: Pick<SubmissionRecord, 'tagset' | 'details' | 'run' | 'results'>[] } {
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
    return { id: ids[i], tasks: tasks.length > 0 ? tasks : ['Tokens'], gold: { test: plain(gold) } };
  });
  return {
    ...benchmarkOf(title, datasets, {
      ...(missingIsZero && { missing: 'zero' }),
      ...(options.multipleRootsOkay && { multipleRootsOkay: true }),
    }),
    entries: systems.flatMap(({ name, runs, outputs }) =>
      runs.map((run, r) => ({
        tagset: TAGSET,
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

/** A benchmark of one data set, whose tasks are those that the test part is annotated for. */
export function benchmarkOfSplit(
  name: string,
  { test, dev }: Record<Split, FileRef>,
  layers: readonly Layer[],
): NewBenchmark {
  const tasks = ITEM_METRICS.filter((task) => ['Tokens', 'Sentences', ...BY_DEPTH].includes(task)).filter(
    (task) => definitionOf(task).needs.every((layer) => layers.includes(layer)),
  );
  return benchmarkOf(name, [{ id: 'corpus', name, tasks, gold: { test, dev } }]);
}
