import type { Filter } from '../../../engine/analysis/examples.ts';
import type { ComparedLayer } from '../../../engine/analysis/hits.ts';
import type { Selection } from '../../../engine/analysis/selection.ts';
import type { SentenceDetail, WordDetail } from '../../../engine/analysis/sentence-detail.ts';
import { baseRelation } from '../../../engine/corpus/ud.ts';
import { groupBy } from '../../../engine/primitives/group-by.ts';
import type { Role } from '../../../engine/problems/notice.ts';
import { definitionOf } from '../../../engine/scoring/metrics/item-metrics.ts';
import { isTagLayer } from '../../../engine/scoring/metrics/tag-rows.ts';

export const DRAWINGS = { boundaries: 'Boundaries', tags: 'Tags', trees: 'Trees' };
export type Drawing = keyof typeof DRAWINGS;
/** The layers of a word by itself. */
export const WORD_LAYERS = ['upos', 'xpos', 'lemma', 'feats'] as const;
export type ShownLayer = (typeof WORD_LAYERS)[number] | 'deprel' | 'deps';

/** The one that best shows what was selected. */
export function bestDrawing(selection: Selection): Drawing {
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
  return ['feature', 'lemma', 'spans'].includes(selection.kind) ? 'tags' : 'trees';
}

function ownLayers(selection: Selection): ShownLayer[] {
  if ('metric' in selection) {
    const { needs, needsIfPresent = [] } = definitionOf(selection.metric);
    const layers = [...needs, ...needsIfPresent].filter(
      (layer) => layer !== 'head' && layer !== 'deprel' && layer !== 'spans',
    );
    // Features are read beside their tag.
    return layers.includes('feats') ? ['upos', ...layers] : layers;
  }
  if ('layer' in selection) return [isTagLayer(selection.layer) ? selection.layer : 'feats'];
  if (selection.kind === 'feature') return ['feats'];
  if (selection.kind === 'disputed') return WORD_LAYERS.filter((layer) => layer === selection.on);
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
  const layers = ([...WORD_LAYERS, 'deprel', 'deps'] as const).filter(
    (layer) => wanted.includes(layer) && !(layer === 'deprel' && drawing === 'trees'),
  );
  return layers.length > 0 ? layers : tag;
}

/** Arcs and spans take the same place, so spans show unless there is a tree to draw. */
export function showsSpans({ columns }: SentenceDetail, trees: boolean): boolean {
  return (
    !trees ||
    columns.every(({ gold, system }) => [gold, system].every((word) => !word || word.head === 'none'))
  );
}

export type Answer = SentenceDetail['others'][number];

export interface FoldedAnswers {
  /** The systems that answer as gold does, by their places. */
  asGold: number[];
  others: (Answer & { systems: number[] })[];
}

/** Every system's answer, the first's included. */
export function answersOf(sentence: SentenceDetail): Answer[] {
  return [sentence, ...sentence.others];
}

/** `keyOf` gives all that is shown of one side of an answer. */
function fold(sentence: SentenceDetail, keyOf: (answer: Answer, role: Role) => unknown): FoldedAnswers {
  const answers = answersOf(sentence);
  const keys = answers.map((answer) => JSON.stringify(keyOf(answer, 'system')));
  const isAsGold = (system: number): boolean =>
    keys[system] === JSON.stringify(keyOf(answers[system], 'gold'));
  const places = [...answers.keys()];
  return {
    asGold: places.filter(isAsGold),
    others: groupBy(
      places.filter((system) => !isAsGold(system)),
      (system) => keys[system],
    ).map((systems) => ({ ...answers[systems[0]], systems })),
  };
}

export function foldBoundaries(sentence: SentenceDetail): FoldedAnswers {
  return fold(sentence, ({ pieces }, role) => pieces.map((piece) => [piece[role], piece.opens[role]]));
}

/** Relations are equal without their subtypes, and features in any order. */
export function foldWords(sentence: SentenceDetail, layers: readonly (ShownLayer | 'head')[]): FoldedAnswers {
  const valueOf = (word: WordDetail, layer: (typeof layers)[number]): unknown =>
    layer === 'deprel'
      ? baseRelation(word.deprel)
      : layer === 'feats'
        ? word.feats.split('|').sort()
        : word[layer];
  return fold(sentence, ({ columns }, role) =>
    columns.map(
      ({ [role]: word }, i) =>
        word && [
          word.form,
          word.opensSentence,
          word.span && [word.span.type, word.span.from === columns[i - 1]?.[role]?.span?.from],
          ...layers.map((layer) => valueOf(word, layer)),
        ],
    ),
  );
}
