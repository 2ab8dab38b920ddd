import { baseRelations, featuresOf } from '../../corpus/ud.ts';
import { UNALIGNED, type AlignedPair, type Pair } from '../align/alignment.ts';
import { shareLabels, type SharedLabels } from '../align/shared-labels.ts';
import type { CountTable } from './count-table.ts';

export const TAG_LAYERS = ['upos', 'xpos', 'deprel'] as const;
export type TagLayer = (typeof TAG_LAYERS)[number];

/** A tag layer, or one feature by its name. */
export type LabelLayer = TagLayer | `feats:${string}`;

export function isTagLayer(layer: LabelLayer): layer is TagLayer {
  return !layer.startsWith('feats:');
}

export function labelsOf({ gold, system }: Pair, layer: LabelLayer): SharedLabels {
  if (isTagLayer(layer))
    return shareLabels(
      gold.words[layer],
      system.words[layer],
      layer === 'deprel' ? baseRelations : undefined,
    );
  const name = layer.slice('feats:'.length);
  return shareLabels(gold.words.feats, system.words.feats, (values) =>
    values.map((feats) => featuresOf(feats).get(name) ?? '_'),
  );
}

/**
 * Visits each aligned pair of words, each unaligned gold word and each unaligned system word, by
 * gold sentence. The missing side is `UNALIGNED`.
 */
export function forEachRow(
  { gold, alignment }: AlignedPair,
  visit: (sentence: number, goldWord: number, systemWord: number) => void,
  { from = 0, to = gold.sentences.count } = {},
): void {
  const { firstWord } = gold.sentences;
  const { firstSystemWord, systemWordOf, goldWordOf } = alignment;
  for (let sentence = from; sentence < to; sentence++) {
    for (let g = firstWord[sentence]; g < firstWord[sentence + 1]; g++) visit(sentence, g, systemWordOf[g]);
    for (let s = firstSystemWord[sentence]; s < firstSystemWord[sentence + 1]; s++) {
      if (goldWordOf[s] === UNALIGNED) visit(sentence, UNALIGNED, s);
    }
  }
}

/** The correct, gold and system words of each tag that either file uses. */
export function countTags(pair: AlignedPair, layer: TagLayer): CountTable {
  const { names, gold, system } = labelsOf(pair, layer);
  const tags = names.map((name) => ({ name, units: [] as number[], columns: [[], [], []] as number[][] }));
  const add = (tag: number, unit: number, column: number): void => {
    const { units, columns } = tags[tag];
    if (units[units.length - 1] !== unit) {
      units.push(unit);
      for (const counts of columns) counts.push(0);
    }
    columns[column][units.length - 1]++;
  };
  forEachRow(pair, (unit, g, s) => {
    if (g !== UNALIGNED) add(gold.at(g), unit, 1);
    if (s !== UNALIGNED) add(system.at(s), unit, 2);
    if (g !== UNALIGNED && s !== UNALIGNED && gold.at(g) === system.at(s)) add(gold.at(g), unit, 0);
  });
  const used = tags.filter(({ units }) => units.length > 0);
  return {
    size: pair.gold.sentences.count,
    classes: used.map(({ name }) => name),
    columns: used.flatMap(({ units, columns }) => {
      const shared = new Int32Array(units);
      return columns.map((counts) => ({ units: shared, counts: new Int32Array(counts) }));
    }),
  };
}
