import { datasetNames, type ExperimentDataset, experimentOf } from '../experiment/experiment.ts';
import { withOutputs } from '../experiment/roles.ts';
import { type FileRef, goldsOf, type Setup } from '../experiment/setup.ts';
import { isEarlierSplit } from './training-files.ts';

/** The data sets of the table. Before any output has chosen a split, the last of each treebank. */
export function datasetsForBaseline(setup: Setup): ExperimentDataset[] {
  const { datasets, systems } = experimentOf(setup);
  if (systems.length > 0) return datasets;
  const golds = goldsOf(setup);
  return [...datasetNames(golds)].flatMap(([gold, name]) =>
    golds.some((other) => isEarlierSplit(gold.name, other.name)) ? [] : { name, gold },
  );
}

/** Adds a baseline's outputs, each with the name of its data set, as one system. */
export function withBaseline(
  setup: Setup,
  system: string,
  outputs: readonly [dataset: string, ref: FileRef][],
): Setup {
  const refs = outputs.map(([dataset, ref]) =>
    goldsOf(setup).length > 1
      ? { ...ref, name: `${system}, ${dataset.replaceAll('/', '-')}.conllu`, system, run: '' }
      : ref,
  );
  return withOutputs(setup, refs);
}
