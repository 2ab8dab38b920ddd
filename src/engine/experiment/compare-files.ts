import { NKJP } from '../input/archives/data-entries.ts';
import { corpusPathOf } from '../input/archives/packed-paths.ts';
import { groupBy } from '../primitives/group-by.ts';
import type { Notice, Role } from '../problems/notice.ts';
import { type BaselineTest, baselineTests, drawJobs, experimentSignature } from './baseline-tests.ts';
import type { CompareRequest } from './compare-request.ts';
import { experimentOf, leftOutOf } from './experiment.ts';
import { isMetric } from './figures.ts';
import { FileTasks, type NamedContent, type OpenedFile } from './file-tasks.ts';
import { type Describe, withPairing } from './pairing.ts';
import { folderOf, pathPattern } from './path-names.ts';
import { deepestFigure, type OutputScores, type Ranking, rankSystems } from './rank-systems.ts';
import { withGoldFiles, withOutputs } from './roles.ts';
import { EMPTY_SETUP, type FileRef, goldFor, LEFT_OUT_REASONS } from './setup.ts';

/** An experiment from files to tests, for the command and the library. */

export interface GivenFile<Content> extends NamedContent<Content> {
  /** As in `OutputPath`. */
  above?: number;
  /** It was named by itself, not found in a folder. */
  isLoose: boolean;
}

/** What there is to say of one file of an experiment. */
export interface FileNotice
  extends Pick<Notice, 'code' | 'severity' | 'message'>, Partial<Pick<Notice, 'line' | 'remedy' | 'count'>> {
  file: Role;
  path: string;
}

export interface Compared {
  ranking: Ranking;
  scores: OutputScores;
  tests: BaselineTest[];
  signature: string;
  notices: FileNotice[];
}

/** The files cannot be made into the experiment that was asked for. */
export class ExperimentError extends Error {
  constructor(
    message: string,
    readonly notices: FileNotice[] = [],
  ) {
    super(message);
    this.name = 'ExperimentError';
  }
}

export type TaskName = keyof FileTasks<unknown>;

/** Calls of one task. Those of a group gain from sharing a thread. The answer is each call's result, by its argument. */
export interface Batch {
  stage: string;
  task: TaskName;
  groups: object[][];
}

export type Steps<Result> = Generator<Batch, Result, Map<object, unknown>>;

function* runAll<Content, Name extends TaskName>(
  stage: string,
  task: Name,
  groups: Parameters<FileTasks<Content>[Name]>[0][][],
): Steps<ReturnType<FileTasks<Content>[Name]>[]> {
  const results = yield { stage, task, groups };
  return groups.flatMap((group) =>
    group.map((call) => results.get(call) as ReturnType<FileTasks<Content>[Name]>),
  );
}

function noticeOn(
  file: Role,
  path: string,
  { code, severity, message, remedy, line, count, part }: Notice,
): FileNotice {
  return { code, severity, file, path: part ? `${path}/${part}` : path, line, message, remedy, count };
}

type Opened<Content> = OpenedFile<Content> & Pick<GivenFile<Content>, 'above' | 'isLoose'>;

function* opened<Content>(
  given: GivenFile<Content>[],
  role: Role,
  notices: FileNotice[],
): Steps<Opened<Content>[]> {
  const calls = given.map(({ above: _, isLoose: __, ...call }) => [call]);
  const outcomes = yield* runAll<Content, 'open'>('Opening', 'open', calls);
  const files = outcomes.flatMap((outcome, i) => {
    const { name, above, isLoose } = given[i];
    if (outcome.ok)
      return outcome.value.map((file) => ({
        ...file,
        above,
        isLoose: isLoose && outcome.value.length === 1 && folderOf(file.name) === folderOf(name),
      }));
    notices.push(noticeOn(role, name, outcome.notices[0]));
    if (isLoose || role === 'gold') throw new ExperimentError(`${name} cannot be opened.`, notices);
    return [];
  });
  const groups = groupBy(files, (file) => (NKJP.test(file.name) ? corpusPathOf(file.name) : file));
  const sets = groups.filter(({ length }) => length > 1);
  const joined = yield* runAll<Content, 'join'>(
    'Opening',
    'join',
    sets.map((parts) => [parts]),
  );
  return groups.map((parts) => ({ ...parts[0], ...joined[sets.indexOf(parts)] }));
}

/** A metric's counts by sentence take some 20 kB for a pair. Those of so many are kept for the tests. */
const KEPT_PAIRS = 7000;

