import { UNALIGNED } from '../../align/alignment.ts';
import type { Evaluation } from '../../evaluation.ts';
import { forEachRow, labelsOf, type TagLayer } from '../../metrics/tag-rows.ts';
import type { Hits } from '../hits.ts';
import type { SelectionOf } from '../selection.ts';

type Label = string | null;

function findRows(
  evaluation: Evaluation,
  layer: TagLayer,
  hits: Hits,
  wanted: (gold: Label, system: Label) => boolean,
): void {
  const { gold, system, names } = labelsOf(evaluation, layer);
  forEachRow(evaluation, (sentence, g, s) => {
    if (wanted(g === UNALIGNED ? null : names[gold.at(g)], s === UNALIGNED ? null : names[system.at(s)]))
      hits.addRow(sentence, g, s);
  });
}

export function findCell(evaluation: Evaluation, cell: SelectionOf<'cell'>, hits: Hits): void {
  findRows(evaluation, cell.layer, hits, (gold, system) => gold === cell.gold && system === cell.system);
}

export function findTag(evaluation: Evaluation, { layer, tag, items }: SelectionOf<'tag'>, hits: Hits): void {
  findRows(evaluation, layer, hits, (gold, system) => {
    if (items === 'fp') return system === tag && gold !== tag;
    return gold === tag && (items === 'gold' || (system === tag) === (items === 'tp'));
  });
}

export function findMistagged(evaluation: Evaluation, { layer }: SelectionOf<'mistagged'>, hits: Hits): void {
  findRows(evaluation, layer, hits, (gold, system) => gold !== system);
}
