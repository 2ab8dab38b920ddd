import { baseName } from '../primitives/file-names.ts';
import { groupBy } from '../primitives/group-by.ts';
import { failedRuns } from './failed-runs.ts';
import { nameOutputs, type OutputName, withoutRun } from './name-outputs.ts';
import {
  byName,
  distinctNames,
  folderOf,
  foldersIn,
  namePattern,
  pathPattern,
  stemOf,
  wordsIn,
} from './path-names.ts';
import { datasetId, fileKey, type FileRef, goldFor, goldsOf, type LeftOut, type Setup } from './setup.ts';
import { tokenizerName } from './tokenizers.ts';

export interface ExperimentDataset {
  name: string;
  gold: FileRef;
}

export interface ExperimentSystem {
  name: string;
  runs: string[];
  /** By run, then data set: a place in the setup's outputs, or null where there is none. */
  outputs: (number | null)[][];
}

/** A system's outputs, for one data set or for all. */
export function outputsOf<Output>(
  { outputs }: { outputs: (Output | null)[][] },
  dataset: number | null = null,
): Output[] {
  return outputs.flatMap((run) => (dataset === null ? run : [run[dataset]])).filter((each) => each !== null);
}

/** The one name of a system's run. */
export function runLabel(system: string, run = ''): string {
  return run ? `${system}/${run}` : system;
}

/** A setup as data sets × systems × runs, each in the order of their names. */
export interface Experiment {
  datasets: ExperimentDataset[];
  systems: ExperimentSystem[];
  /** Gold files of a split that no output is for, such as the training set that ships with a test set. */
  unused: FileRef[];
  /** Outputs with the same content as each other, or as their gold. */
  identical: FileRef[][];
}

/** After its gold file, without extensions. Files of one name are told apart by their folders. */
export function datasetNames(golds: readonly FileRef[]): Map<FileRef, string> {
  const names = new Map<FileRef, string>();
  for (const same of groupBy(golds.toSorted(byName), ({ name }) => stemOf(name))) {
    const paths = same.map(({ name }) => foldersIn(name));
    const isShared = (folder: string): boolean => paths.every((folders) => folders.includes(folder));
    const short = paths.map(
      (folders, i) => folders.filter((folder) => !isShared(folder)).join('/') || stemOf(same[i].name),
    );
    distinctNames(short).forEach((name, i) => names.set(same[i], name));
  }
  return names;
}

const splitOf = ({ name }: FileRef): string | undefined =>
  wordsIn(stemOf(name)).find((word) => /^(train|dev|valid|test)$/.test(word));

