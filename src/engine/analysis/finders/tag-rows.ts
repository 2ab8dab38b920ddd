import { UNALIGNED } from '../../scoring/align/alignment.ts';
import type { Evaluation } from '../../scoring/evaluation.ts';
import { forEachRow, labelsOf, type LabelLayer } from '../../scoring/metrics/tag-rows.ts';
import { Hits } from '../hits.ts';
import type { SelectionOf } from '../selection.ts';

type Label = string | null;

function findRows(
  evaluation: Evaluation,
  { layer, alignedOnly }: { layer: LabelLayer; alignedOnly?: boolean },
  hits: Hits,
  wanted: (gold: Label, system: Label) => boolean,
): void {
  const { gold, system, names } = labelsOf(evaluation, layer);
  forEachRow(evaluation, (sentence, g, s) => {
    if (alignedOnly && (g === UNALIGNED || s === UNALIGNED)) return;
    if (wanted(g === UNALIGNED ? null : names[gold.at(g)], s === UNALIGNED ? null : names[system.at(s)]))
      hits.addRow(sentence, g, s);
  });
}

export function findCell(evaluation: Evaluation, cell: SelectionOf<'cell'>, hits: Hits): void {
  findRows(evaluation, cell, hits, (gold, system) => gold === cell.gold && system === cell.system);
}

export function findTag(evaluation: Evaluation, selection: SelectionOf<'tag'>, hits: Hits): void {
  const { tag, items } = selection;
  findRows(evaluation, selection, hits, (gold, system) => {
    if (items === 'tn') return gold !== tag && system !== tag;
    if (items === 'fp') return system === tag && gold !== tag;
    return gold === tag && (items === 'gold' || (system === tag) === (items === 'tp'));
  });
}

export function findMistagged(evaluation: Evaluation, selection: SelectionOf<'mistagged'>, hits: Hits): void {
  findRows(evaluation, selection, hits, (gold, system) => gold !== system);
}

export function findFeature(
  evaluation: Evaluation,
  { name, items }: SelectionOf<'feature'>,
  hits: Hits,
): void {
  findRows(
    evaluation,
    { layer: `feats:${name}` },
    hits,
    (gold, system) =>
      ((items === 'spurious' ? system : gold) ?? '_') !== '_' && (items === 'gold' || gold !== system),
  );
}

export function findFlawless(evaluation: Evaluation, { layer }: SelectionOf<'flawless'>, hits: Hits): void {
  const flaws = new Hits();
  findMistagged(evaluation, { kind: 'mistagged', layer }, flaws);
  const flawed = new Set(Array.from({ length: flaws.count }, (_, hit) => flaws.sentence(hit)));
  for (let sentence = 0; sentence < evaluation.gold.sentences.count; sentence++)
    if (!flawed.has(sentence)) hits.addSentence(sentence);
}
