import type { Selection } from '../../../engine/analysis/selection.ts';
import type { ComparedLayer } from '../../../engine/analysis/word-errors.ts';
import type { Metric } from '../../../engine/metrics/metric-names.ts';

export type Drawing = 'boundaries' | 'tags' | 'trees';
export type ShownLayer = 'upos' | 'xpos' | 'lemma' | 'feats' | 'deprel' | 'deps';

const METRIC_LAYERS: Partial<Record<Metric, ShownLayer[]>> = {
  XPOS: ['xpos'],
  UFeats: ['upos', 'feats'],
  AllTags: ['upos', 'xpos', 'feats'],
  Lemmas: ['lemma'],
  MLAS: ['upos', 'feats'],
  BLEX: ['lemma'],
  ELAS: ['deps'],
  EULAS: ['deps'],
};

function bestDrawing(selection: Selection): Drawing {
  if (selection.kind === 'region') return 'boundaries';
  if (selection.kind === 'verdict') return selection.level === 'tokens' ? 'boundaries' : 'tags';
  if ('layer' in selection) return selection.layer === 'deprel' ? 'trees' : 'tags';
  if (selection.kind !== 'metric') return 'trees';
  if (selection.metric === 'Tokens' || selection.metric === 'Sentences') return 'boundaries';
  return /^(UAS|[CM]?LAS|BLEX)$/.test(selection.metric) ? 'trees' : 'tags';
}

/** The one that best shows what was selected comes first. */
export function drawingsFor(selection: Selection): Drawing[] {
  return [bestDrawing(selection), 'boundaries', 'tags', 'trees'];
}

/** The annotation to show with each word. */
export function layersFor(selection: Selection, compared: ComparedLayer[]): ShownLayer[] {
  const tag = (['upos', 'xpos'] as const).filter((layer) => compared.includes(layer)).slice(0, 1);
  if (selection.kind === 'metric') return METRIC_LAYERS[selection.metric] ?? tag;
  if ('layer' in selection) return [selection.layer];
  return tag;
}
