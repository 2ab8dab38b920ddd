import { UNALIGNED, type AlignedPair } from '../align/alignment.ts';
import type { SharedLabels } from '../align/shared-labels.ts';
import { forEachRow } from './tag-rows.ts';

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
  forEachRow(
    pair,
    (sentence, g, s) => {
      const row = g === UNALIGNED ? none : gold.at(g);
      const column = s === UNALIGNED ? none : system.at(s);
      if (row === column) {
        diagonal[row]++;
        return;
      }
      const key = row * (none + 1) + column;
      others.set(key, (others.get(key) ?? 0) + 1);
      if (sentence !== lastFlawed) flawed++;
      lastFlawed = sentence;
    },
    { from, to },
  );

  const confusion: Cell[] = [];
  diagonal.forEach((count, id) => count > 0 && confusion.push([names[id], names[id], count]));
  for (const [key, count] of others)
    confusion.push([names[Math.floor(key / (none + 1))] ?? null, names[key % (none + 1)] ?? null, count]);
  confusion.sort((a, b) => b[2] - a[2]);
  return { confusion, flawlessSentences: to - from - flawed };
}
