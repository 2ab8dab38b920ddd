import { parseArgs, type ParseArgsConfig } from 'node:util';

/** Browser storage is per origin, so the port must not change between runs. */
export const DEFAULT_PORT = 4653;

const OVERVIEW = `Usage:
  goldlens [--port N]               Serve the app on this machine (port ${DEFAULT_PORT}).
  goldlens --host ADDRESS           Serve it to a classroom too. 0.0.0.0 means every address.
  goldlens eval GOLD SYSTEM         Score a system's output against gold.
  goldlens compare GOLD SYSTEM...   Rank systems over data sets and runs, and test them.
  goldlens audit GOLD SYSTEM...     List the words on which systems agree against the gold.
  goldlens agree FILE FILE...       Measure the agreement between annotators.
  goldlens convert FILE             Print a file as CoNLL-U, or as the input for a tool.
  goldlens sample GOLD              Print a random sample of gold's sentences.
  goldlens --version

Each command has its own help, as in "goldlens eval --help".
`;

function readingHelp(flag: (name: string) => string): string {
  return [
    ['format', 'ID', 'Name the format in place of detection.'],
    ['encoding', 'NAME', 'Read an encoding other than UTF-8, such as windows-1250.'],
    ['columns', 'ROLES', 'Say what each column holds: form,-,upos or form=tokens,upos=pred.'],
    ['item', 'SHAPE', 'Give the shape of one word in a line of words: {form}({tag}).'],
    ['separator', 'TEXT', 'Say what parts the words of a line, or the columns.'],
  ]
    .map(([name, value, meaning]) => `  ${flag(name)} ${value}\n${' '.repeat(26)}${meaning}`)
    .join('\n');
}

const SCORING = `Reading and scoring:
  --multiple-roots-okay   Accept sentences with several roots.
  --strict                Refuse a result that is not an official score.
  --fix-label-case        Score ROOT as root, noun as NOUN, and so on.
  --label-map FILE        Translate labels by a two-column file, a model's config.json,
                          or "penn" (Penn to UPOS).
${readingHelp((name) => `--gold-${name}, --system-${name}`)}`;

const METRICS_HELP = `A METRIC is a row of the official table, BLEU, UPOS-macro, XPOS-macro, UAS-nopunct,
LAS-nopunct, Spans, Spans-macro or Morphs. Subword tokenizers have Fertility, Unknown, Continued,
BytesPerPiece, BrokenCharacters, Boundaries, Stems and StemPrecision.`;