/** Yields the work to be done, so that the caller can do it at once or spread it over threads. */
export function* compareFiles<Content>(
  given: Record<Role, GivenFile<Content>[]>,
  request: CompareRequest,
): Steps<Compared> {
  const { options, pattern, figures: asked, missingIsZero } = request;
  const notices: FileNotice[] = [];
  const golds = yield* opened(given.gold, 'gold', notices);
  const outputs = yield* opened(given.system, 'system', notices);
  if (golds.length === 0) throw new ExperimentError('There is no gold file.');
  // A reference is a copy of its opened file, and so has all its fields.
  const fileOf = (ref: FileRef): Opened<Content> => ref as Opened<Content>;
  const describe: Describe = (ref) => fileOf(ref).text;
  const chosen = withGoldFiles(EMPTY_SETUP, golds, describe);
  const setup = withPairing(
    withOutputs({ ...chosen, systems: [], options, pattern }, outputs),
    describe,
    (ref) => fileOf(ref).isLoose,
  );
  const experiment = experimentOf(setup, (ref) => fileOf(ref).above ?? 0);
  const leftOut = (file: Role, { name }: FileRef, why: string): FileNotice => ({
    code: 'left-out',
    severity: 'info',
    file,
    path: name,
    message: `Left out. ${why}.`,
  });
  notices.push(
    ...chosen.systems.map((ref) =>
      leftOut('gold', ref, 'Another file is the gold for its text, or it has no words'),
    ),
    ...experiment.unused.map((ref) => leftOut('gold', ref, 'No output is for this split')),
    ...leftOutOf(setup).flatMap(({ reason, files }) =>
      files.map((ref) => leftOut('system', ref, LEFT_OUT_REASONS[reason])),
    ),
    ...experiment.identical.map(([first, ...others]): FileNotice => ({
      code: 'identical',
      severity: 'warning',
      file: 'system',
      path: first.name,
      message: `It has the same content as ${others.map(({ name }) => name).join(', ')}.`,
    })),
  );
  const unclear = setup.systems.find((ref) => ref.leftOut === 'ambiguous');
  if (unclear)
    throw new ExperimentError(
      `${unclear.name} has the text of several gold files. Put the name of its gold file in its path, or give only that gold.`,
    );
  if (experiment.systems.length === 0)
    throw new ExperimentError('No output has the text of a gold file.', notices);
  const cellOf = (ref: FileRef): string => {
    const { system, run } = pathPattern(pattern ?? '{system}').exec(ref.name)?.groups ?? {};
    return JSON.stringify([system, run, ref.dataset]);
  };
  const clash =
    pattern &&
    groupBy(
      setup.systems.filter((ref) => goldFor(setup, ref)),
      cellOf,
    ).find(({ length }) => length > 1);
  if (clash)
    throw new ExperimentError(
      `The pattern gives ${clash[0].name} and ${clash[1].name} the same system, run and data set. Put {run} where they differ.`,
    );
  const names = experiment.systems.map(({ name }) => name);
  if (request.baseline !== undefined && !names.includes(request.baseline))
    throw new ExperimentError(
      `No system is called "${request.baseline}". The systems are: ${names.join(', ')}.`,
    );

  const pairs = setup.systems.flatMap((system, index) => {
    const gold = goldFor(setup, system);
    return gold ? { index, gold: fileOf(gold), system: fileOf(system), options } : [];
  });

  const keepsCounts = request.baseline !== undefined && pairs.length * (asked?.length ?? 1) < KEPT_PAIRS;
  const tested = keepsCounts ? (asked?.filter(isMetric) ?? ('deepest' as const)) : [];
  const groups = groupBy(pairs, ({ gold }) => gold).map((group) =>
    group.map((pair) => ({ ...pair, tested, asked: asked ?? [] })),
  );
  const results = yield* runAll<Content, 'score'>('Scoring', 'score', groups);
  const scored = new Map(groups.flat().map((pair, i) => [pair.index, { pair, ...results[i] }]));
  const said = new Map<string, FileNotice>();
  for (const { pair, notices: found } of scored.values())
    for (const notice of found.map((each) => noticeOn(each.file, pair[each.file].name, each)))
      said.set(JSON.stringify(notice), notice);
  notices.push(...said.values());
  if (!results.some(({ scores }) => scores)) throw new ExperimentError('No output could be scored.', notices);

  const scores = setup.systems.map((_, index) => scored.get(index)?.scores ?? null);
  const ranking = rankSystems(experiment, scores, asked ?? [deepestFigure(scores)], { missingIsZero });
  const baseline = ranking.rows.find(({ name }) => name === request.baseline);
  const tests: BaselineTest[] = [];
  for (const figure of ranking.figures) {
    if (!baseline) break;
    const jobs = drawJobs(ranking, baseline, figure, request);
    const calls = jobs.map(({ outputs: places, sampling }) => {
      const found = places.map((runs) =>
        runs.map((index) => (index === null ? undefined : scored.get(index))),
      );
      return [
        {
          systems: found.map((runs) => runs.map((run) => run?.counts[figure] ?? run?.pair ?? null)),
          figure,
          sampling,
        },
      ];
    });
    tests.push(
      ...baselineTests(
        ranking,
        figure,
        jobs,
        yield* runAll<Content, 'draw'>(`Testing ${figure}`, 'draw', calls),
      ),
    );
  }
  return { ranking, scores, tests, signature: experimentSignature(ranking, baseline && request), notices };
}
