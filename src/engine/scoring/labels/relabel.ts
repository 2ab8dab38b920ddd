import { valuesOf, type Corpus } from '../../corpus/corpus.ts';
import { withColumn, withValues } from '../../corpus/edits.ts';
import { cleanup, warning, type ProblemKind } from '../../problems/notice.ts';
import type { Logs, ProblemLog } from '../../problems/problem-log.ts';
import type { Pair } from '../align/alignment.ts';
import { TAG_LAYERS, type TagLayer } from '../metrics/tag-rows.ts';
import type { ScoringOptions } from '../options.ts';
import { caseTwinIn, countsOf, labelCounts, labelOf, LAYER_TITLES, wordsWith } from './label-use.ts';
import { placeLoneTags } from './lone-tags.ts';
import { checkMapCeiling } from './unfair.ts';

function changed(layer: TagLayer, how: string): ProblemKind {
  return {
    code: 'labels-changed',
    kind: `${layer} ${how}`,
    severity: 'info',
    message: `As you asked, ${LAYER_TITLES[layer]} labels were changed by ${how}.`,
    remedy: 'Say so wherever you report these scores. The signature records it.',
  };
}

/** `replacement` gets a whole value first, then its label without the subtype. */
function replaceLabels(
  corpus: Corpus,
  layer: TagLayer,
  replacement: (label: string) => string | undefined,
  problem: ProblemKind,
  log: ProblemLog,
): Corpus {
  const { ids } = corpus.words[layer];
  const values = valuesOf(corpus.words[layer]);
  const edited = withValues(corpus, layer, (value) => {
    const label = labelOf(layer, value);
    return replacement(value) ?? (replacement(label) ?? label) + value.slice(label.length);
  });
  const [counts, after] = [countsOf(corpus.words[layer]), valuesOf(edited.words[layer])];
  const logged = new Set<number>();
  ids.forEach((id, word) => {
    if (after[id] === values[id] || logged.has(id)) return;
    logged.add(id);
    log.add(problem, corpus.words.line[word], `${values[id]} → ${after[id]}`, counts[id]);
  });
  return logged.size > 0 ? edited : corpus;
}

const MAP_UNUSED = warning(
  'labels-not-mapped',
  'label-map-unused',
  'The label map changed nothing: in no layer would it give more words a label that the other file uses.',
  'Check that its first column has the system’s labels, and its second gold’s.',
);

/** How many of a file's words have a label that the other file uses in that layer. */
function sharedWords(corpus: Corpus, other: Corpus, layer: TagLayer): number {
  const wanted = labelCounts(other, layer);
  return wordsWith(labelCounts(corpus, layer), (label) => wanted.has(label));
}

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

/** Places lone tag columns, then applies the label options. Without options, no label changes. */
export function relabel(original: Pair, options: ScoringOptions, logs: Logs): Pair {
  const map = new Map(options.labelMap);
  const placed = placeLoneTags(original, (tag) => map.get(tag) ?? tag, logs);
  let { gold, system } = placed;
  if (map.size > 0) {
    system = mapTowards(system, gold, map, logs.system);
    if (system.words.upos !== placed.system.words.upos)
      checkMapCeiling(gold, map, logs.system, system.words.line[0]);
    // It is gold that is in the other tagset if it shares next to nothing with the system.
    if (system === placed.system && 2 * sharedWords(gold, system, 'upos') < gold.words.count)
      gold = mapTowards(gold, system, map, logs.gold);
    if (system === placed.system && gold === placed.gold) logs.system.add(MAP_UNUSED, system.words.line[0]);
  }
  for (const layer of options.fixLabelCase ? TAG_LAYERS : []) {
    const twinOf = caseTwinIn(labelCounts(gold, layer));
    system = replaceLabels(system, layer, twinOf, changed(layer, 'the letter-case fix'), logs.system);
  }
  return { gold, system };
}
