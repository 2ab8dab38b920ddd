import type { Corpus } from '../../corpus/corpus.ts';
import { withColumn, withValues } from '../../corpus/edits.ts';
import type { ProblemKind } from '../../problems/notice.ts';
import type { Logs, ProblemLog } from '../../problems/problem-log.ts';
import type { Pair } from '../align/alignment.ts';
import { TAG_LAYERS, type TagLayer } from '../metrics/tag-rows.ts';
import type { ScoringOptions } from '../options.ts';
import { caseTwinIn, labelCounts, labelOf, LAYER_TITLES, wordsWith } from './label-use.ts';
import { placeLoneTags } from './lone-tags.ts';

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
  const { ids, values } = corpus.words[layer];
  const edited = withValues(corpus, layer, (value) => {
    const label = labelOf(layer, value);
    return replacement(value) ?? (replacement(label) ?? label) + value.slice(label.length);
  });
  const counts = new Map<number, { count: number; word: number }>();
  ids.forEach((id, word) => {
    if (edited.words[layer].values[id] === values[id]) return;
    const seen = counts.get(id);
    if (seen) seen.count++;
    else counts.set(id, { count: 1, word });
  });
  for (const [id, { count, word }] of counts)
    log.add(problem, corpus.words.line[word], `${values[id]} → ${edited.words[layer].values[id]}`, count);
  return counts.size > 0 ? edited : corpus;
}

/** A map is applied to a layer where it leads towards the other file's labels, so a Penn → UPOS map leaves Penn XPOS alone. */
function mapTowards(
  corpus: Corpus,
  other: Corpus,
  map: ReadonlyMap<string, string>,
  log: ProblemLog,
): Corpus {
  return TAG_LAYERS.reduce((edited, layer) => {
    const wanted = labelCounts(other, layer);
    const fromXpos = layer === 'upos' && labelCounts(edited, 'upos').size === 0;
    const source = fromXpos ? withColumn(edited, 'upos', edited.words.xpos) : edited;
    const own = labelCounts(source, layer);
    const arriving = wordsWith(
      own,
      (label) =>
        map.has(label) && map.get(label) !== label && wanted.has(labelOf(layer, map.get(label) ?? '')),
    );
    return arriving > 0
      ? replaceLabels(source, layer, (label) => map.get(label), changed(layer, 'the label map'), log)
      : edited;
  }, corpus);
}

/** Places lone tag columns, then applies the label options. Without options, no label changes. */
export function relabel(original: Pair, options: ScoringOptions, logs: Logs): Pair {
  const map = new Map(options.labelMap);
  const placed = placeLoneTags(original, (tag) => map.get(tag) ?? tag, logs);
  let { gold, system } = placed;
  if (map.size > 0) {
    system = mapTowards(system, gold, map, logs.system);
    // It is gold that is in the other tagset if it shares next to nothing with the system.
    const systemTags = labelCounts(system, 'upos');
    const shared = wordsWith(labelCounts(gold, 'upos'), (label) => systemTags.has(label));
    if (system === placed.system && 2 * shared < gold.words.count)
      gold = mapTowards(gold, system, map, logs.gold);
  }
  if (options.fixLabelCase) {
    for (const layer of TAG_LAYERS)
      system = replaceLabels(
        system,
        layer,
        caseTwinIn(labelCounts(gold, layer)),
        changed(layer, 'the letter-case fix'),
        logs.system,
      );
  }
  return { gold, system };
}
