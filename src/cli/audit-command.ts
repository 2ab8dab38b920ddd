import { resolve } from 'node:path';
import { together } from '../engine/analysis/across-systems.ts';
import { auditGold } from '../engine/analysis/annotation/suspects.ts';
import { experimentOf, outputsOf } from '../engine/experiment/experiment.ts';
import type { FileRef } from '../engine/experiment/setup.ts';
import { suspectsCsv } from '../engine/export/annotation-tables.ts';
import type { Evaluation } from '../engine/scoring/evaluation.ts';
import { unofficialReason } from '../engine/scoring/report/unofficial.ts';
import { loadCorpus } from './load-corpus.ts';
import { scorePair } from './load-pair.ts';
import { printNotices } from './print-notices.ts';
import { SCORING_FLAGS, scoringIn } from './read-flags.ts';
import { CommandError, parse, UsageError, wholeNumber } from './usage.ts';

const FLAGS = { 'at-least': { type: 'string' }, json: { type: 'boolean' }, ...SCORING_FLAGS } as const;

/** For each output, its system. Paths name systems and their runs as they do in an experiment. */
function systemsOf(gold: string, outputs: readonly string[]): string[] {
  const refOf = (path: string): FileRef => ({ file: path, name: resolve(path).replaceAll('\\', '/') });
  const { systems } = experimentOf({ gold: refOf(gold), systems: outputs.map(refOf), options: {} });
  return outputs.map((path, i) => systems.find((system) => outputsOf(system).includes(i))?.name ?? path);
}

/** Prints the gold words on which the systems agree against gold. Gives the exit status. */
export async function auditCommand(args: string[]): Promise<number> {
  const { values: flags, positionals } = parse(args, FLAGS);
  const [goldPath, ...systemPaths] = positionals;
  if (systemPaths.length < 2)
    throw new UsageError(
      'audit takes a gold file and the outputs of at least two systems. A folder counts as one output, so name its files, as in outputs/*.',
    );
  const twice = systemPaths.find((path, i) =>
    systemPaths.slice(0, i).some((earlier) => resolve(earlier) === resolve(path)),
  );
  if (twice) throw new UsageError(`${twice} is given twice, and would vote twice.`);
  const owners = systemsOf(goldPath, systemPaths);
  const { size: votes } = new Set(owners);
  if (votes < 2) throw new UsageError('audit takes at least two systems, and these are the runs of one.');
  const atLeast = wholeNumber('at-least', flags['at-least'], 1, votes);
  const { readings, options } = scoringIn(flags);
  const gold = await loadCorpus({ path: goldPath, role: 'gold', ...readings.gold });
  const systems: Evaluation[] = [];
  for (const path of systemPaths) {
    const paths = { gold: goldPath, system: path };
    const system = await loadCorpus({ path, role: 'system', ...readings.system });
    const outcome = await scorePair([gold, system], paths, readings, options);
    const notices = outcome.ok ? outcome.value.notices : outcome.notices;
    // Gold's own notices come with every system.
    printNotices(
      'audit',
      notices.filter(({ file }) => file === 'system' || systems.length === 0 || !outcome.ok),
      paths,
    );
    if (!outcome.ok) return 1;
    const reason = unofficialReason(notices);
    if (flags.strict && reason) throw new CommandError(`${path} is refused by --strict: ${reason}.`);
    systems.push({ ...outcome.value, runOf: owners[systems.length] });
  }
  const audit = auditGold(together(systems, systemPaths), atLeast);
  if (Object.keys(audit.counts).length === 0)
    throw new CommandError(
      `gold and ${atLeast ?? 'two'} of the systems have no layer in common, so there is nothing to check.`,
    );
  for (const [layer, voters] of Object.entries(audit.voters))
    if (voters < votes)
      process.stderr.write(
        `${goldPath}: note [voters]: Only ${voters} of the ${votes} systems predict ${layer}, ${layer in audit.counts ? 'and only they vote on it' : 'so it is not checked'}.\n`,
      );
  process.stdout.write(flags.json ? `${JSON.stringify(audit, null, 2)}\n` : suspectsCsv(audit));
  return 0;
}
