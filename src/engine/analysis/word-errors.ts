import { layersOf } from '../corpus/layers.ts';
import { UNALIGNED, type Pair } from '../scoring/align/alignment.ts';
import type { Evaluation } from '../scoring/evaluation.ts';
import { MARK } from '../scoring/metrics/marks.ts';

export const MARK_OF_LAYER = {
  lemma: MARK.lemma,
  upos: MARK.upos,
  xpos: MARK.xpos,
  feats: MARK.feats,
  head: MARK.head,
  deprel: MARK.relation,
};

export type ComparedLayer = keyof typeof MARK_OF_LAYER;

export const COMPARED_LAYER_NAMES: Record<ComparedLayer, string> = {
  upos: 'UPOS',
  xpos: 'XPOS',
  feats: 'Features',
  lemma: 'Lemma',
  deprel: 'Relation',
  head: 'Head',
};

/** The layers that both files have. Only there can a word be wrong. */
export function comparedLayers({ gold, system }: Pair): ComparedLayer[] {
  const [inGold, inSystem] = [layersOf(gold), layersOf(system)];
  return (Object.keys(MARK_OF_LAYER) as ComparedLayer[]).filter((layer) => inGold[layer] && inSystem[layer]);
}

/** False for a word that is `UNALIGNED`. */
export function hasMarks(marks: Uint16Array, word: number, needed: number): boolean {
  return word !== UNALIGNED && (marks[word] & needed) === needed;
}

/** Of a gold and a system word, either of which may be `UNALIGNED`. */
export type RowTest = (gold: number, system: number) => boolean;

/** Passes each row that is unaligned, or wrong in any layer that both files have. */
export function wrongRowTest(evaluation: Evaluation): (gold: number) => boolean {
  const needed = comparedLayers(evaluation).reduce((marks, layer) => marks | MARK_OF_LAYER[layer], 0);
  return (gold) => !hasMarks(evaluation.marks.gold, gold, needed | MARK.aligned);
}
