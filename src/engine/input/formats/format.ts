import type { CorpusBuilder } from '../../corpus/builder.ts';
import type { Traits } from '../../corpus/corpus.ts';
import type { Sentence } from '../../corpus/sentence.ts';
import { groupBy } from '../../primitives/group-by.ts';
import type { OnFraction } from '../../primitives/progress.ts';
import { previewUtf8 } from '../../primitives/utf8.ts';
import { fault } from '../../problems/notice.ts';
import type { ProblemLog } from '../../problems/problem-log.ts';
import type { Layout } from '../layout.ts';
import type { ReadOptions } from '../read-options.ts';
import type { LaidOutGrid } from './layout/grid.ts';
import type { LineCursor } from './lines.ts';

/** The start of a file, to recognise its format by. */
export interface FileSample {
  /** The whole file, for the rare question that its start cannot settle. */
  bytes: Uint8Array;
  text: string;
  /** Its whole lines, without their line breaks. */
  lines: string[];
  /** In lower case and without the dot. Only ever a hint. */
  extension: string;
}

export interface Input {
  /** Valid UTF-8, without a byte-order mark. */
  bytes: Uint8Array;
  log: ProblemLog;
  /** Starts as that of its format; the reader corrects it. */
  traits: Traits;
  onFraction?: OnFraction;
  options?: ReadOptions;
  /** Given if the bytes are a piece of a stream of CoNLL-U. It goes on from piece to piece. */
  cursor?: LineCursor;
}

export interface Format {
  id: string;
  name: string;
  /** Absent for a dialect of JSON or XML, and for a format that only the other file can show. */
  recognises?(sample: FileSample): boolean;
  /** It can express multi-word tokens. Where that depends on the file, the reader says so in the traits. */
  hasMultiwordTokens?: boolean;
  /** Logs what it repairs or cannot read, and reads on where it can. */
  sentences(input: Input): Iterable<Sentence>;
  /**
   * A faster way to the same corpus: writes the sentences that it can straight into the builder,
   * and yields the others.
   */
  load?(input: Input, builder: CorpusBuilder): Iterable<Sentence>;
  /**
   * Only for a format that follows no standard: the layouts that could fit the sample, for the other
   * file's text to choose from.
   */
  layouts?(sample: FileSample, other: string): Layout[];
  /** The sample's columns under this layout, or under the detected one if it is empty. */
  grid?(sample: FileSample, layout: Layout): LaidOutGrid | null;
}

export const SAMPLE_BYTES = 1 << 16;

const samples = new WeakMap<Uint8Array, FileSample>();

/** Without a name, it is the sample that detection took of these bytes, with all that was found out about it. */
export function sampleOf(bytes: Uint8Array, name = ''): FileSample {
  const extension = /\.([^./]+)$/.exec(name)?.[1].toLowerCase() ?? '';
  const known = samples.get(bytes);
  if (known && (name === '' || known.extension === extension)) return known;
  const text = previewUtf8(bytes.subarray(0, SAMPLE_BYTES));
  const lines = text.split(text.includes('\r') ? /\r\r\n|\r\n|\r|\n/ : '\n');
  if (lines.length > 1 && (bytes.length > SAMPLE_BYTES || lines.at(-1) === '')) lines.pop();
  const sample = { bytes, text, lines, extension };
  samples.set(bytes, sample);
  return sample;
}

/** The fraction of the items that pass, or 0 if there are none. */
export function shareOf<T>(items: readonly T[], passes: (item: T, index: number) => boolean): number {
  return items.filter(passes).length / (items.length || 1);
}

/** The most frequent number, the greater on a tie, or 0 if there are none. */
export function commonest(numbers: readonly number[]): number {
  return groupBy(numbers, Number).sort((a, b) => b.length - a.length || b[0] - a[0])[0]?.[0] ?? 0;
}

export const BINARY = fault(
  'malformed',
  'control-bytes',
  'This line holds control bytes, which text does not. The file is damaged, or is not text.',
  'Save or copy the file again, as plain text.',
);

// eslint-disable-next-line no-control-regex -- they are what it looks for
const CONTROL = /[\0-\x08\x0e-\x1a]/;

/** How other kinds of file open. Tokens such as `<s>`, `<unk>` and `[CLS]` match none. */
const OPENINGS = [
  /^<(?:[!?]|(?:html|head|body|div|table|svg|tei|teiCorpus|cesAna|chunkList)\b|[\w:]+ [\w:-]+=["'])/i,
  /^<([\w:]+)>\s*<(?!unk>)[\w:]+[ >]/,
  /^[[{][\s[{(]*(?:$|(?:"[^"\s][^"\n]*"?|'[^'\s][^'\n]*'?)(?:\s*[,:\])]|$)|[\]}]\s*$)/,
  /^\[\s*\d+,/,
  /^(?:%PDF-|\{\\rtf|version https:\/\/git-lfs|Traceback \(most recent)/,
  /^\( ?(?:[A-Z]+ )?\([A-Z]+[ -]/,
];

export function hasControlBytes(text: string): boolean {
  return CONTROL.test(text);
}

/** Binary data, markup, JSON and the like, which a lenient line format would take for words. */
export function isNotPlainText({ text }: FileSample): boolean {
  const opening = text.trimStart().slice(0, 400);
  return hasControlBytes(text) || OPENINGS.some((pattern) => pattern.test(opening));
}

/** As `isNotPlainText`, but lets through the SGML lines that TreeTagger copies to its output. */
export function isNotTable(sample: FileSample): boolean {
  const tagged = /^[^\s<]+\t\S/m.test(sample.text) && /^\s*<(?!!doctype html|html)/i.test(sample.text);
  return tagged ? hasControlBytes(sample.text) : isNotPlainText(sample);
}
