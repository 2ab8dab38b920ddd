import { parseArgs, type ParseArgsConfig } from 'node:util';

/** Browser storage is per origin, so the port must not change between runs. */
export const DEFAULT_PORT = 4653;

export const HELP = `Usage:
  goldlens [--port N]            Serve the app on this machine (port ${DEFAULT_PORT}).
  goldlens eval GOLD SYSTEM      Score a system's output against gold.

goldlens eval FILE             Score a file that holds both gold and a prediction.
  goldlens convert FILE          Print a file as CoNLL-U, as it is read.

Options of eval:
  -v, --verbose                  Print all metrics.
  -c, --counts                   Print counts in place of scores.
  --no-enhanced                  Leave out ELAS and EULAS.
  --multiple-roots-okay          Accept sentences with several roots.
  --json                         Print the full report.
  --strict                       Refuse a result that is not an official score.
  --fix-label-case               Score ROOT as root, noun as NOUN, and so on.
  --label-map FILE               Translate labels by a two-column file, or by "penn" (Penn to UPOS).
  --gold-format, --system-format ID
                                 Name the format in place of detection.
  --gold-encoding, --system-encoding NAME
                                 Read a legacy encoding, such as windows-1250.

--gold-columns, --system-columns ROLES
                                 Say what each column holds: form,-,upos or form=tokens,upos=pred.
  --gold-item, --system-item SHAPE
                                 Give the shape of one word in a line of words: {form}({tag}).
  --gold-separator, --system-separator TEXT
                                 Say what parts the words of a line, or the columns.

convert takes --format, --encoding, --columns, --item and --separator.

GOLD and SYSTEM may be gzipped, a zip, a tar, a folder, or "-" for standard input.
Exit status: 0 scored, 1 refused, 2 wrong usage.
`;

/** The command line is wrong. */
export class UsageError extends Error {}

/** The command line is right, but the work cannot be done. */
export class CommandError extends Error {}

export function parse<T extends ParseArgsConfig>(config: T): ReturnType<typeof parseArgs<T>> {
  try {
    return parseArgs(config);
  } catch (error) {
    throw new UsageError(`${(error as Error).message.split(/\.\s/)[0]}.`);
  }
}
