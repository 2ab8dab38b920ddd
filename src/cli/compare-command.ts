import {
  checkedRequest,
  type CompareChoices,
  compareFiles,
  ExperimentError,
  type FileNotice,
} from '../engine/experiment/compare-files.ts';
import { gateOf } from '../engine/experiment/gate.ts';
import { resultsOf } from '../engine/experiment/ranking.ts';
import { COMPARISON_FORMATS, comparisonOf, writeComparison } from '../engine/export/comparison-formats.ts';
import { MAX_DECIMALS } from '../engine/export/score-formats.ts';
import { givenFiles } from './given-files.ts';
import { failWith, printFileNotices } from './print-notices.ts';
import { SCORING_FLAGS, scoringIn } from './read-flags.ts';
import type { Threads } from './threads.ts';
import { asUsage, CommandError, parse, UsageError, wholeNumber } from './usage.ts';

const FLAGS = {
  metric: { type: 'string', multiple: true },
  baseline: { type: 'string' },
  draws: { type: 'string' },
  seed: { type: 'string' },
  missing: { type: 'string' },
  pattern: { type: 'string' },
  reference: { type: 'string' },
  format: { type: 'string', default: 'text' },
  transpose: { type: 'boolean' },
  decimals: { type: 'string' },
  json: { type: 'boolean' },
  'fail-if-worse': { type: 'boolean' },
  'covered-only': { type: 'boolean' },
  ...SCORING_FLAGS,
} as const;

/** Gives the exit status. */
export async function compareCommand(args: string[], threads: Threads): Promise<number> {
  const { values: flags, positionals } = parse(args, FLAGS);
  if (positionals.length < 2) throw new UsageError('compare takes GOLD and one or more SYSTEMs.');
  const format = COMPARISON_FORMATS.find((each) => each === flags.format);
  if (!format)
    throw new UsageError(`--format takes ${COMPARISON_FORMATS.join(', ')}, not "${flags.format}".`);
  if (flags['fail-if-worse'] && !flags.baseline) throw new UsageError('--fail-if-worse needs --baseline.');
  const decimals = wholeNumber('decimals', flags.decimals, 0, MAX_DECIMALS);
  const { readings, options } = scoringIn(flags);
  const [draws, seed] = [flags.draws, flags.seed].map((text) =>
    text === undefined ? undefined : Number(text || NaN),
  );
  const metrics = flags.metric?.flatMap((list) => list.split(','));
  const request = asUsage(() =>
    checkedRequest({ ...flags, draws, seed, metrics } as CompareChoices, options),
  );

  const { scratch } = threads;
  const gold = givenFiles(positionals.slice(0, 1), readings.gold, scratch);
  const system = givenFiles(positionals.slice(1), readings.system, scratch);
  const located = (notices: FileNotice[]): FileNotice[] =>
    notices.map((notice) => ({ ...notice, path: { gold, system }[notice.file].pathOf(notice.path) }));
  const steps = compareFiles({ gold: gold.files, system: system.files }, request);
  const compared = await threads.run(steps).catch((error: unknown) => {
    if (!(error instanceof ExperimentError)) throw error;
    printFileNotices(located(error.notices));
    throw new CommandError(error.message);
  });
  compared.notices = located(compared.notices);
  printFileNotices(compared.notices);
  const reason = resultsOf(compared.experiment.systems).find((each) => each.unofficial)?.unofficial;
  if (flags.strict && reason) throw new CommandError(`refused by --strict: ${reason}.`);
  process.stdout.write(
    flags.json
      ? `${JSON.stringify(comparisonOf(compared), null, 2)}\n`
      : writeComparison(compared, format, { transpose: flags.transpose, decimals }),
  );
  if (!flags['fail-if-worse'] || !flags.baseline) return 0;
  const { faults, worse } = gateOf(compared, flags.baseline, flags.metric !== undefined);
  if (faults.length > 0) throw new CommandError(`--fail-if-worse ${faults.slice(0, 5).join('; ')}.`);
  return failWith(worse);
}
