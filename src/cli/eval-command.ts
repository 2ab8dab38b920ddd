import { evaluatePair } from '../engine/evaluation.ts';
import { attempt, both } from '../engine/problems/refusal.ts';
import { officialTable } from '../engine/report/official-table.ts';
import { buildReport, metricReports } from '../engine/report/report.ts';
import { unofficialReason } from '../engine/report/unofficial.ts';
import { printNotices } from './print-notices.ts';
import { loadPair } from './load-pair.ts';
import { CommandError, parse, UsageError } from './usage.ts';

const FLAGS = {
  verbose: { type: 'boolean', short: 'v' },
  counts: { type: 'boolean', short: 'c' },
  'no-enhanced': { type: 'boolean' },
  'multiple-roots-okay': { type: 'boolean' },
  json: { type: 'boolean' },
  strict: { type: 'boolean' },
} as const;

/** Gives the exit status. */
export async function evalCommand(args: string[]): Promise<number> {
  const { values: flags, positionals } = parse({ args, options: FLAGS, allowPositionals: true });
  if (positionals.length !== 2) throw new UsageError('eval takes two files: GOLD and SYSTEM.');
  const paths = { gold: positionals[0], system: positionals[1] };

  const [gold, system] = await loadPair(
    { path: paths.gold, role: 'gold', withChecksum: flags.json },
    { path: paths.system, role: 'system' },
  );
  const outcome = attempt(() =>
    evaluatePair(...both(gold, system), { multipleRootsOkay: flags['multiple-roots-okay'] }),
  );
  if (!outcome.ok) {
    printNotices(outcome.notices, paths);
    return 1;
  }

  const evaluation = outcome.value;
  const { notices } = evaluation;
  printNotices(notices, paths);
  const reason = unofficialReason(notices);
  if (flags.strict && reason) throw new CommandError(`refused by --strict: ${reason}.`);

  if (flags.json)
    process.stdout.write(
      `${JSON.stringify(buildReport(evaluation, both(gold, system)[0].checksum), null, 2)}\n`,
    );
  else {
    const style = flags.counts ? 'counts' : flags.verbose ? 'scores' : 'summary';
    process.stdout.write(
      officialTable(
        { metrics: metricReports(evaluation), notices },
        { style, enhanced: !flags['no-enhanced'] },
      ),
    );
  }
  return 0;
}
