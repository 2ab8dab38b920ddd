import { fullTraits } from '../corpus/corpus.ts';
import { isWhiteSpace } from '../primitives/bytes.ts';
import type { OnFraction } from '../primitives/progress.ts';
import { fault } from '../problems/notice.ts';
import type { ProblemLog } from '../problems/problem-log.ts';
import type { PlainFile } from './archives/unpack.ts';
import { toUtf8 } from './decode.ts';
import { conllu } from './formats/conllu.ts';
import { foreignBinary, foreignText } from './formats/foreign.ts';
import { type Format, type Input, isNotPlainText, sampleOf } from './formats/format.ts';
import { formatOf } from './formats/registry.ts';
import { type ReadOptions, readOptionsOf } from './read-options.ts';
import { tokenizerFault } from './tokenizer-files.ts';

const UNKNOWN_FORMAT = fault(
  'unknown-format',
  'unknown-format',
  'This is not a format that Goldlens reads.',
  'Save the annotation as CoNLL-U, or as plain text with a token and its tag on each line. If it is UTF-16 with no byte-order mark, choose that encoding.',
);
export const UNKNOWN_LAYOUT = fault(
  'unknown-format',
  'unknown-layout',
  'This is not plain text: its words stand among markup, in a layout that Goldlens does not know.',
  'Set the layout. If it is plain text after all, choose the format text.',
);

/** A file's format and its text. Null for a file that is blank. */
export function openFile(
  file: PlainFile,
  options: ReadOptions,
  log: ProblemLog,
  onFraction?: OnFraction,
): [Format, Input] | null {
  const tokenizer = options.format === undefined && tokenizerFault(file);
  if (tokenizer) throw log.refusal(tokenizer, 1);
  const binary = foreignBinary(file.bytes);
  if (binary && !options.encoding) throw log.refusal(binary, 1);
  const bytes = toUtf8(file.bytes, options.encoding, log);
  if (isWhiteSpace(bytes)) return null;
  const isConllu = file.isConllu && Object.keys(readOptionsOf(options)).length === 0;
  const format = isConllu ? conllu : formatOf(sampleOf(bytes, file.name), options);
  const traits = { ...fullTraits(), multiwordTokens: !!format?.hasMultiwordTokens };
  if (format) return [format, { bytes, log, traits, onFraction, options }];
  const sample = sampleOf(bytes, file.name);
  const problem = foreignText(sample) ?? (isNotPlainText(sample) ? UNKNOWN_FORMAT : UNKNOWN_LAYOUT);
  throw log.refusal(problem, 1, sample.lines[0].slice(0, 200));
}
