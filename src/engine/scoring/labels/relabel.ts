import { valuesOf, type Corpus } from '../../corpus/corpus.ts';
import { withColumn, withValues } from '../../corpus/edits.ts';
import { UPOS_TAGS } from '../../corpus/ud.ts';
import { cleanup, warning, type ProblemKind, otherRole, ROLES, type Role } from '../../problems/notice.ts';
import type { Logs, ProblemLog } from '../../problems/problem-log.ts';
import type { Pair } from '../align/alignment.ts';
import { TAG_LAYERS, type TagLayer } from '../metrics/tag-rows.ts';
import type { ScoringOptions } from '../options.ts';
import { lookupOf } from './label-map.ts';
import {
  caseTwinIn,
  changed,
  labelCounts,
  labelOf,
  LAYER_TITLES,
  logEdits,
  POS_LAYERS,
  sharedWords,
  wordsWith,
} from './label-use.ts';
import { placeSpans } from './span-layers.ts';
import { respellSpans } from './span-spelling.ts';
import { checkMapCeiling } from './unfair.ts';

type Layer = 'upos' | 'xpos';

function placedAs(layer: Layer): ProblemKind {
  return {
    code: 'tag-layer',
    kind: 'lone-tags',
    severity: 'info',
    message: `This file has one tag column and does not name it. Judging by its tags, it was scored as ${LAYER_TITLES[layer]}.`,
    remedy: 'To choose otherwise, give the column a header, UPOS or XPOS.',
  };
}

function layerFor(pair: Pair, role: Role, mapped: (tag: string) => string): Layer {
  const other = pair[otherRole(role)];
  const tags = labelCounts(pair[role], 'upos');
  if (!other.traits.loneTags) {
    const [upos, xpos] = POS_LAYERS.map((layer) => {
      const known = new Set([...labelCounts(other, layer).keys()].map((tag) => tag.toLowerCase()));
      // A layer that the other file has at all beats one that it lacks.
      const isKnown = (tag: string): boolean => known.has(tag.toLowerCase());
      // A tag that fits as it is counts twice.
      return (
        Math.min(1, known.size) +
        wordsWith(tags, isKnown) +
        wordsWith(tags, (tag) => isKnown(tag) || isKnown(mapped(tag)))
      );
    });
    if (upos !== xpos) return upos > xpos ? 'upos' : 'xpos';
  }
  // With two lone columns gold decides, so that every system is scored on one layer.
  const judged = other.traits.loneTags ? labelCounts(pair.gold, 'upos') : tags;
  const holdsForMost = (test: (tag: string) => boolean): boolean =>
    2 * wordsWith(judged, test) > wordsWith(judged, () => true);
  // No map will touch two columns of one tagset.
  const systemTags = labelCounts(pair.system, 'upos');
  const scored =
    other.traits.loneTags && holdsForMost((tag) => systemTags.has(tag)) ? (tag: string) => tag : mapped;
  return holdsForMost((tag) => UPOS_TAGS.has(scored(tag).toUpperCase())) ? 'upos' : 'xpos';
}

/** Decides whether an unnamed tag column is UPOS or XPOS. `mapped` applies the user's label map. */
function placeLoneTags(pair: Pair, mapped: (tag: string) => string, logs: Logs): Pair {
  const result = { ...pair };
  for (const role of ROLES) {
    const corpus = pair[role];
    if (!corpus.traits.loneTags || labelCounts(corpus, 'upos').size === 0) continue;
    const layer = layerFor(pair, role, mapped);
    const { words } = corpus;
    logs[role].add(placedAs(layer), words.line[0]);
    if (layer === 'xpos')
      result[role] = { ...corpus, words: { ...words, upos: words.xpos, xpos: words.upos } };
  }
  return result;
}

/** `replacement` gets a whole value first, then its label without the subtype. */
function replaceLabels(
  corpus: Corpus,
  layer: TagLayer,
  replacement: (label: string) => string | undefined,
  problem: ProblemKind,
  log: ProblemLog,
): Corpus {
  const edited = withValues(corpus, layer, (value) => {
    const label = labelOf(layer, value);
    return replacement(value) ?? (replacement(label) ?? label) + value.slice(label.length);
  });
  return logEdits(corpus, layer, valuesOf(edited.words[layer]), problem, log) ? edited : corpus;
}

