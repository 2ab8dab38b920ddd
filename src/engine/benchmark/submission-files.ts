import { experimentOf, leftOutOf, runLabel } from '../experiment/experiment.ts';
import { withPairing } from '../experiment/pairing.ts';
import { LEFT_OUT_REASONS } from '../experiment/setup.ts';
import type { FileText } from '../input/text-prefix.ts';
import { sharedDepth } from '../primitives/file-names.ts';
import { groupBy } from '../primitives/group-by.ts';
import type { Config, Dataset, Tagset } from './model.ts';

/** The files of one model for one tagset. `File` is anything with a path for its name. */
export interface SubmissionFiles<File> {
  /** The folder that holds them, if the files are those of several models. */
  team: string | null;
  tagset: Tagset;
  files: Map<string, File>;
  /** Required data sets that it lacks. */
  missing: Dataset[];
}

export interface GroupedSubmissions<File> {
  candidates: SubmissionFiles<File>[];
  strays: { name: string; reason: string }[];
}

const isCalled = ({ id, aliases }: Dataset | Tagset, name: string | undefined): boolean =>
  [id, ...aliases].some((each) => each.toLowerCase() === name?.toLowerCase());

interface Placed {
  tagset: Tagset;
  dataset: Dataset;
  /** The folders above those that name the tagset and data set. */
  folders: string[];
}

/** Reads `<tagset>/<dataset>/test.<extension>` or `<dataset>.<extension>`. Gives a reason if neither fits. */
function place({ tagsets }: Config, path: string): Placed | string {
  const folders = path.split('/');
  const stem = (folders.pop() ?? '').replace(/\.gz$/i, '').replace(/\.[^.]*$/, '');
  const name =
    /^test$/i.test(stem) &&
    !tagsets.some(({ datasets }) => datasets.some((dataset) => isCalled(dataset, stem)))
      ? folders.pop()
      : stem.replace(/-ud-test$/, '');
  const named = tagsets.find((tagset) => isCalled(tagset, folders.at(-1)));
  if (named) folders.pop();
  // The participant pack keeps its tagsets in this folder, which names no team.
  if (named && folders.at(-1) === 'data') folders.pop();
  const fits = (named ? [named] : tagsets).flatMap((tagset) =>
    tagset.datasets
      .filter((dataset) => isCalled(dataset, name))
      .map((dataset) => ({ tagset, dataset, folders })),
  );
  if (fits.length === 1) return fits[0];
  if (fits.length > 1)
    return `More than one tagset has this data set. Put it in a folder called ${fits.map(({ tagset }) => tagset.id).join(' or ')}.`;
  return `Its name is not that of a data set${named ? ` of ${named.id}` : ''}.`;
}

export const RAW_TEXT = 'It is the raw text of the participant pack, not a system’s output.';

/** Sorts files into submissions, and names each file that is missing or stray. `objection` gives a reason to leave one out. */
export function groupSubmissionFiles<File extends { name: string }>(
  config: Config,
  files: readonly File[],
  objection: (file: File) => string | null = () => null,
): GroupedSubmissions<File> {
  const strays: GroupedSubmissions<File>['strays'] = [];
  const placed = files.flatMap((file) => {
    const found = place(config, file.name);
    if (typeof found !== 'string') return [{ file, ...found }];
    strays.push({ name: file.name, reason: found });
    return [];
  });

  const shared = sharedDepth(placed.map(({ folders }) => folders));
  const teamOf = ({ folders }: Placed): string => folders.slice(shared).join('/');
  const candidates = groupBy(placed, (each) => `${teamOf(each)}/${each.tagset.id}`).map((same) => {
    const [{ tagset }, own] = [same[0], new Map<string, File>()];
    for (const { file, dataset } of same) {
      const earlier = own.get(dataset.id);
      const reason = objection(file) ?? (earlier && `${earlier.name} is already the file for this data set.`);
      if (reason) strays.push({ name: file.name, reason });
      else own.set(dataset.id, file);
    }
    const missing = tagset.datasets.filter(({ id, optional }) => !optional && !own.has(id));
    return { team: teamOf(same[0]) || null, tagset, files: own, missing };
  });
  return { candidates, strays };
}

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
  const systems = files.map(({ id, name }) => ({ file: id, name }));
  const given = { gold: { file: '', name: dataset.id }, systems, options: {} };
  const setup = withPairing(given, ({ file }) => texts.get(file) ?? goldText);
  const candidates = experimentOf(setup).systems.flatMap(({ name, runs, outputs }) =>
    outputs.flatMap(([index], run) => {
      if (index === null) return [];
      return {
        team: runLabel(name, runs[run]),
        tagset,
        files: new Map([[dataset.id, files[index]]]),
        missing: [],
      };
    }),
  );
  const strays = leftOutOf(setup).flatMap(({ reason, files: left }) =>
    left.map(({ name }) => ({ name, reason: `${LEFT_OUT_REASONS[reason]}.` })),
  );
  return { candidates, strays };
}
