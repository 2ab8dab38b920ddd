import { sampleSentences } from '../engine/corpus/sample.ts';
import type { Sentence } from '../engine/corpus/sentence.ts';
import { writeConllu } from '../engine/corpus/writers/conllu.ts';
import { recordsSpacing } from '../engine/corpus/writers/raw-text.ts';
import { type Writer, WRITERS } from '../engine/corpus/writers/writers.ts';
import { SAMPLING_LIMITS } from '../engine/experiment/bootstrap.ts';
import { readSentences } from '../engine/input/read.ts';
import type { Role } from '../engine/problems/notice.ts';
import { ProblemLog } from '../engine/problems/problem-log.ts';
import { attempt } from '../engine/problems/refusal.ts';
import { readable } from '../services/import/plain-files.ts';
import { printNotices } from './print-notices.ts';
import { readBytes } from './read-file.ts';
import { readFlags, readOptionsIn } from './read-flags.ts';
import { CommandError, parse, UsageError, wholeNumber } from './usage.ts';

/** Prints what `write` makes of a file, or nothing if it is refused. Gives the exit status. */
async function printFrom(
  path: string,
  role: Role,
  flags: Record<string, unknown>,
  write: (read: () => Iterable<Sentence>) => Iterable<string>,
): Promise<number> {
  const source = await readable({ ...readOptionsIn(flags, ''), name: path, bytes: readBytes(path) });
  let log = new ProblemLog(role);
  const written = attempt(() => [...write(() => readSentences(source, (log = new ProblemLog(role))))]);
  printNotices('convert', written.ok ? log.notices : written.notices, { gold: path, system: path });
  for (const chunk of written.ok ? written.value : []) process.stdout.write(chunk);
  return written.ok ? 0 : 1;
}

export function convertCommand(args: string[]): Promise<number> {
  const { values, positionals } = parse(args, {
    ...readFlags(''),
    to: { type: 'string', default: 'conllu' },
  });
  if (positionals.length !== 1) throw new UsageError('convert takes one file.');
  const writer = new Map<string, Writer>(Object.entries(WRITERS)).get(values.to);
  if (!writer) throw new UsageError(`--to takes ${Object.keys(WRITERS).join(', ')}, not "${values.to}".`);
  return printFrom(positionals[0], 'system', values, (read) => {
    if (writer.isText && !recordsSpacing(read()))
      process.stderr.write(
        `${positionals[0]}: warning [no-spacing]: It records no spacing, so its text gives the tokens away.\n`,
      );
    return writer.write(read());
  });
}

export function sampleCommand(args: string[]): Promise<number> {
  const { values, positionals } = parse(args, {
    ...readFlags(''),
    sentences: { type: 'string' },
    seed: { type: 'string' },
  });
  if (positionals.length !== 1) throw new UsageError('sample takes one gold file.');
  const size = wholeNumber('sentences', values.sentences, 1, SAMPLING_LIMITS.seed.max) ?? 50;
  const seed = wholeNumber('seed', values.seed, 0, SAMPLING_LIMITS.seed.max) ?? 1;
  return printFrom(positionals[0], 'gold', values, (read) =>
    writeConllu(sampleSentences(read, size, seed)),
  ).catch((error: unknown) => {
    throw error instanceof RangeError ? new CommandError(error.message) : error;
  });
}
