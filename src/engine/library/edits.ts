import { renamed, withFileRenamed } from '../experiment/roles.ts';
import {
  datasetId,
  EMPTY_SETUP,
  fileRefsOf,
  goldsOf,
  hasSeveralPairs,
  pairsOf,
  experimentIdOf,
  setupOf,
  outputIds,
  withGolds,
  type FileRef,
  type Setup,
} from '../experiment/setup.ts';
import { READ_OPTION_NAMES } from '../input/read-options.ts';
import { groupBy } from '../primitives/group-by.ts';
import { filesOfBenchmarks } from './integrity.ts';
import { withNameChanges } from './name-changes.ts';
import type {
  FileRecord,
  LibraryRecords,
  LibrarySnapshot,
  RECORD_LISTS,
  SavedExperiment,
} from './records.ts';

/**
 * A change to the library. It is applied to what is stored at the moment of writing, so it never undoes
 * another tab's work, and applying it twice does no more than once. Records that it leaves alone keep their identity.
 */
export type LibraryEdit = (records: LibraryRecords) => LibraryRecords;

type ListName = (typeof RECORD_LISTS)[number];
type RecordIn<Name extends ListName> = LibraryRecords[Name][number];

export function inTurn(...edits: LibraryEdit[]): LibraryEdit {
  return (records) => edits.reduce((edited, edit) => edit(edited), records);
}

/** Does nothing if the record has been deleted meanwhile. */
export function updateRecord<Name extends ListName>(
  list: Name,
  id: string,
  change: (record: RecordIn<Name>) => RecordIn<Name>,
): LibraryEdit {
  return (records) => ({
    ...records,
    [list]: records[list].map((each) => (each.id === id ? change(each) : each)),
  });
}

/** Adds records. `merge` decides what becomes of one that is there already, which by default stays as it is. */
export function addRecords<Name extends ListName>(
  list: Name,
  added: readonly RecordIn<Name>[],
  merge: (known: RecordIn<Name>, added: RecordIn<Name>) => RecordIn<Name> = (known) => known,
): LibraryEdit {
  return (records) => {
    const byId = new Map<string, RecordIn<Name>>(records[list].map((each) => [each.id, each]));
    for (const record of added) {
      const known = byId.get(record.id);
      byId.set(record.id, known ? merge(known, record) : record);
    }
    return { ...records, [list]: [...byId.values()] };
  };
}

/** What refers to the record goes with it, but a file that a benchmark needs stays. */
export function deleteRecord(list: ListName, id: string): LibraryEdit {
  return (records) => {
    if (list === 'files' && filesOfBenchmarks(records).some(({ file }) => file === id)) return records;
    // Left on the first page, an experiment would be stored again.
    const isShown = list === 'runs' && records.workspace && experimentIdOf(records.workspace) === id;
    return {
      ...records,
      [list]: records[list].filter((each) => each.id !== id),
      ...(isShown && { workspace: EMPTY_SETUP }),
    };
  };
}

/** A file that is already stored keeps its name and date, and takes on the new role, reading and origins. */
export function addFiles(files: readonly FileRecord[]): LibraryEdit {
  return addRecords(
    'files',
    files,
    (known, { role, format, opening, reading, spacing, holdsBothSides, isAbsent, origins: added = [] }) => {
      const { reading: before, statistics, isAbsent: wasAbsent, ...kept } = known;
      const isReadAlike = READ_OPTION_NAMES.every((name) => before?.[name] === reading?.[name]);
      const origins = [
        ...new Map([...(known.origins ?? []), ...added].map((origin) => [origin.url, origin])).values(),
      ];
      return {
        ...kept,
        role,
        format,
        opening: opening || known.opening,
        ...(spacing && { spacing }),
        ...(holdsBothSides && { holdsBothSides }),
        ...(isAbsent && wasAbsent && { isAbsent }),
        ...(reading && { reading }),
        ...(isReadAlike && statistics !== undefined && { statistics }),
        ...(origins.length > 0 && { origins }),
      };
    },
  );
}

/**
 * An experiment that is scored again keeps its name and date. One that has grown or shrunk from the table `previous` takes its
 * place and its name, so that an experiment stays one entry. Going back to a smaller state of it leaves it whole.
 * `seen` is the experiment as this tab knows it: names that another tab has given since then stay.
 */
