import { agreementOf } from '../engine/analysis/annotation/agreement.ts';
import { sharedTextOf } from '../engine/analysis/annotation/shared-text.ts';
import { agreementTable } from '../engine/export/annotation-tables.ts';
import { toPlainText } from '../engine/export/table-formats.ts';
import type { ReadCorpus } from '../engine/input/read.ts';
import { attempt } from '../engine/problems/refusal.ts';
import { NOTHING_SHARED } from '../services/scoring/agreement.ts';
import { loadCorpus } from './load-corpus.ts';
import { printNotices } from './print-notices.ts';
import { readFlags, readOptionsIn } from './read-flags.ts';
import { CommandError, parse, UsageError } from './usage.ts';

const FLAGS = { json: { type: 'boolean' }, ...readFlags('') } as const;

/** Prints the agreement between annotations of one text. Gives the exit status. */
export async function agreeCommand(args: string[]): Promise<number> {
  const { values: flags, positionals: paths } = parse(args, FLAGS);
  if (paths.length < 2) throw new UsageError('agree takes at least two files.');
  const reading = readOptionsIn(flags, '');
  const files: ReadCorpus[] = [];
  for (const path of paths) {
    const read = await loadCorpus({ path, role: 'gold', ...reading });
    printNotices('agree', read.ok ? read.value.notices : read.notices, { gold: path, system: path });
    if (read.ok) files.push(read.value);
  }
  if (files.length < paths.length) return 1;
  const shared = attempt(() => sharedTextOf(files));
  if (!shared.ok) {
    printNotices('agree', shared.notices, { gold: paths[0], system: paths.slice(1).join(' or ') });
    return 1;
  }
  if (!shared.value) throw new CommandError(NOTHING_SHARED);
  const agreement = agreementOf(shared.value, paths);
  process.stdout.write(
    flags.json ? `${JSON.stringify(agreement, null, 2)}\n` : toPlainText(agreementTable(agreement)),
  );
  return 0;
}
