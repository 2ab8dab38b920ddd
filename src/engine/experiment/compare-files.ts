import { NKJP } from '../input/archives/data-entries.ts';
import { corpusPathOf } from '../input/archives/packed-paths.ts';
import { groupBy } from '../primitives/group-by.ts';
import { integer } from '../primitives/numbers.ts';
import type { Notice, Role } from '../problems/notice.ts';
import { goldFaultIn, type Outcome } from '../problems/refusal.ts';
import { type Metric, metricNamed } from '../scoring/metrics/metric.ts';
import type { ScoringOptions } from '../scoring/options.ts';
import { isCutShort } from '../scoring/report/unofficial.ts';
import { DEFAULT_SAMPLING, type Sampling, SAMPLING_LIMITS } from './bootstrap.ts';
import { experimentOf, leftOutOf } from './experiment.ts';
import type { GivenFile, OpenedFile } from './file-tasks.ts';
import { type Describe, misnamedIn, withPairing } from './pairing.ts';
import { folderOf, pathPattern } from './path-names.ts';
import {
  BY_DEFAULT,
  deepestMetric,
  resultsOf,
  type ScoredExperiment,
  withResults,
  withCompanions,
} from './ranking.ts';
import { type BaselineTest, baselineTests, samplingFor } from './resamples.ts';
import { withGoldFiles, withOutputs } from './roles.ts';
import {
  CountCache,
  resampleScopes,
  resultsOfAll,
  type ScoredPair,
  scorePairs,
  type Steps,
} from './runner.ts';
import { experimentSignature } from './score-table.ts';
import { EMPTY_SETUP, type FileRef, goldFor, LEFT_OUT_REASONS, type Pair, pairsOf } from './setup.ts';

/** An experiment from files to tests, for the command and the library. */

/** What there is to say of one file of an experiment. */
export interface FileNotice
  extends Pick<Notice, 'code' | 'severity' | 'message'>, Partial<Pick<Notice, 'line' | 'remedy' | 'count'>> {
  file: Role;
  path: string;
}