/** `above` is as in `OutputPath`. */
export function experimentOf(setup: Setup, above?: (output: FileRef) => number | undefined): Experiment {
  const names = datasetNames(goldsOf(setup));
  const paired = setup.systems
    .flatMap((ref, index) => {
      const gold = goldFor(setup, ref);
      return gold ? { name: ref.name, ref, index, gold } : [];
    })
    .sort((a, b) => byName(a, b) || (a.ref.file < b.ref.file ? -1 : 1));
  const splits = new Set(paired.map(({ gold }) => splitOf(gold)));
  const unused = goldsOf(setup).filter((gold) => splitOf(gold) && !splits.has(splitOf(gold)));
  const datasets = [...names]
    .flatMap(([gold, name]) => (unused.includes(gold) ? [] : { name, gold }))
    .sort(byName);

  const pattern = setup.pattern ? pathPattern(setup.pattern) : null;
  const written = paired.filter(({ ref }) => !ref.isTokenizer);
  const byPath = nameOutputs(
    written.map(({ ref, gold }) => ({
      path: ref.name,
      dataset: names.get(gold) ?? '',
      above: above?.(ref),
      isBesideGold: ref.name !== gold.name && folderOf(ref.name) === folderOf(gold.name),
    })),
  );
  const outputs = paired.map((output) => {
    const { system, run = '' }: Partial<OutputName> = pattern?.exec(output.name)?.groups ??
      byPath[written.indexOf(output)] ?? { system: tokenizerName(output.name) };
    return { ...output, system: output.ref.system ?? system ?? '', run: output.ref.run ?? run };
  });
  // Two outputs cannot share a cell: each is then a system, under its file's name.
  for (const rivals of groupBy(outputs, ({ system, run, gold }) =>
    JSON.stringify([system, run, datasetId(gold)]),
  )) {
    const files = rivals.map(({ name }) =>
      rivals.filter((other) => baseName(other.name) === baseName(name)).length > 1 ? name : baseName(name),
    );
    if (rivals.length > 1)
      distinctNames(files).forEach((file, i) => {
        const { system } = rivals[i];
        rivals[i].system = file.includes(system) ? file : `${system}/${file}`;
      });
  }

  // Folds have different texts, so one whose gold is not given has not failed.
  const strays = setup.systems.filter(
    (ref) =>
      ref.leftOut === 'side-file' ||
      (ref.leftOut === 'other-text' &&
        !/fold/i.test(ref.name) &&
        (withoutRun(ref.name) !== ref.name || above?.(ref) !== undefined)),
  );
  const failed = failedRuns(
    outputs,
    strays.map((ref) => ({ name: ref.name, above: above?.(ref) })),
  ).map((names) => ({ ...names, gold: null, index: null }));
  const systems = groupBy([...outputs, ...(outputs.length > 0 ? failed : [])], ({ system }) => system).map(
    (own): ExperimentSystem => {
      const runs = groupBy(own, ({ run }) => run)
        .map((files) => ({ name: files[0].run, files }))
        .sort(byName);
      return {
        name: own[0].system,
        runs: runs.map(({ name }) => name),
        outputs: runs.map(({ files }) =>
          datasets.map(({ gold }) => files.find((file) => file.gold === gold)?.index ?? null),
        ),
      };
    },
  );
  const once = paired.filter(({ ref, gold }) => !ref.isTokenizer || gold === datasets[0].gold);
  const identical = groupBy(once, ({ ref, gold }) => fileKey(ref) + datasetId(gold))
    .map((same) => [
      ...same.map(({ ref }) => ref),
      ...(same[0].ref.file === same[0].gold.file && same[0].name !== same[0].gold.name && paired.length > 1
        ? [same[0].gold]
        : []),
    ])
    .filter(({ length }) => length > 1);
  return { datasets, systems: systems.sort(byName), unused, identical };
}

/** The outputs that are not scored, by reason. */
export function leftOutOf(setup: Setup): { reason: LeftOut; files: FileRef[] }[] {
  const reasonOf = ({ leftOut }: FileRef): LeftOut => leftOut ?? 'other-text';
  const files = setup.gold ? setup.systems.filter((ref) => !goldFor(setup, ref)).sort(byName) : [];
  return groupBy(files, reasonOf).map((same) => ({ reason: reasonOf(same[0]), files: same }));
}

/** Where each missing output would lie, going by the system's others. */
export function missingPaths(setup: Setup): string[] {
  const { datasets, systems } = experimentOf(setup);
  const taken = new Set(setup.systems.flatMap(({ name, leftOut }) => (leftOut ? [] : name)));
  return systems.flatMap(({ runs, outputs }) => {
    const present = outputs.flatMap((places, r) =>
      places.flatMap((i, d) => (i === null ? [] : { path: setup.systems[i].name, run: runs[r], d })),
    );
    // The further runs of a system that has all of this one's are expected too.
    const expected = systems.flatMap((other) =>
      runs.every((run) => other.runs.includes(run)) ? other.runs : [],
    );
    return [...new Set(expected)].flatMap((run) =>
      datasets.flatMap(({ name }, d) => {
        if (present.some((each) => each.run === run && each.d === d)) return [];
        const like = present.find((each) => each.d === d) ?? present.find((each) => each.run === run);
        const path =
          like?.d === d
            ? like.path.replace(like.run, () => run)
            : like?.path.replace(namePattern(datasets[like.d].name), () => name);
        return path && !taken.has(path) && (like?.d !== d || (run && like.run)) ? path : [];
      }),
    );
  });
}
