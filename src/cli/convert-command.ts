import { writeConllu } from '../engine/corpus/writers/conllu.ts';
import { readSentences } from '../engine/input/read.ts';
import { ProblemLog } from '../engine/problems/problem-log.ts';
import { attempt } from '../engine/problems/refusal.ts';
import { readable } from '../services/import/plain-files.ts';
import { printNotices } from './print-notices.ts';
import { readBytes } from './read-file.ts';
import { readFlags, readOptionsIn } from './read-flags.ts';
import { parse, UsageError } from './usage.ts';

/** Prints a file as CoNLL-U, or nothing if it is refused. Gives the exit status. */
export async function convertCommand(args: string[]): Promise<number> {
  const { values, positionals } = parse(args, readFlags(''));
  if (positionals.length !== 1) throw new UsageError('convert takes one file.');
  const [path] = positionals;
  const source = await readable({ ...readOptionsIn(values, ''), name: path, bytes: readBytes(path) });
  const log = new ProblemLog('system');
  const written = attempt(() => [...writeConllu(readSentences(source, log))]);
  printNotices(written.ok ? log.notices : written.notices, { gold: path, system: path });
  for (const chunk of written.ok ? written.value : []) process.stdout.write(chunk);
  return written.ok ? 0 : 1;
}
