import { holdsBothSides } from '../engine/input/detection/choose-readings.ts';
import { hasLayout } from '../engine/input/layout.ts';
import { officialTable, printedMetrics, type TableOptions } from '../engine/scoring/report/official-table.ts';
import { buildReport, metricReports } from '../engine/scoring/report/report.ts';
import { unofficialReason } from '../engine/scoring/report/unofficial.ts';
import { leadFileIn } from '../services/import/read-input.ts';
import { loadPair, scorePair } from './load-pair.ts';
import { missedMinimums, minimumIn } from './minimums.ts';
import { failWith, printMissingLayers, printNotices } from './print-notices.ts';
import { sourceAt } from './read-file.ts';
import { SCORING_FLAGS, scoringIn } from './read-flags.ts';
import { CommandError, UsageError, parse } from './usage.ts';

const FLAGS = {
  verbose: { type: 'boolean', short: 'v' },
  counts: { type: 'boolean', short: 'c' },
  'no-enhanced': { type: 'boolean' },
  json: { type: 'boolean' },
  min: { type: 'string', multiple: true },
  ...SCORING_FLAGS,
} as const;

const TWO_FILES =
  'eval takes two files: GOLD and SYSTEM. One is enough if it holds both gold and a prediction.';

/** Gives the exit status. */
export async function evalCommand(args: string[]): Promise<number> {
  const { values: flags, positionals } = parse({ args, options: FLAGS, allowPositionals: true });
  if (positionals.length < 1 || positionals.length > 2) throw new UsageError(TWO_FILES);
  const paths = { gold: positionals[0], system: positionals[1] ?? positionals[0] };
  const { json, strict } = flags;
  const { readings, options } = scoringIn(flags);
  const minimums = (flags.min ?? []).flatMap((list) => list.split(/,(?=\D)/)).map(minimumIn);
  if (positionals.length === 1 && !hasLayout(readings.system)) {
    const lead = await leadFileIn({ ...readings.gold, ...sourceAt(paths.gold) });
    if (!lead || !holdsBothSides(lead)) throw new UsageError(TWO_FILES);
  }
  const [gold, system] = await loadPair(
    { path: paths.gold, role: 'gold', ...readings.gold, withChecksum: json },
    { path: paths.system, role: 'system', ...readings.system },
  );
  const outcome = await scorePair([gold, system], paths, readings, options);
  if (!outcome.ok) {
    printNotices(outcome.notices, paths);
    return 1;
  }

  const evaluation = outcome.value;
  const { notices } = evaluation;
  printNotices(notices, paths);
  const reason = unofficialReason(notices);
  if (strict && reason) throw new CommandError(`refused by --strict: ${reason}.`);

  const { length: parts } = evaluation.gold.parts;
  if (parts > 1)
    process.stderr.write(
      `${paths.gold}: note [pooled]: Its ${parts} files are pooled as one corpus. For a score on each and the macro average, use "goldlens compare".\n`,
    );
  const missed = missedMinimums(evaluation, minimums);
  if (json) {
    process.stdout.write(`${JSON.stringify(buildReport(evaluation, gold.checksum ?? ''), null, 2)}\n`);
    return failWith(missed);
  }
  const metrics = metricReports(evaluation);
  const table: TableOptions = {
    style: flags.counts ? 'counts' : flags.verbose ? 'scores' : 'summary',
    enhanced: !flags['no-enhanced'],
  };
  process.stdout.write(officialTable({ metrics, notices }, table));
  printMissingLayers(metrics, printedMetrics(table), paths);
  return failWith(missed);
}
