/** The library's whole public surface. */
import { chooseReadings, needsEvidence, withChoiceNotices } from './input/evidence/choose-readings.ts';
import { leadFileOf } from './input/evidence/lead-file.ts';
import {
  checkedReadOptions,
  readOptionsBy,
  type ReadOptionName,
  type ReadOptions,
} from './input/read-options.ts';
import { readCorpus, type Source } from './input/read.ts';
import { Checksum } from './primitives/checksum.ts';
import { encodeUtf8 } from './primitives/utf8.ts';
import { ROLES, type Role } from './problems/notice.ts';
import { attempt, both } from './problems/refusal.ts';
import { evaluatePair } from './scoring/evaluation.ts';
import { PENN_TO_UPOS, type LabelMap } from './scoring/labels/label-map.ts';
import type { ScoringOptions } from './scoring/options.ts';
import { buildReport, type Report } from './scoring/report/report.ts';

export type { Notice } from './problems/notice.ts';
export { Refusal } from './problems/refusal.ts';
export type { Report } from './scoring/report/report.ts';

export interface Options extends Omit<ScoringOptions, 'labelMap'> {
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
  const stated = (role: Role): ReadOptions =>
    readOptionsBy(
      (name) =>
        options[`${role}${name[0].toUpperCase()}${name.slice(1)}` as `${Role}${Capitalize<ReadOptionName>}`],
    );
  const sources = { gold: sourceOf(gold, stated('gold')), system: sourceOf(system, stated('system')) };
  const read = {
    gold: attempt(() => readCorpus(sources.gold, 'gold', ({ bytes }) => goldHash.add(bytes))),
    system: attempt(() => readCorpus(sources.system, 'system')),
  };
  const [goldLead, systemLead] = ROLES.some((role) => needsEvidence(read[role]))
    ? ROLES.map((role) => leadFileOf(sources[role]))
    : [];
  if (goldLead && systemLead) {
    const chosen = chooseReadings({ gold: goldLead, system: systemLead });
    for (const role of ROLES) {
      const again =
        chosen[role].options &&
        attempt(() => readCorpus({ ...sources[role], ...chosen[role].options }, role));
      read[role] = withChoiceNotices(again ?? read[role], chosen[role]);
    }
  }
  return buildReport(evaluatePair(...both(read.gold, read.system), scoring), goldHash.hex());
}
