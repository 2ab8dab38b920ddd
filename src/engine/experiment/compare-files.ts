import { NKJP } from '../input/archives/data-entries.ts';
import { corpusPathOf } from '../input/archives/packed-paths.ts';
import { groupBy } from '../primitives/group-by.ts';
import { integer } from '../primitives/numbers.ts';
import type { Notice, Role } from '../problems/notice.ts';
import { goldFaultIn, type Outcome } from '../problems/refusal.ts';
import { type Metric, metricNamed } from '../scoring/metrics/metric.ts';
import type { ScoringOptions } from '../scoring/options.ts';
import type { PairResult } from '../scoring/report/result.ts';
import { isCutShort } from '../scoring/report/unofficial.ts';
import { DEFAULT_SAMPLING, type Sampling, SAMPLING_LIMITS } from './bootstrap.ts';
import { BY_DEFAULT, deepestMetric, withCompanions, withPiecesScored } from './choose-metrics.ts';
import { experimentOf, leftOutOf } from './experiment.ts';
import type { GivenFile, OpenedFile } from './file-tasks.ts';
import { type Describe, misnamedIn, withPairing } from './pairing.ts';
import { folderOf, pathPattern } from './path-names.ts';
import { resultsOf, type ScoredExperiment, withResults } from './ranking.ts';
import { type BaselineTest, baselineTests, samplingFor } from './resamples.ts';
import { withGoldFiles, withOutputs } from './roles.ts';
import { CountCache, resampleScopes, resultsOfAll, scorePairs, type Steps } from './runner.ts';
import { experimentSignature } from './experiment-table.ts';
import { EMPTY_SETUP, type FileRef, LEFT_OUT_REASONS, type Pair, pairsOf } from './setup.ts';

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

export interface CompareChoices {
  /** The first gives the ranks. By default, the deepest layer that gold and all systems have. */
  metrics?: string[];
  /** The name of the system to test the others against. */
  baseline?: string;
  draws?: number;
  seed?: number;
  missing?: 'zero';
  /** As in `{system}/{run}/{dataset}.conllu`. */
  pattern?: string;
  /** The name of the data set that premiums are measured against. By default, the English one. */
  reference?: string;
}

type CompareRequest = CompareChoices & { options: ScoringOptions; named: Metric[]; sampling: Sampling };

/** Throws what is wrong with it. */
export function checkedRequest(asked: CompareChoices, options: ScoringOptions): CompareRequest {
  const { metrics = [], missing, pattern } = asked;
  const { draws = DEFAULT_SAMPLING.resamples, seed = DEFAULT_SAMPLING.seed } = asked;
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
  const named = withCompanions(metrics.map(metricNamed));
  return { ...asked, options, named, sampling: { resamples: draws, seed } };
}

function noticeOn(file: Role, path: string, notice: Notice): FileNotice {
  const { code, severity, message, remedy, line, count, part } = notice;
  return { code, severity, file, path: part ? `${path}/${part}` : path, line, message, remedy, count };
}

type Opened<Content> = OpenedFile<Content> & Pick<GivenFile<Content>, 'above' | 'isLoose'>;

function* opened<Content>(
  given: GivenFile<Content>[],
  role: Role,
  notices: FileNotice[],
): Steps<Opened<Content>[]> {
  const calls = given.map((file) => ({ ...file, role }));
  const outcomes = yield* resultsOfAll<object, Outcome<OpenedFile<Content>[]>>('Opening', 'open', calls);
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
  const { options, named, pattern, baseline, reference } = request;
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
  const leaveOut = (file: Role, refs: FileRef[], why: string): void => {
    for (const { name: path } of refs)
      notices.push({ code: 'left-out', severity: 'info', file, path, message: `Left out. ${why}.` });
  };
  const warn = (code: string, { name: path }: FileRef, message: string): void =>
    void notices.push({ code, severity: 'warning', file: 'system', path, message });
  const notGold = chosen.systems.filter((ref) => !outputs.some(({ name }) => name === ref.name));
  leaveOut('gold', notGold, 'Another file is the gold for its text, or it has no words');
  leaveOut('gold', experiment.unused, 'No output is for this split');
  for (const { reason, files } of leftOutOf(setup)) leaveOut('system', files, LEFT_OUT_REASONS[reason]);
  for (const ref of misnamedIn(setup))
    warn(
      'misnamed',
      ref,
      'It has the name of one data set and the text of another. It is paired by its text.',
    );
  for (const [first, ...others] of experiment.identical)
    warn('identical', first, `It has the same content as ${others.map(({ name }) => name).join(', ')}.`);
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
  const pairs = pairsOf(setup).filter((pair) => pair !== null);
  const clash = pattern && groupBy(pairs, ({ system }) => cellOf(system)).find(({ length }) => length > 1);
  if (clash)
    throw new ExperimentError(
      `The pattern gives ${clash[0].system.name} and ${clash[1].system.name} the same system, run and data set. Put {run} where they differ.`,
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

  const asked = named.length > 0 ? named.map(({ name }) => name) : [...BY_DEFAULT, 'Unknown'];
  const cache = new CountCache(baseline === undefined ? [] : asked, KEPT_COUNTS);
  const [resultOf, noticesOf] = [new Map<Pair | null, PairResult>(), new Map<Pair, Notice[]>()];
  let unread: FileRef | undefined;
  yield* scorePairs(pairs, { metrics: asked }, cache, (pair, outcome) => {
    noticesOf.set(pair, (outcome.ok ? outcome.value : outcome).notices);
    if (outcome.ok) resultOf.set(pair, outcome.value.result);
    else if (goldFaultIn(outcome)) unread ??= pair.gold;
  });
  const cutShort: string[] = [];
  const said = new Map<string, FileNotice>();
  for (const pair of pairs)
    for (const each of noticesOf.get(pair) ?? []) {
      const notice = noticeOn(each.file, pair[each.file].name, each);
      if (isCutShort(each) && !cutShort.includes(notice.path)) cutShort.push(notice.path);
      if (each.code === 'loses-text') notice.message = `On ${datasetNames.get(pair.gold)}, ${notice.message}`;
      said.set(JSON.stringify(notice), notice);
    }
  notices.push(...said.values());
  if (unread) throw new ExperimentError(`The gold file ${unread.name} cannot be read.`, notices);
  if (resultOf.size === 0) throw new ExperimentError('No output could be scored.', notices);

  const byOutput = pairsOf(setup).map((pair) => resultOf.get(pair) ?? null);
  const scored = withResults(experiment, setup, byOutput, request.missing === 'zero');
  const results = resultsOf(scored.systems);
  const metrics =
    named.length > 0 ? named : withCompanions(withPiecesScored([deepestMetric(results)], results));
  const compared = { experiment: scored, metrics, notices, cutShort, reference };
  if (baseline === undefined) return { ...compared, tests: [], signature: experimentSignature(scored) };
  const sampling = samplingFor(scored, request.sampling);
  const everything = scored.datasets.map((_, dataset) => ({ dataset, metrics }));
  const resamples = yield* resampleScopes(scored, [everything], sampling, cache);
  const tests = metrics.flatMap((metric) => baselineTests(scored, resamples, metric, baseline));
  return { ...compared, tests, signature: experimentSignature(scored, sampling) };
}
