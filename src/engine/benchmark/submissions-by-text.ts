import { experimentOf, leftOutOf, runLabel } from '../experiment/experiment.ts';
import { withPairing } from '../experiment/pairing.ts';
import { LEFT_OUT_REASONS } from '../experiment/setup.ts';
import type { FileText } from '../input/text-prefix.ts';
import type { Config, Dataset, Tagset } from './model.ts';
import type { GroupedSubmissions } from './submission-files.ts';

export function onlyDataset({ tagsets }: Config): { tagset: Tagset; dataset: Dataset } | null {
  const [tagset] = tagsets;
  return tagsets.length === 1 && tagset.datasets.length === 1
    ? { tagset, dataset: tagset.datasets[0] }
    : null;
}

/** With one data set, files need not be named after it: they are paired and named as in an experiment. */
export function groupByPairing<File extends FileText & { id: string; name: string }>(
  config: Config,
  files: readonly File[],
  goldText: FileText = { format: null, opening: '' },
): GroupedSubmissions<File> | null {
  const only = onlyDataset(config);
  if (!only) return null;
  const { tagset, dataset } = only;
  const texts = new Map(files.map((file) => [file.id, file]));
  const setup = withPairing(
    {
      gold: { file: '', name: dataset.id },
      systems: files.map(({ id, name }) => ({ file: id, name })),
      options: {},
    },
    ({ file }) => texts.get(file) ?? goldText,
  );
  const candidates = experimentOf(setup).systems.flatMap(({ name, runs, outputs }) =>
    outputs.flatMap(([index], run) =>
      index === null
        ? []
        : {
            team: runLabel(name, runs[run]),
            tagset,
            files: new Map([[dataset.id, files[index]]]),
            missing: [],
          },
    ),
  );
  const strays = leftOutOf(setup).flatMap(({ reason, files: left }) =>
    left.map(({ name }) => ({ name, reason: `${LEFT_OUT_REASONS[reason]}.` })),
  );
  return { candidates, strays };
}
