import { officialTable } from '../engine/scoring/report/official-table.ts';
import { buildReport, metricReports } from '../engine/scoring/report/report.ts';
import { unofficialReason } from '../engine/scoring/report/unofficial.ts';
import { evaluateRead } from '../services/scoring/evaluations.ts';
import { parseEvalFlags } from './eval-flags.ts';
import { loadPair } from './load-pair.ts';
import { printNotices } from './print-notices.ts';
import { CommandError } from './usage.ts';

/** Gives the exit status. */
export async function evalCommand(args: string[]): Promise<number> {
  const { paths, readings, options, table, json, strict } = parseEvalFlags(args);
  const [gold, system] = await loadPair(
    { path: paths.gold, role: 'gold', ...readings.gold, withChecksum: json },
    { path: paths.system, role: 'system', ...readings.system },
  );
  const outcome = evaluateRead(gold, system, options);
  if (!outcome.ok) {
    printNotices(outcome.notices, paths);
    return 1;
  }

  const evaluation = outcome.value;
  const { notices } = evaluation;
  printNotices(notices, paths);
  const reason = unofficialReason(notices);
  if (strict && reason) throw new CommandError(`refused by --strict: ${reason}.`);

  if (json)
    process.stdout.write(`${JSON.stringify(buildReport(evaluation, gold.checksum ?? ''), null, 2)}\n`);
  else process.stdout.write(officialTable({ metrics: metricReports(evaluation), notices }, table));
  return 0;
}
