import { stringify } from 'yaml';
import type { Layer } from '../corpus/layers.ts';
import type { FileRef } from '../experiment/setup.ts';
import type { ItemMetric } from '../scoring/metrics/item-metrics.ts';
import { goldKey, sourceKey } from './gold.ts';
import type { BenchmarkRecord, GoldSource } from './model.ts';

const TASKS_OF_LAYER: Partial<Record<Layer, ItemMetric[]>> = {
  upos: ['UPOS'],
  xpos: ['XPOS'],
  feats: ['UFeats'],
  lemma: ['Lemmas'],
  head: ['UAS'],
  deprel: ['LAS'],
};

/** A benchmark of one data set, whose tasks are those that the test part is annotated for. */
export function benchmarkOfSplit(
  name: string,
  parts: Record<'dev' | 'test', FileRef>,
  layers: readonly Layer[],
): Pick<BenchmarkRecord, 'yaml' | 'gold'> {
  const sourceOf = ({ name: file, file: sha256 }: FileRef): GoldSource => ({ file, sha256 });
  const tasks = ['Tokens', 'Sentences', 'Words', ...layers.flatMap((layer) => TASKS_OF_LAYER[layer] ?? [])];
  const dataset = { id: 'corpus', name, tasks, test: sourceOf(parts.test), dev: sourceOf(parts.dev) };
  return {
    yaml: stringify(
      { format: 1, title: name, language: 'Not stated', tagsets: [{ id: 'main', datasets: [dataset] }] },
      { compat: 'yaml-1.1' },
    ),
    gold: Object.fromEntries(
      (['dev', 'test'] as const).map((split) => [
        goldKey('main', 'corpus', split),
        { slot: parts[split], source: sourceKey(dataset[split]) },
      ]),
    ),
  };
}
