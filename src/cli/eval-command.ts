import { holdsBothSides } from '../engine/input/evidence/choose-readings.ts';
import { hasLayout } from '../engine/input/layout.ts';
import { officialTable, printedMetrics } from '../engine/scoring/report/official-table.ts';
import { buildReport, metricReports } from '../engine/scoring/report/report.ts';
import { unofficialReason } from '../engine/scoring/report/unofficial.ts';
import { leadFileIn } from '../services/import/read-pair.ts';
import { parseEvalFlags, TWO_FILES } from './eval-flags.ts';
import { loadPair, scorePair } from './load-pair.ts';
import { missedMinimums } from './minimums.ts';
import { failWith, printMissingLayers, printNotices } from './print-notices.ts';
import { sourceAt } from './read-file.ts';
import { CommandError, UsageError } from './usage.ts';

/** Gives the exit status. */
export async function evalCommand(args: string[]): Promise<number> {
  const { paths, readings, options, table, json, strict, isOneFile, minimums } = parseEvalFlags(args);
  if (isOneFile && !hasLayout(readings.system)) {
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
  process.stdout.write(officialTable({ metrics, notices }, table));
  printMissingLayers(metrics, printedMetrics(table), paths);
  return failWith(missed);
}