const MAP_UNUSED = warning(
  'labels-not-mapped',
  'label-map-unused',
  'The label map changed nothing: in no layer would it give more words a label that the other file uses.',
  'Check that its first column has the system’s labels, and its second gold’s.',
);

/**
 * Rewrites a layer only if more of its words then have a label that the other file uses there. So a Penn → UPOS
 * map leaves Penn XPOS alone, and a file with only Penn tags is scored on them and on their mapped UPOS.
 */
function mapTowards(corpus: Corpus, other: Corpus, map: Map<string, string>, log: ProblemLog): Corpus {
  const lacks = (file: Corpus, layer: TagLayer): boolean => labelCounts(file, layer).size === 0;
  return TAG_LAYERS.reduce((edited, layer) => {
    let source =
      layer === 'upos' && lacks(edited, 'upos') ? withColumn(edited, 'upos', edited.words.xpos) : edited;
    const mapped = withValues(
      source,
      layer,
      (value) => map.get(value) ?? map.get(labelOf(layer, value)) ?? value,
    );
    if (sharedWords(mapped, other, layer) <= sharedWords(source, other, layer)) return edited;
    if (layer === 'upos' && lacks(source, 'xpos')) {
      const withXpos = withColumn(source, 'xpos', source.words.upos);
      if (2 * sharedWords(withXpos, other, 'xpos') > source.words.count) source = withXpos;
    }
    return replaceLabels(source, layer, (label) => map.get(label), changed(layer, 'the label map'), log);
  }, corpus);
}

const BRACKET_TAGS = new Map(Object.entries({ '(': '-LRB-', ')': '-RRB-', '-LRB-': '(', '-RRB-': ')' }));
const BRACKETS_RESPELLED = cleanup(
  'bracket-tags',
  'The tags ( and ) were taken for -LRB- and -RRB-, as gold spells them.',
);

/** The Penn tagset has two spellings of its bracket tags. */
export function withBracketTagsOfGold({ gold, system }: Pair, log: ProblemLog): Pair {
  const known = labelCounts(gold, 'xpos');
  const respelled = (tag: string): string | undefined =>
    !known.has(tag) && known.has(BRACKET_TAGS.get(tag) ?? '') ? BRACKET_TAGS.get(tag) : undefined;
  if (!valuesOf(system.words.xpos).some(respelled)) return { gold, system };
  return { gold, system: replaceLabels(system, 'xpos', respelled, BRACKETS_RESPELLED, log) };
}

/** Places spans and lone tag columns, and applies the label options. Without options, no label changes. */
export function relabel(original: Pair, options: ScoringOptions, logs: Logs): Pair {
  const map = lookupOf(options.labelMap);
  const placed = placeLoneTags(
    placeSpans(respellSpans(original, options, logs)),
    (tag) => map.get(tag) ?? tag,
    logs,
  );
  let { gold, system } = placed;
  if (map.size > 0) {
    system = mapTowards(system, gold, map, logs.system);
    if (system.words.upos !== placed.system.words.upos)
      checkMapCeiling(gold, map, logs.system, system.words.line[0]);
    // It is gold that is in the other tagset if it shares next to nothing with the system.
    if (system === placed.system && 2 * sharedWords(gold, system, 'upos') < gold.words.count)
      gold = mapTowards(gold, system, map, logs.gold);
    const hasMapped = ROLES.some((role) => logs[role].notices.some(({ code }) => code === 'labels-changed'));
    if (!hasMapped) logs.system.add(MAP_UNUSED, system.words.line[0]);
  }
  for (const layer of options.fixLabelCase ? TAG_LAYERS : []) {
    const twinOf = caseTwinIn(labelCounts(gold, layer));
    system = replaceLabels(system, layer, twinOf, changed(layer, 'the letter-case fix'), logs.system);
  }
  return { gold, system };
}