export interface Compared {
  experiment: ScoredExperiment;
  /** The first gives the ranks. */
  metrics: Metric[];
  tests: BaselineTest[];
  signature: string;
  notices: FileNotice[];
  /** The outputs that end early. */
  cutShort: string[];
  reference?: string;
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

export interface CompareRequest {
  options: ScoringOptions;
  /** If there are none, the deepest layer that gold and all systems have. */
  metrics: Metric[];
  baseline?: string;
  sampling: Sampling;
  missingIsZero: boolean;
  pattern?: string;
  /** The data set that premiums are over. */
  reference?: string;
}

export interface CompareChoices extends Pick<CompareRequest, 'baseline' | 'pattern' | 'reference'> {
  metrics?: readonly string[];
  draws?: number;
  seed?: number;
  missing?: string;
}

/** Throws what is wrong with it. */
export function checkedRequest(asked: CompareChoices, options: ScoringOptions): CompareRequest {
  const {
    metrics = [],
    baseline,
    missing,
    pattern,
    reference,
    draws = DEFAULT_SAMPLING.resamples,
    seed = DEFAULT_SAMPLING.seed,
  } = asked;
  for (const [name, value, { min, max }] of [
    ['draws', draws, SAMPLING_LIMITS.resamples],
    ['seed', seed, SAMPLING_LIMITS.seed],
  ] as const)
    if (!Number.isInteger(value) || value < min || value > max)
      throw new TypeError(`${name} takes a whole number from ${min} to ${integer(max)}.`);
  if (missing !== undefined && missing !== 'zero')
    throw new TypeError(`missing takes "zero", not "${missing}".`);
  if (!Array.isArray(metrics)) throw new TypeError('metrics takes a list of names.');
  if (pattern !== undefined) pathPattern(pattern);
  return {
    options,
    metrics: withCompanions(metrics.map(metricNamed)),
    baseline,
    sampling: { resamples: draws, seed },
    missingIsZero: missing === 'zero',
    pattern,
    reference,
  };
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
  const outcomes = yield* resultsOfAll<object, Outcome<OpenedFile<Content>[]>>('Opening', 'open', given);
  const files = outcomes.flatMap((outcome, i) => {
    const { name, above, isLoose } = given[i];
    if (outcome.ok)
      return outcome.value.map((file) => ({
        ...file,
        above,
        isLoose: isLoose && outcome.value.length === 1 && folderOf(file.name) === folderOf(name),
      }));
    notices.push(noticeOn(role, name, outcome.notices[0]));
    throw new ExperimentError(`${name} cannot be opened.`, notices);
  });
  const groups = groupBy(files, (file) => (NKJP.test(file.name) ? corpusPathOf(file.name) : file));
  const sets = groups.filter(({ length }) => length > 1);
  const joined = yield* resultsOfAll<object, OpenedFile<Content>>('Opening', 'join', sets);
  return groups.map((parts) => ({ ...parts[0], ...joined[sets.indexOf(parts)] }));
}

/** Enough for the tests on a shared task of 2,000 outputs. */
const KEPT_COUNTS = 32_000_000;

/** Yields the work to be done, so that the caller can do it at once or spread it over threads. */
export function* compareFiles<Content>(
  given: Record<Role, GivenFile<Content>[]>,
  request: CompareRequest,
): Steps<Compared> {
  const { options, pattern, baseline, reference } = request;
  const notices: FileNotice[] = [];
  const golds = yield* opened(given.gold, 'gold', notices);
  const outputs = yield* opened(given.system, 'system', notices);
  // A reference is a copy of its opened file, and so has all its fields.
  const fileOf = (ref: FileRef): Opened<Content> => ref as Opened<Content>;
  const describe: Describe = (ref) => fileOf(ref).text;
  const chosen = withGoldFiles(EMPTY_SETUP, golds, describe);
  if (!chosen.gold) throw new ExperimentError('There is no gold file.');
  const setup = withPairing(
    withOutputs({ ...chosen, systems: [], options, pattern }, outputs),
    describe,
    (ref) => fileOf(ref).isLoose,
  );
  const experiment = experimentOf(setup, (ref) => fileOf(ref).above);
  const leftOut = (file: Role, { name }: FileRef, why: string): FileNotice => ({
    code: 'left-out',
    severity: 'info',
    file,
    path: name,
    message: `Left out. ${why}.`,
  });
  notices.push(
    ...chosen.systems
      .filter((ref) => !outputs.some(({ name }) => name === ref.name))
      .map((ref) => leftOut('gold', ref, 'Another file is the gold for its text, or it has no words')),
    ...experiment.unused.map((ref) => leftOut('gold', ref, 'No output is for this split')),
    ...leftOutOf(setup).flatMap(({ reason, files }) =>
      files.map((ref) => leftOut('system', ref, LEFT_OUT_REASONS[reason])),
    ),
    ...misnamedIn(setup).map(({ name }): FileNotice => ({
      code: 'misnamed',
      severity: 'warning',
      file: 'system',
      path: name,
      message: 'It has the name of one data set and the text of another. It is paired by its text.',
    })),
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
  const twofold = setup.systems.find((ref) => ref.leftOut === 'layout');
  if (twofold) throw new ExperimentError(`${twofold.name}: ${LEFT_OUT_REASONS.layout}, with --pattern.`);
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
  if (baseline !== undefined && !names.includes(baseline))
    throw new ExperimentError(`No system is called "${baseline}". The systems are: ${names.join(', ')}.`);
  const datasetNames = new Map(experiment.datasets.map(({ gold, name }) => [gold, name]));
  const datasets = [...datasetNames.values()];
  if (reference !== undefined && !datasets.includes(reference))
    throw new ExperimentError(
      `No data set is called "${reference}". The data sets are: ${datasets.join(', ')}.`,
    );

  const asked =
    request.metrics.length > 0 ? request.metrics.map(({ name }) => name) : [...BY_DEFAULT, 'Unknown'];
  const cache = new CountCache(baseline === undefined ? [] : asked, KEPT_COUNTS);
  const pairs = pairsOf(setup).filter((pair) => pair !== null);
  const outcomes = new Map<Pair, Outcome<Omit<ScoredPair, 'counts'>>>();
  yield* scorePairs(pairs, { metrics: asked }, cache, (pair, outcome) =>
    outcomes.set(
      pair,
      outcome.ok
        ? { ok: true, value: { result: outcome.value.result, notices: outcome.value.notices } }
        : outcome,
    ),
  );
  const cutShort: string[] = [];
  const said = new Map<string, FileNotice>();
  const results = pairsOf(setup).map((pair) => {
    const outcome = pair && outcomes.get(pair);
    if (!outcome) return null;
    for (const each of (outcome.ok ? outcome.value : outcome).notices) {
      const notice = noticeOn(each.file, pair[each.file].name, each);
      if (isCutShort(each) && !cutShort.includes(notice.path)) cutShort.push(notice.path);
      if (each.code === 'loses-text') notice.message = `On ${datasetNames.get(pair.gold)}, ${notice.message}`;
      said.set(JSON.stringify(notice), notice);
    }
    return outcome.ok ? outcome.value.result : null;
  });
  notices.push(...said.values());
  const unread = [...outcomes].find(([, outcome]) => goldFaultIn(outcome));
  if (unread) throw new ExperimentError(`The gold file ${unread[0].gold.name} cannot be read.`, notices);
  if (!results.some(Boolean)) throw new ExperimentError('No output could be scored.', notices);

  const scored = withResults(experiment, setup, results, request.missingIsZero);
  const metrics =
    request.metrics.length > 0 ? request.metrics : withCompanions([deepestMetric(resultsOf(scored.systems))]);
  const compared = { experiment: scored, metrics, notices, cutShort, reference };
  if (baseline === undefined) return { ...compared, tests: [], signature: experimentSignature(scored) };
  const sampling = samplingFor(scored, request.sampling);
  const everything = scored.datasets.map((_, dataset) => ({ dataset, metrics }));
  const resamples = yield* resampleScopes(scored, [everything], sampling, cache);
  const tests = metrics.flatMap((metric) => baselineTests(scored, resamples, metric, baseline));
  return { ...compared, tests, signature: experimentSignature(scored, sampling) };
}
