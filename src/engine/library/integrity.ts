import type { DatasetResult } from '../benchmark/model.ts';
import { experimentOf } from '../experiment/experiment.ts';
import { withoutFiles } from '../experiment/roles.ts';
import { type FileRef, fileRefsOf, goldFor, experimentIdOf } from '../experiment/setup.ts';
import { counted } from '../primitives/numbers.ts';
import type { LibraryRecords, SavedExperiment } from './records.ts';

/** The one rule of what refers to what. Every write, and every backup that is read, goes through it. */

export interface WholeLibrary {
  records: LibraryRecords;
  /** A phrase for each thing that had to go. */
  lost: string[];
}

export function experimentName(saved: SavedExperiment): string {
  if (saved.name !== undefined) return saved.name;
  const { systems, datasets } = experimentOf(saved);
  const outputs = saved.systems.filter((ref) => goldFor(saved, ref));
  const who =
    systems.length > 1
      ? counted(systems.length, 'system')
      : outputs.length === 1
        ? outputs[0].name
        : systems[0].name;
  return `${who} on ${datasets.length > 1 ? counted(datasets.length, 'data set') : datasets[0].gold.name}`;
}

/** The files that a benchmark cannot do without. */
export function filesOfBenchmarks({
  benchmarks,
  submissions,
}: Pick<LibraryRecords, 'benchmarks' | 'submissions'>): FileRef[] {
  return [
    ...benchmarks.flatMap(({ gold }) => Object.values(gold).map(({ slot }) => slot)),
    ...submissions.flatMap(({ results }) => Object.values(results).flatMap(({ system }) => system ?? [])),
  ];
}

/** An experiment without some of its systems. It keeps its name and date, but its id follows from its files. */
export function experimentWithout(
  saved: SavedExperiment,
  isGone: (ref: FileRef) => boolean,
): SavedExperiment | null {
  const setup = withoutFiles(saved, isGone);
  const id = experimentIdOf(setup);
  const reports = saved.systems.flatMap((ref, i) =>
    isGone(ref) ? [] : [goldFor(setup, ref) ? saved.reports[i] : null],
  );
  return id && reports.some(Boolean) ? { ...setup, id, reports } : null;
}

/** Drops every reference to a file or benchmark that is not there, and keeps all else that it can. */
export function madeWhole(library: LibraryRecords): WholeLibrary {
  const lost: string[] = [];
  const held = new Set(library.files.map(({ id }) => id));
  const isGone = ({ file }: FileRef): boolean => !held.has(file);

  const experimentIds = new Set(library.runs.map(({ id }) => id));
  const runs = library.runs.flatMap((saved) => {
    const gone = fileRefsOf(saved)
      .filter(isGone)
      .map(({ name }) => name);
    if (gone.length === 0) return saved;
    const rest = experimentWithout(saved, isGone);
    lost.push(
      rest
        ? `${gone.join(', ')} in the experiment “${experimentName(saved)}”`
        : `the experiment “${experimentName(saved)}”, which needs ${gone.join(', ')}`,
    );
    if (!rest || experimentIds.has(rest.id)) return [];
    experimentIds.add(rest.id);
    return rest;
  });

  const benchmarks = library.benchmarks.map((record) => {
    const gone = Object.values(record.gold).filter(({ slot }) => isGone(slot));
    lost.push(...gone.map(({ slot }) => `${slot.name}, the gold of a benchmark`));
    const gold = Object.entries(record.gold).filter(([, entry]) => !gone.includes(entry));
    return gone.length > 0 ? { ...record, gold: Object.fromEntries(gold) } : record;
  });

  const submissions = library.submissions.flatMap((submission) => {
    const { benchmark, details, results } = submission;
    if (!benchmarks.some(({ id }) => id === benchmark)) {
      lost.push(`the submission ${details.model}, whose benchmark is gone`);
      return [];
    }
    if (!Object.values(results).some(({ system }) => system && isGone(system))) return submission;
    const kept = Object.entries(results).flatMap(([dataset, result]): [string, DatasetResult][] => {
      const { system, ...scores } = result;
      if (!system || !isGone(system)) return [[dataset, result]];
      lost.push(
        `${system.name} of the submission ${details.model}${result.scores ? ', whose scores are kept' : ''}`,
      );
      return result.gold ? [[dataset, scores]] : [];
    });
    return { ...submission, results: Object.fromEntries(kept) };
  });

  const workspace = library.workspace && withoutFiles(library.workspace, isGone);
  return { records: { files: library.files, runs, benchmarks, submissions, workspace }, lost };
}
