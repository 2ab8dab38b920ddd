import {
  checkedRequest,
  type Compared,
  compareFiles,
  ExperimentError,
  type FileNotice,
} from '../engine/experiment/compare-files.ts';
import { deepestMetric, resultsOf } from '../engine/experiment/ranking.ts';
import { pText } from '../engine/experiment/verdict.ts';
import { COMPARISON_FORMATS, comparisonOf, writeComparison } from '../engine/export/comparison-formats.ts';
import { formatScore, leadOf, metricNamed } from '../engine/scoring/metrics/metric.ts';
import { givenFiles } from './given-files.ts';
import { failWith, printFileNotices } from './print-notices.ts';
import { SCORING_FLAGS, scoringIn } from './read-flags.ts';
import { Scratch } from './scratch.ts';
import { runOnThreads } from './threads.ts';
import { asUsage, CommandError, parse, UsageError } from './usage.ts';

const FLAGS = {
  metric: { type: 'string', multiple: true },
  baseline: { type: 'string' },
  draws: { type: 'string' },
  seed: { type: 'string' },
  missing: { type: 'string' },
  pattern: { type: 'string' },
  format: { type: 'string', default: 'text' },
  json: { type: 'boolean' },
  'fail-if-worse': { type: 'boolean' },
  ...SCORING_FLAGS,
} as const;

/** Why a check of the systems against the baseline fails, if it does. One that cannot be made must not pass. */
function worseSystems(
  { experiment: { systems }, metrics, tests }: Compared,
  baseline: string | undefined,
  hasMetric: boolean,
): string[] {
  const deepest = deepestMetric(resultsOf(systems.filter(({ name }) => name === baseline)));
  // The table falls back to a layer that all have, on which a parser that lost its trees could pass.
  if (!hasMetric && deepest !== metrics[0])
    return [
      `${baseline} predicts what ${deepest.name} needs, and another system does not. To test on another metric, name it with --metric`,
    ];
  const overall = tests.filter(({ dataset }) => dataset === null);
  const untested = systems.filter(
    ({ name }) =>
      name !== baseline && overall.filter(({ system }) => system === name).length < metrics.length,
  );
  if (untested.length > 0 || overall.length === 0)
    throw new CommandError(
      `--fail-if-worse cannot test ${untested.map(({ name }) => name).join(', ') || 'a baseline by itself'}. It needs a second system, and every output of both with the layer.`,
    );
  return overall
    .filter(
      ({ significant, metric, difference }) => significant && leadOf(metricNamed(metric), difference) < 0,
    )
    .map(
      ({ system, metric, difference, pHolm }) =>
        `${system} is ${formatScore(metricNamed(metric), Math.abs(difference))} ${difference < 0 ? 'below' : 'above'} ${baseline} on ${metric} (p ${pText(pHolm)})`,
    );
}

/** Gives the exit status. */
export async function compareCommand(args: string[]): Promise<number> {
  const { values: flags, positionals } = parse(args, FLAGS);
  if (positionals.length < 2) throw new UsageError('compare takes GOLD and one or more SYSTEMs.');
  const format = COMPARISON_FORMATS.find((each) => each === flags.format);
  if (!format)
    throw new UsageError(`--format takes ${COMPARISON_FORMATS.join(', ')}, not "${flags.format}".`);
  if (flags['fail-if-worse'] && !flags.baseline) throw new UsageError('--fail-if-worse needs --baseline.');
  const { readings, options } = scoringIn(flags);
  const [draws, seed] = [flags.draws, flags.seed].map((text) =>
    text === undefined ? undefined : Number(text || NaN),
  );
  const request = asUsage(() =>
    checkedRequest(
      { ...flags, draws, seed, metrics: flags.metric?.flatMap((list) => list.split(',')) },
      options,
    ),
  );

  const scratch = new Scratch().removeAtExit();
  const gold = givenFiles(positionals.slice(0, 1), readings.gold, scratch);
  const system = givenFiles(positionals.slice(1), readings.system, scratch);
  const located = (notices: FileNotice[]): FileNotice[] =>
    notices.map((notice) => ({ ...notice, path: { gold, system }[notice.file].pathOf(notice.path) }));
  const steps = compareFiles({ gold: gold.files, system: system.files }, request);
  const compared = await runOnThreads(steps, scratch).catch((error: unknown) => {
    if (!(error instanceof ExperimentError)) throw error;
    printFileNotices(located(error.notices));
    throw new CommandError(error.message);
  });
  compared.notices = located(compared.notices);
  printFileNotices(compared.notices);
  const reason = resultsOf(compared.experiment.systems).find((each) => each.unofficial)?.unofficial;
  if (flags.strict && reason) throw new CommandError(`refused by --strict: ${reason}.`);
  process.stdout.write(
    flags.json ? `${JSON.stringify(comparisonOf(compared), null, 2)}\n` : writeComparison(compared, format),
  );
  return failWith(
    flags['fail-if-worse'] ? worseSystems(compared, flags.baseline, flags.metric !== undefined) : [],
  );
}
