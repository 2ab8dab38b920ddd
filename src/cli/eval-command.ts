import { subwordTable } from '../engine/export/subword-table.ts';
import { toPlainText } from '../engine/export/table-formats.ts';
import { chooseReadings, holdsBothSides } from '../engine/input/detection/choose-readings.ts';
import { hasLayout } from '../engine/input/layout.ts';
import { TOKENIZER_FORMATS } from '../engine/input/tokenizer-files.ts';
import type { Evaluation } from '../engine/scoring/evaluation.ts';
import { type BuiltInMetric, formatScore, metricNamed } from '../engine/scoring/metrics/metric.ts';
import { officialTable, printedMetrics, type TableOptions } from '../engine/scoring/report/official-table.ts';
import { buildReport, metricReports } from '../engine/scoring/report/report.ts';
import { coverageOf, resultOf } from '../engine/scoring/report/result.ts';
import { udevalAccepts } from '../engine/scoring/report/udeval-accepts.ts';
import { isCutShort, unofficialReason } from '../engine/scoring/report/unofficial.ts';
import { SUBWORD_METRICS } from '../engine/scoring/subwords/metrics.ts';
import { hasMorphs } from '../engine/scoring/subwords/morphs.ts';
import { leadFileIn } from '../services/import/read-input.ts';
import { loadPair, scorePair } from './load-pair.ts';
import type { SecondReader } from './second-reader.ts';
import { failWith, printMissingLayers, printNotices } from './print-notices.ts';
import { sourceAt } from './read-file.ts';
import { SCORING_FLAGS, scoringIn } from './read-flags.ts';
import { CommandError, UsageError, parse, asUsage } from './usage.ts';

const FLAGS = {
  verbose: { type: 'boolean', short: 'v' },
  counts: { type: 'boolean', short: 'c' },
  'no-enhanced': { type: 'boolean' },
  json: { type: 'boolean' },
  min: { type: 'string', multiple: true },
  'covered-only': { type: 'boolean' },
  ...SCORING_FLAGS,
} as const;

const TWO_FILES =
  'eval takes two files: GOLD and SYSTEM. One is enough if it holds both gold and a prediction.';

interface Minimum {
  metric: BuiltInMetric;
  /** A percentage, as it was typed. */
  least: string;
}

function minimumIn(text: string): Minimum {
  const [, name, least] = /^(.+)=(\d+(?:\.\d+)?)$/.exec(text) ?? [];
  if (!name || Number(least) > 100)
    throw new UsageError(`--min takes a metric and a percentage, as in LAS=84.5, not "${text}".`);
  if (Number(least) > 0 && Number(least) < 1)
    process.stderr.write(
      `goldlens: --min takes a percentage, so ${least} means less than one in a hundred.\n`,
    );
  const metric = asUsage(() => metricNamed(name));
  if (metric.better === 'lower' || metric.unit !== 'percent')
    throw new UsageError(`--min takes a percentage of which more is better, and ${metric.name} is none.`);
  return { metric, least };
}

/** A score is taken as it is printed, so that one copied from a table passes. */
function missedMinimums(evaluation: Evaluation, minimums: readonly Minimum[]): string[] {
  return minimums.flatMap(({ metric, least }) => {
    const { name } = metric;
    const { value, status } = resultOf(evaluation, '', [metric]).scores[name];
    const decimals = least.split('.')[1]?.length ?? 0;
    const shown = decimals > 2 ? (100 * value).toFixed(Math.min(12, decimals)) : formatScore(metric, value);
    if (status !== 'scored') return `${name} is ${status.replace('-', ' ')}, so it does not reach ${least}`;
    if (evaluation.notices.some(isCutShort))
      return `the output is cut short, so ${name} does not reach ${least}`;
    return Number(shown) < Number(least) ? `${name} is ${shown}, below the minimum of ${least}` : [];
  });
}

/** Gives the exit status. */
export async function evalCommand(args: string[], secondReader?: SecondReader): Promise<number> {
  const { values: flags, positionals } = parse(args, FLAGS);
  if (positionals.length < 1 || positionals.length > 2) throw new UsageError(TWO_FILES);
  const paths = { gold: positionals[0], system: positionals[1] ?? positionals[0] };
  const { json, strict } = flags;
  const { readings, options } = scoringIn(flags);
  const minimums = (flags.min ?? []).flatMap((list) => list.split(/,(?=\D)/)).map(minimumIn);
  if (positionals.length === 1 && !hasLayout(readings.system)) {
    const lead = await leadFileIn({ ...readings.gold, ...sourceAt(paths.gold) });
    // Unused labels may be the prediction, and scoring then names them.
    const isRefused = lead && chooseReadings({ gold: lead, system: lead }).system.offers.length > 0;
    if (!lead || !(isRefused || holdsBothSides(lead))) throw new UsageError(TWO_FILES);
  }
  const [gold, system] = await loadPair(
    { path: paths.gold, role: 'gold', ...readings.gold, withChecksum: json },
    { path: paths.system, role: 'system', ...readings.system },
    secondReader,
  );
  const outcome = await scorePair([gold, system], paths, readings, options);
  const { notices } = outcome.ok ? outcome.value : outcome;
  printNotices('eval', notices, paths);
  if (!outcome.ok) return 1;

  const evaluation = outcome.value;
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
  const subwords = subwordTable(resultOf(evaluation, '', SUBWORD_METRICS));
  // A tokenizer's file and a table of morphs have no tokens of their own to score.
  if (evaluation.formats.system in TOKENIZER_FORMATS || hasMorphs(evaluation.gold)) {
    process.stdout.write(toPlainText(subwords) + (reason ? `UNOFFICIAL: ${reason}\n` : ''));
    return failWith(missed);
  }
  if (evaluation.subwords) process.stdout.write(`${toPlainText(subwords)}\n`);
  const metrics = metricReports(evaluation);
  const content = {
    metrics,
    notices,
    udevalAccepts: udevalAccepts(evaluation),
    coverage: coverageOf(evaluation),
  };
  const table: TableOptions = {
    style: flags.counts ? 'counts' : flags.verbose ? 'scores' : 'summary',
    enhanced: !flags['no-enhanced'],
  };
  process.stdout.write(officialTable(content, table));
  printMissingLayers(metrics, printedMetrics(content, table), paths);
  return failWith(missed);
}