export function addExperiment(
  saved: SavedExperiment,
  previous: string | null = null,
  seen?: Setup,
): LibraryEdit {
  const add = (added: SavedExperiment): LibraryEdit =>
    addRecords('runs', [added], ({ pattern: _, ...known }) => ({
      ...known,
      ...added,
      createdAt: known.createdAt,
    }));
  return (records) => {
    const stored = records.runs.find(({ id }) => id === saved.id);
    if (stored) {
      const named = withNameChanges(saved, seen ?? stored, stored);
      const workspace = records.workspace && withNameChanges(records.workspace, records.workspace, named);
      return add(named)({ ...records, workspace });
    }
    const later = records.runs.find(({ formerIds }) => formerIds?.includes(saved.id));
    const holds = (whole: SavedExperiment, part: SavedExperiment): boolean => {
      const keys = new Set(pairsOf(whole).map((pair) => pair?.key));
      return hasSeveralPairs(part) && pairsOf(part).every((pair) => !pair || keys.has(pair.key));
    };
    const old = records.runs.find(
      (each) =>
        (each.id === previous && (holds(saved, each) || holds(each, saved))) ||
        (each === later && holds(saved, each)),
    );
    if (!old) return later ? records : add(saved)(records);
    const grown = {
      ...saved,
      ...(old.name !== undefined && { name: old.name }),
      ...(old.table && { table: old.table }),
      formerIds: [...(old.formerIds ?? []).filter((id) => id !== saved.id), old.id],
    };
    return add(grown)({ ...records, runs: records.runs.filter((each) => each !== old) });
  };
}

/** A file has one name, in the library and in every experiment. */
export function renameFile(old: FileRef, name: string): LibraryEdit {
  return inTurn(
    updateRecord('files', old.file, (record) => renamed(record, name)),
    (records) => ({
      ...records,
      runs: records.runs.map((saved) => withFileRenamed(saved, old, name)),
      workspace: records.workspace && withFileRenamed(records.workspace, old, name),
    }),
  );
}

/** Both are what is left of one experiment after different systems were deleted. */
function isSameExperiment(a: SavedExperiment, b: SavedExperiment): boolean {
  return (
    a.createdAt === b.createdAt &&
    goldsOf(a).some(({ file }) => goldsOf(b).some((gold) => gold.file === file))
  );
}

function outputsIn({
  systems,
  reports,
}: SavedExperiment): { id: string; system: FileRef; report: string | null }[] {
  return outputIds(systems).map((id, i) => ({ id, system: systems[i], report: reports[i] }));
}

/** `saved` with the systems of `other` that it lacks, each before the one that it preceded there. */
function joined(saved: SavedExperiment, other: SavedExperiment): SavedExperiment {
  const all = outputsIn(saved);
  let at = all.length;
  for (const pair of outputsIn(other).toReversed()) {
    const known = all.findIndex(({ id }) => id === pair.id);
    if (known >= 0) at = known;
    else all.splice(at, 0, pair);
    if (known >= 0) all[known].report ??= pair.report;
  }
  const golds = groupBy([...goldsOf(other), ...goldsOf(saved)], datasetId).map(
    (same) => same[same.length - 1],
  );
  const whole = withGolds(
    { ...saved, systems: all.map(({ system }) => system), reports: all.map(({ report }) => report) },
    golds,
  );
  return fileRefsOf(whole).length === fileRefsOf(saved).length
    ? saved
    : { ...whole, id: experimentIdOf(whole) ?? saved.id };
}

/** Adds what is missing, for Undo and for a backup. It replaces nothing, but an experiment gets back the systems that it lost. */
export function restore({ files, runs, benchmarks, submissions }: LibrarySnapshot<unknown>): LibraryEdit {
  const restoreExperiment =
    (saved: SavedExperiment): LibraryEdit =>
    (records) => {
      const rest = records.runs.some(({ id }) => id === saved.id)
        ? undefined
        : records.runs.find((each) => isSameExperiment(each, saved));
      const whole = rest ? joined(rest, saved) : saved;
      const { workspace } = records;
      const isShown = rest && workspace && experimentIdOf(workspace) === rest.id;
      return addRecords('runs', [whole])({
        ...records,
        runs: records.runs.filter((each) => each !== rest),
        workspace: isShown ? setupOf(whole) : workspace,
      });
    };
  return inTurn(
    addRecords(
      'files',
      files.map(({ record }) => record),
      (known, added) => (known.isAbsent ? added : known),
    ),
    ...runs.map(restoreExperiment),
    addRecords('benchmarks', benchmarks),
    addRecords('submissions', submissions),
  );
}
