import { groupBy } from '../primitives/group-by.ts';
import { type Experiment, experimentOf, type ExperimentSystem } from './experiment.ts';
import { type OutputName, RUN } from './name-outputs.ts';
import { withFileReplaced } from './roles.ts';
import { datasetId, type FileRef, type Setup, unpaired } from './setup.ts';

/** The user's corrections to the pairing. */

/** Null leaves the output out. */
export function withDataset(setup: Setup, output: FileRef, gold: FileRef | null): Setup {
  const place: Partial<FileRef> = gold ? { dataset: datasetId(gold) } : { leftOut: 'user' };
  return withFileReplaced(setup, output, { ...unpaired(output), ...place, isPinned: true });
}

function withNames(
  setup: Setup,
  { runs, outputs }: ExperimentSystem,
  namesOf: (run: string, i: number) => OutputName,
): Setup {
  const names = new Map(
    runs.flatMap((run, i) => outputs[i].map((index) => [index, namesOf(run, i)] as const)),
  );
  return {
    ...setup,
    systems: setup.systems.map((ref, index) => (names.has(index) ? { ...ref, ...names.get(index) } : ref)),
  };
}

/** Given the name of another system, its runs become runs of that one. */
export function withSystemNamed(setup: Setup, old: string, name: string): Setup {
  const { systems } = experimentOf(setup);
  const [system, host] = [old, name].map((wanted) => systems.find((each) => each.name === wanted));
  if (!system || system === host) return setup;
  // Two halves of one system stay one run.
  const clashes = (run: string, i: number): boolean =>
    host?.outputs[host.runs.indexOf(run)]?.some(
      (output, dataset) => output !== null && system.outputs[i][dataset] !== null,
    ) ?? false;
  const isGrouped =
    system.runs.some(clashes) || (host && !system.runs.every((run) => run || host.runs.includes(run)));
  // The host's name is fixed too, as more files could change what its path says.
  const fixed = host ? withNames(setup, host, (run) => ({ system: name, run })) : setup;
  return withNames(fixed, system, (run) => ({
    system: name,
    run: isGrouped ? [old, run].filter(Boolean).join('/') : run,
  }));
}

/** Makes each run a system. */
export function withRunsApart(setup: Setup, name: string): Setup {
  const system = experimentOf(setup).systems.find((each) => each.name === name);
  const nameOf = (run: string): string =>
    !run ? name : new RegExp(`^${RUN.source}$`, RUN.flags).test(run) ? `${name}/${run}` : run;
  return system ? withNames(setup, system, (run) => ({ system: nameOf(run), run: '' })) : setup;
}

/** Takes back every correction. */
export function withoutCorrections({ pattern: _, ...setup }: Setup): Setup {
  return { ...setup, systems: setup.systems.map(({ system: _, run: __, isPinned: ___, ...ref }) => ref) };
}

/** Systems whose names differ only in a number, such as `ours_1` and `ours/42`, by the rest of the name. */
export function numberedSystems({ systems }: Experiment): [name: string, members: string[]][] {
  const stemOf = (name: string): string => name.replace(/[-_/ ]s?\d+$/, '');
  const numbered = systems
    .filter(({ name, runs }) => runs.join() === '' && stemOf(name) !== name)
    .map(({ name }) => name);
  return groupBy(numbered, stemOf).flatMap((members) =>
    members.length > 1 ? [[stemOf(members[0]), members]] : [],
  );
}

export function withRunsJoined(setup: Setup, name: string, members: readonly string[]): Setup {
  return experimentOf(setup)
    .systems.filter((system) => members.includes(system.name))
    .reduce(
      (joined, system) =>
        withNames(joined, system, () => ({ system: name, run: system.name.slice(name.length + 1) })),
      setup,
    );
}
