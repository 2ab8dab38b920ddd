/** The library's whole public surface. */
import { Checksum } from './checksum.ts';
import { evaluatePair } from './evaluation.ts';
import { readCorpus, type ReadCorpus, type ReadHooks, type Reading, type Source } from './formats/read.ts';
import { checkedReading } from './formats/reading.ts';
import { encodeUtf8 } from './formats/utf8.ts';
import { PENN_TO_UPOS, type LabelMap } from './labels/label-map.ts';
import type { Options as ScoringOptions } from './options.ts';
import type { Role } from './problems/notice.ts';
import { attempt, both, type Outcome } from './problems/refusal.ts';
import { buildReport, type Report } from './report/report.ts';

export type { Notice } from './problems/notice.ts';
export { Refusal } from './problems/refusal.ts';
export type { Report } from './report/report.ts';

export interface Options extends Omit<ScoringOptions, 'labelMap'> {
  /** Pairs of a label and the one to score it as, or `penn` for Penn Treebank tags to UPOS. */
  labelMap?: LabelMap | 'penn';
  /** The id of a format, in place of detection. */
  goldFormat?: string;
  systemFormat?: string;
  /** A legacy encoding of a file given as bytes, such as `windows-1250`. A string is already decoded. */
  goldEncoding?: string;
  systemEncoding?: string;
}

function sourceOf(content: string | Uint8Array, reading: Reading): Source {
  const checked = { name: '', ...checkedReading(reading) };
  if (typeof content === 'string') return { ...checked, encoding: undefined, bytes: encodeUtf8(content) };
  if (ArrayBuffer.isView(content)) return { ...checked, bytes: content };
  throw new TypeError('evaluate takes the content of each file, as a string or a Uint8Array.');
}

function labelMapOf({ labelMap }: Options): LabelMap | undefined {
  if (labelMap === 'penn') return PENN_TO_UPOS;
  if (labelMap === undefined || (Array.isArray(labelMap) && labelMap.every((pair) => pair.length === 2)))
    return labelMap;
  throw new TypeError('labelMap takes a list of [from, to] pairs, or "penn".');
}

/**
 * Scores a system's output against gold. Each is the content of a file, not its path.
 * Throws a `Refusal` if the two cannot be scored.
 */
export function evaluate(
  gold: string | Uint8Array,
  system: string | Uint8Array,
  options: Options = {},
): Report {
  const scoring = { ...options, labelMap: labelMapOf(options) };
  const goldHash = new Checksum();
  const read = (role: Role, content: string | Uint8Array, hooks?: ReadHooks): Outcome<ReadCorpus> => {
    const source = sourceOf(content, {
      format: options[`${role}Format`],
      encoding: options[`${role}Encoding`],
    });
    return attempt(() => readCorpus(source, role, hooks));
  };
  const corpora = both(
    read('gold', gold, { onFile: ({ bytes }) => goldHash.add(bytes) }),
    read('system', system),
  );
  return buildReport(evaluatePair(...corpora, scoring), goldHash.hex());
}