const HELP = new Map(
  Object.entries({
    eval: `Usage:
  goldlens eval GOLD SYSTEM   Score a system's output against gold.
  goldlens eval FILE          Score a file that holds both gold and a prediction.

GOLD and SYSTEM may be gzipped, a zip, a tar, a folder, or "-" for standard input.
The files of a folder or an archive are pooled as one corpus.
SYSTEM may be a subword tokenizer: a tokenizer.json, a SentencePiece .model, or a model's folder.

Options:
  -v, --verbose           Print all metrics.
  -c, --counts            Print counts in place of scores.
  --no-enhanced           Leave out ELAS and EULAS.
  --json                  Print the full report.
  --min METRIC=PERCENT    Exit with 3 below this score, as in LAS=84.5. May be repeated.
  --covered-only          Score only those of gold's sentences that the output has whole.

${SCORING}

${METRICS_HELP}
Exit status: 0 scored, 1 refused, 2 wrong usage, 3 below a minimum.
`,
    compare: `Usage:
  goldlens compare GOLD SYSTEM...   Rank systems over data sets and runs, and test them.

Each is a file, a folder or an archive. Every gold file is a data set, and an output
belongs to the one whose text it has. The rest of its path names its system, and a
part such as seed3, run-2 or fold_1 names its run. A subword tokenizer (tokenizer.json,
a SentencePiece .model or a model's folder) runs on every data set, and is ranked by Fertility.

Options:
  --metric METRIC,...     What to report. The first gives the ranks. By default, the
                          deepest layer that gold and all systems have.
  --baseline NAME         Test every other system against this one.
  --draws N, --seed N     The resamples and seed of those tests. By default 1000 and 1.
  --fail-if-worse         Exit with 3 if a system is significantly below the baseline.
  --missing zero          Count a missing or refused output as 0, and an absent layer as its
                          official score, as CoNLL 2018 did.
  --covered-only          Score only those of gold's sentences that all outputs have whole.
  --pattern PATTERN       Say what the paths mean: {system}/{run}/{dataset}.conllu.
  --reference NAME        The data set to measure premiums against. By default English.
  --format FORMAT         text, markdown, latex, html, or csv with a line for each score.
  --transpose             Give each system a column. CSV and JSON stay as they are.
  --decimals N            Round a table's scores to 0 to 6 decimals.
  --json                  Print everything, unrounded.

${SCORING}

${METRICS_HELP}
Exit status: 0 scored, 1 refused or not testable, 2 wrong usage, 3 worse than the baseline.
`,
    audit: `Usage:
  goldlens audit GOLD SYSTEM...   List the words on which systems agree against the gold.

It takes the outputs of two or more systems for one gold file, and prints CSV. These are leads,
not verdicts: systems that learned from one training set share its mistakes. Outputs whose paths
differ only in a part such as seed3 are runs of one system, and share its vote.

Options:
  --at-least K            How many systems must give the same answer. By default, all that
                          predict the layer.
  --json                  Print the counts and the list as JSON.

${SCORING}

Exit status: 0 listed, 1 refused, 2 wrong usage.
`,
    agree: `Usage:
  goldlens agree FILE FILE...   Measure the agreement between annotators.

Sentences are matched by their text, in any order. Only those that every file has are counted.

Options:
  --json                  Print everything, unrounded.
${readingHelp((name) => `--${name}`)}

Exit status: 0 measured, 1 refused, 2 wrong usage.
`,
    convert: `Usage:
  goldlens convert FILE   Print a file as CoNLL-U, as it is read. "-" is standard input.

Options:
  --to KIND               conllu, conllx, or one of these inputs for a tool:
                            text        raw text, a paragraph on a line
                            sentences   each sentence's raw text on a line
                            tokens      JSON Lines with each sentence's id and words
                            blank       CoNLL-U with ids, forms, ranges and spacing alone
${readingHelp((name) => `--${name}`)}

Exit status: 0 converted, 1 refused, 2 wrong usage.
`,
    sample: `Usage:
  goldlens sample GOLD   Print a random sample of gold's sentences as CoNLL-U, in their order.

Options:
  --sentences N           How many. By default 50.
  --seed N                The same seed gives the same sample. By default 1.
${readingHelp((name) => `--${name}`)}

Exit status: 0 printed, 1 refused, 2 wrong usage.
`,
  }),
);

export function helpOn(command: string): string {
  return HELP.get(command) ?? OVERVIEW;
}

export function helpCommand(command: string): string {
  return HELP.has(command) ? `goldlens ${command} --help` : 'goldlens --help';
}

/** The command line is wrong. */
export class UsageError extends Error {}

/** The command line is right, but the work cannot be done. */
export class CommandError extends Error {}

export function parse<Options extends ParseArgsConfig['options']>(
  args: string[],
  options: Options,
): ReturnType<typeof parseArgs<{ options: Options; allowPositionals: true }>> {
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw new UsageError(`${(error as Error).message.split(/\.\s/)[0]}.`);
  }
}

/** Whatever `check` throws is a mistake on the command line. */
export function asUsage<T>(check: () => T): T {
  try {
    return check();
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
}

/** Undefined for a flag that is not given. */
export function wholeNumber(
  flag: string,
  text: string | undefined,
  min: number,
  max: number,
): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new UsageError(`--${flag} takes a whole number from ${min} to ${max}, not "${text}".`);
}
