import type { Filter } from '../../../engine/analysis/filter.ts';
import type { Selection } from '../../../engine/analysis/selection.ts';
import type { ComparedLayer } from '../../../engine/analysis/word-errors.ts';
import { definitionOf } from '../../../engine/scoring/metrics/item-metrics.ts';
import { isTagLayer } from '../../../engine/scoring/metrics/tag-rows.ts';

export const DRAWINGS = { boundaries: 'Boundaries', tags: 'Tags', trees: 'Trees' };
export type Drawing = keyof typeof DRAWINGS;
export type ShownLayer = 'upos' | 'xpos' | 'lemma' | 'feats' | 'deprel' | 'deps';

function bestDrawing(selection: Selection): Drawing {
  if ('level' in selection) return selection.level === 'tokens' ? 'boundaries' : 'tags';
  if ('unit' in selection) return selection.unit === 'multiword' ? 'tags' : 'boundaries';
  if ('layer' in selection) return selection.layer === 'deprel' ? 'trees' : 'tags';
  if ('metric' in selection) {
    const { unit, needs } = definitionOf(selection.metric);
    if (unit === 'tokens' || unit === 'sentences') return 'boundaries';
    return needs.includes('head') ? 'trees' : 'tags';
  }
  if (selection.kind === 'region') return 'boundaries';
  if (selection.kind === 'disputed') return ownLayers(selection).length > 0 ? 'tags' : 'trees';
  return selection.kind === 'feature' || selection.kind === 'lemma' ? 'tags' : 'trees';
}

/** The one that best shows what was selected comes first. */
export function drawingsFor(selection: Selection): Drawing[] {
  return [bestDrawing(selection), 'boundaries', 'tags', 'trees'];
}

function ownLayers(selection: Selection): ShownLayer[] {
  if ('metric' in selection) {
    const { needs, needsIfPresent = [] } = definitionOf(selection.metric);
    const layers = [...needs, ...needsIfPresent].filter((layer) => layer !== 'head' && layer !== 'deprel');
    // Features are read beside their tag.
    return layers.includes('feats') ? ['upos', ...layers] : layers;
  }
  if ('layer' in selection) return [isTagLayer(selection.layer) ? selection.layer : 'feats'];
  if (selection.kind === 'feature') return ['feats'];
  if (selection.kind === 'disputed')
    return (['upos', 'xpos', 'feats', 'lemma'] as const).filter((layer) => layer === selection.on);
  return selection.kind === 'lemma' ? ['lemma'] : [];
}

/** The annotation to show with each word: what was selected or filtered by, and otherwise a tag. */
export function layersFor(
  selection: Selection,
  filter: Filter,
  compared: ComparedLayer[],
  drawing: Drawing,
): ShownLayer[] {
  const isGeneral = (selection.kind === 'errors' || selection.kind === 'all') && drawing === 'tags';
  const wanted: unknown[] = [
    ...ownLayers(selection),
    filter.error,
    filter.feature && 'feats',
    ...(isGeneral ? compared.filter((layer) => layer === 'upos' || layer === 'deprel') : []),
  ];
  const tag = (['upos', 'xpos'] as const).filter((layer) => compared.includes(layer)).slice(0, 1);
  const layers = (['upos', 'xpos', 'lemma', 'feats', 'deprel', 'deps'] as const).filter(
    (layer) => wanted.includes(layer) && !(layer === 'deprel' && drawing === 'trees'),
  );
  return layers.length > 0 ? layers : tag;
}
