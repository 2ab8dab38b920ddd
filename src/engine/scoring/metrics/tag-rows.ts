import { baseRelations, featuresOf } from '../../corpus/ud.ts';
import { memoizeWeak } from '../../primitives/memoize.ts';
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
  return countClasses(pair.gold.sentences.count, names, (add) =>
    forEachRow(pair, (unit, g, s) => {
      if (g !== UNALIGNED) add(gold.at(g), unit, 1);
      if (s !== UNALIGNED) add(system.at(s), unit, 2);
      if (g !== UNALIGNED && s !== UNALIGNED && gold.at(g) === system.at(s)) add(gold.at(g), unit, 0);
    }),
  );
}

/** Three columns for each class that is used. `fill` must go through the units in order. */
export function countClasses(
  size: number,
  names: readonly string[],
  fill: (add: (name: number, unit: number, column: number, count?: number) => void) => void,
): CountTable {
  const tags = names.map((name) => ({ name, units: [] as number[], columns: [[], [], []] as number[][] }));
  const add = (tag: number, unit: number, column: number, count = 1): void => {
    const { units, columns } = tags[tag];
    if (units[units.length - 1] !== unit) {
      units.push(unit);
      for (const counts of columns) counts.push(0);
    }
    columns[column][units.length - 1] += count;
  };
  fill(add);
  const used = tags.filter(({ units }) => units.length > 0);
  return {
    size,
    classes: used.map(({ name }) => name),
    columns: used.flatMap(({ units, columns }) => {
      const shared = new Int32Array(units);
      return columns.map((counts) => ({ units: shared, counts: new Int32Array(counts) }));
    }),
  };
}

/** Gold label, system label and count. Null is the side of a word that has no partner. */
export type Cell = [gold: string | null, system: string | null, count: number];

export interface Confusion {
  /** The cells that are not zero, commonest first. */
  confusion: Cell[];
  /** Gold sentences in which every row is on the diagonal. */
  flawlessSentences: number;
}

/** Over a run of gold sentences; by default over all. */
export function countConfusions(
  pair: AlignedPair,
  { gold, system, names }: SharedLabels,
  { from = 0, to = pair.gold.sentences.count } = {},
): Confusion {
  // One more label than there are names stands for "unaligned".
  const none = names.length;
  const diagonal = new Int32Array(none);
  const others = new Map<number, number>();
  let flawed = 0;
  let lastFlawed = -1;
  const addError = (sentence: number, row: number, column: number): void => {
    const key = row * (none + 1) + column;
    others.set(key, (others.get(key) ?? 0) + 1);
    if (sentence !== lastFlawed) flawed++;
    lastFlawed = sentence;
  };
  // As `forEachRow`, which would take twice as long with a call for each word.
  const { firstWord } = pair.gold.sentences;
  const { firstSystemWord, systemWordOf, goldWordOf } = pair.alignment;
  const { ids: goldIds, sharedIds: goldLabels } = gold;
  const { ids: systemIds, sharedIds: systemLabels } = system;
  for (let sentence = from; sentence < to; sentence++) {
    for (let g = firstWord[sentence]; g < firstWord[sentence + 1]; g++) {
      const row = goldLabels[goldIds[g]];
      const column = systemWordOf[g] === UNALIGNED ? none : systemLabels[systemIds[systemWordOf[g]]];
      if (row === column) diagonal[row]++;
      else addError(sentence, row, column);
    }
    for (let s = firstSystemWord[sentence]; s < firstSystemWord[sentence + 1]; s++)
      if (goldWordOf[s] === UNALIGNED) addError(sentence, none, systemLabels[systemIds[s]]);
  }

  const confusion: Cell[] = [];
  diagonal.forEach((count, id) => count > 0 && confusion.push([names[id], names[id], count]));
  for (const [key, count] of others)
    confusion.push([names[Math.floor(key / (none + 1))] ?? null, names[key % (none + 1)] ?? null, count]);
  confusion.sort((a, b) => b[2] - a[2]);
  return { confusion, flawlessSentences: to - from - flawed };
}

const confusions = memoizeWeak((_: AlignedPair): Partial<Record<TagLayer, Confusion>> => ({}));

export function confusionOf(pair: AlignedPair, layer: TagLayer): Confusion {
  return (confusions(pair)[layer] ??= countConfusions(pair, labelsOf(pair, layer)));
}

/** As `countTags` with one unit, from the confusions that a report has anyway. */
export function sumTags(pair: AlignedPair, layer: TagLayer): CountTable {
  const { names } = labelsOf(pair, layer);
  const ids = new Map(names.map((name, id) => [name, id]));
  return countClasses(1, names, (add) => {
    for (const [gold, system, count] of confusionOf(pair, layer).confusion)
      for (const [column, tag] of [gold === system ? gold : null, gold, system].entries())
        if (tag !== null) add(ids.get(tag) as number, 0, column, count);
  });
}
