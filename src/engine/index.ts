/** The library's whole public surface. */
import { checkedRequest, type CompareChoices, compareFiles } from './experiment/compare-files.ts';
import { FileTasks, type GivenFile } from './experiment/file-tasks.ts';
import { isLoose } from './experiment/path-names.ts';
import { type Comparison, comparisonOf } from './export/comparison-formats.ts';
import { unpack } from './input/archives/unpack.ts';
import { readSources } from './input/detection/read-pair.ts';
import {
  checkedReadOptions,
  type ReadOptionName,
  type ReadOptions,
  readOptionsBy,
  readOptionsOf,
} from './input/read-options.ts';
import { readCorpus, type Source } from './input/read.ts';
import { provedTokenizer } from './input/tokenizer-files.ts';
import { Checksum, checksumOf } from './primitives/checksum.ts';
import { encodeUtf8 } from './primitives/utf8.ts';
import type { Role } from './problems/notice.ts';
import { ProblemLog } from './problems/problem-log.ts';
import { attempt, both, Refusal } from './problems/refusal.ts';
import { PENN_TO_UPOS, type LabelMap } from './scoring/labels/label-map.ts';
import type { ScoringOptions } from './scoring/options.ts';
import { buildReport, type Report } from './scoring/report/report.ts';
import { evaluateOutput, evaluateTokenizer } from './scoring/subwords/evaluate.ts';
import { loadTokenizer } from './scoring/subwords/tokenizer/load.ts';
import './workbook/read-workbook.ts';

export type { Comparison } from './export/comparison-formats.ts';
export type { Notice } from './problems/notice.ts';
export { Refusal } from './problems/refusal.ts';
export type { Report } from './scoring/report/report.ts';

export interface Options extends Omit<ScoringOptions, 'labelMap' | 'coveredByOthers'> {
  /** Pairs of a label and the one to score it as, or `penn` for Penn Treebank tags to UPOS. */
  labelMap?: LabelMap | 'penn';
  /** The id of a format, in place of detection. */
  goldFormat?: string;
  systemFormat?: string;
  /** A legacy encoding of a file given as bytes, such as `windows-1250`. A string is already decoded. */
  goldEncoding?: string;
  systemEncoding?: string;
  /** The role of each column, as in `form,-,upos` or `form=tokens,upos=predictions`. */
  goldColumns?: string;
  systemColumns?: string;
  /** The shape of one word in a line of words, as in `{form}({tag})`. */
  goldItem?: string;
  systemItem?: string;
  /** What parts the words of a line, besides white space. */
  goldSeparator?: string;
  systemSeparator?: string;
}

function sourceOf(content: string | Uint8Array, reading: ReadOptions): Source {
  const checked = { name: '', ...checkedReadOptions(reading) };
  if (typeof content === 'string') return { ...checked, encoding: undefined, bytes: encodeUtf8(content) };
  if (ArrayBuffer.isView(content)) return { ...checked, bytes: content };
  throw new TypeError('Give the content of each file, as a string or a Uint8Array.');
}

function readingOf(options: Options, role: Role): ReadOptions {
  return readOptionsBy(
    (name) =>
      options[`${role}${name[0].toUpperCase()}${name.slice(1)}` as `${Role}${Capitalize<ReadOptionName>}`],
  );
}

function labelMapOf({ labelMap }: Options): LabelMap | undefined {
  if (labelMap === 'penn') return PENN_TO_UPOS;
  if (labelMap === undefined || (Array.isArray(labelMap) && labelMap.every((pair) => pair.length === 2)))
    return labelMap;
  throw new TypeError('labelMap takes a list of [from, to] pairs, or "penn".');
}

/**
 * Scores a system's output, or a subword tokenizer, against gold. Each is the content of a file, not its path.
 * Throws a `Refusal` if the two cannot be scored.
 */
export function evaluate(
  gold: string | Uint8Array,
  system: string | Uint8Array,
  options: Options = {},
): Report {
  const scoring = { ...options, labelMap: labelMapOf(options) };
  const goldHash = new Checksum();
  const sources = {
    gold: sourceOf(gold, readingOf(options, 'gold')),
    system: sourceOf(system, readingOf(options, 'system')),
  };
  const alone = attempt(() => readCorpus(sources.gold, 'gold', ({ bytes }) => goldHash.add(bytes)));
  const read = attempt(() => readSources(sources, alone));
  if (read.ok) return buildReport(evaluateOutput(...read.value, scoring), goldHash.hex());
  if (!provedTokenizer(read)) throw new Refusal(read.notices);
  const tokenizer = attempt(() => loadTokenizer(unpack(sources.system, new ProblemLog('system'))));
  return buildReport(evaluateTokenizer(...both(alone, tokenizer), scoring), goldHash.hex());
}

export interface CompareOptions extends Options, CompareChoices {}

export interface FileContent {
  /** With its folders, which name the system and the run. */
  path: string;
  content: string | Uint8Array;
}

/** Pairs outputs with gold files by their text, and ranks the systems. Throws if nothing can be scored. */
export function compare(
  gold: readonly FileContent[],
  systems: readonly FileContent[],
  options: CompareOptions = {},
): Comparison {
  const given = (files: readonly FileContent[], role: Role): GivenFile<Uint8Array>[] =>
    files.map(({ path, content }) => {
      const { bytes, ...source } = sourceOf(content, readingOf(options, role));
      const name = path.replaceAll('\\', '/').replace(/^\.?\//, '');
      return { ...readOptionsOf(source), name, content: bytes, isLoose: isLoose({ name }) };
    });
  const { multipleRootsOkay, fixLabelCase, coveredOnly } = options;
  const steps = compareFiles(
    { gold: given(gold, 'gold'), system: given(systems, 'system') },
    checkedRequest(options, { multipleRootsOkay, fixLabelCase, coveredOnly, labelMap: labelMapOf(options) }),
  );
  const tasks = new FileTasks<Uint8Array>({
    read: (bytes) => bytes,
    keep: (bytes) => bytes,
    checksum: checksumOf,
  });
  tasks.loadTokenizer = loadTokenizer;
  let step = steps.next();
  for (; !step.done; step = steps.next()) {
    const { task, groups, onDone } = step.value;
    for (const call of groups.flat()) onDone(call, tasks[task](call as never));
  }
  return comparisonOf(step.value);
}
