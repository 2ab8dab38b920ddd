import { valuesOf, type Corpus } from '../../corpus/corpus.ts';
import { layersOf } from '../../corpus/layers.ts';
import {
  areSpanTags,
  hasSpanPrefix,
  isClassId,
  isZeroOrDash,
  spanTagOf,
  standsForOutside,
  tagInMisc,
} from '../../corpus/span-tags.ts';
import { listOf } from '../../corpus/string-list.ts';
import { cleanup, type ProblemKind } from '../../problems/notice.ts';
import type { Logs, ProblemLog } from '../../problems/problem-log.ts';
import type { Pair } from '../align/alignment.ts';
import { spansOf } from '../metrics/spans.ts';
import type { ScoringOptions } from '../options.ts';
import { lookupOf } from './label-map.ts';
import { caseTwinIn, changed, logEdits, POS_LAYERS } from './label-use.ts';
import { JUDGED_WORDS, withSpans } from './span-layers.ts';

type Respell = (tag: string) => string;

/** Rewrites a file's span tags. Where it has none, an unnamed tag column that comes to mark spans takes their place. */
function respelled(
  corpus: Corpus,
  respellerOf: (tags: readonly string[]) => Respell,
  problem: ProblemKind,
  log: ProblemLog,
): Corpus {
  const { words } = corpus;
  const unnamed = corpus.traits.loneTags ? POS_LAYERS : [];
  for (const layer of layersOf(corpus).spans ? (['spans'] as const) : unnamed) {
    const [{ ids }, before] = [words[layer], valuesOf(words[layer])];
    const after = before.map(respellerOf(before));
    if (after.every((tag, id) => tag === before[id])) continue;
    const marksSpans =
      layer === 'spans' || areSpanTags(Array.from(ids.subarray(0, JUDGED_WORDS), (id) => after[id]));
    if (marksSpans && logEdits(corpus, layer, after, problem, log))
      return withSpans(corpus, layer, { ids, values: listOf(after) });
  }
  return corpus;
}

const RESPELLED = cleanup('span-spelling', 'Some span tags were read in their usual spelling.');

/** A tag may be one item of a MISC field. Beside types, a dash or a zero is `O`, and beside `B-PER` so is a model's padding. */
function usualSpelling(tags: readonly string[]): Respell {
  if (tags.some(tagInMisc)) return (tag) => tagInMisc(tag) ?? (tag === '_' ? tag : 'O');
  const hasPrefixes = tags.some((tag) => tag.length > 1 && hasSpanPrefix(tag));
  const hasTypes =
    tags.some((tag) => /\p{L}/u.test(tag)) && !tags.some((tag) => tag !== '0' && isClassId(tag));
  const meansOutside = (tag: string): boolean =>
    hasPrefixes ? standsForOutside(tag) : hasTypes && isZeroOrDash(tag);
  return (tag) => (spanTagOf(tag) && meansOutside(tag) ? 'O' : tag);
}

function withType(tag: string, rename: (type: string) => string | undefined): string {
  const type = spanTagOf(tag)?.type;
  const name = type && rename(type);
  if (!name) return tag;
  // A pipeline's class id, given with offsets, stands for a whole tag.
  if (isClassId(type) && hasSpanPrefix(name)) return spanTagOf(tag)?.opens ? name : name.replace(/^B/, 'I');
  return name === 'O'
    ? name
    : tag.endsWith(type)
      ? tag.slice(0, -type.length) + name
      : tag.replace(type, () => name);
}

/** Brings span tags into their usual spelling, and applies the label options to them. */
export function respellSpans(pair: Pair, { labelMap, fixLabelCase }: ScoringOptions, logs: Logs): Pair {
  const map = lookupOf(labelMap);
  let gold = respelled(pair.gold, usualSpelling, RESPELLED, logs.gold);
  let system = respelled(pair.system, usualSpelling, RESPELLED, logs.system);
  const byMap = changed('spans', 'the label map');
  const isOpen = !layersOf(gold).spans;
  const named: Respell = (tag) => ((isOpen || isClassId(tag)) && map.get(tag)) || tag;
  gold = respelled(gold, () => named, byMap, logs.gold);
  if (!layersOf(gold).spans) return { gold, system };
  const types = new Map(spansOf(gold).all.map(({ type }) => [type, 1]));
  const mapped: Respell = (tag) =>
    !isClassId(tag) && types.has(spanTagOf(tag)?.type ?? '')
      ? tag
      : (map.get(tag) ?? withType(tag, (type) => map.get(type)));
  system = respelled(system, () => mapped, byMap, logs.system);
  const twinOf = caseTwinIn(types);
  const byCase = changed('spans', 'the letter-case fix');
  if (fixLabelCase) system = respelled(system, () => (tag) => withType(tag, twinOf), byCase, logs.system);
  return { gold, system };
}
