import { rangeHolding, type Corpus } from '../../../corpus/corpus.ts';
import { tokenStarts } from '../../../corpus/text.ts';
import type { Pair, Ranges } from '../alignment.ts';

/** A token boundary of gold and one of the system that are taken to be the same place. */
export type Cut = [gold: number, system: number];

export function cutsAround(runs: readonly Ranges[]): Cut[] {
  return runs.flatMap((run): Cut[] => [
    [run.goldFrom, run.systemFrom],
    [run.goldTo, run.systemTo],
  ]);
}

/** True also at the end of the file. */
export function opensSentence({ sentences, tokens }: Corpus, token: number): boolean {
  return token === tokens.count || sentences.firstToken[rangeHolding(sentences.firstToken, token)] === token;
}

/**
 * Drops anchors that cost more than they bring. A repeated sentence can pair with the wrong copy,
 * which strands gold text on one side of the anchor and its system text on the other.
 */
export function withoutDetours(pair: Pair, whole: Ranges, anchors: readonly Ranges[]): Ranges[] {
  const gold = tokenStarts(pair.gold);
  const system = tokenStarts(pair.system);
  const start = { ...whole, goldTo: whole.goldFrom, systemTo: whole.systemFrom };
  const end = { ...whole, goldFrom: whole.goldTo, systemFrom: whole.systemTo };
  const gap = (a: Ranges, b: Ranges): number =>
    Math.min(gold[b.goldFrom] - gold[a.goldTo], system[b.systemFrom] - system[a.systemTo]);

  const kept = [start];
  for (const next of [...anchors, end]) {
    while (kept.length > 1) {
      const [before, anchor] = kept.slice(-2);
      const length = gold[anchor.goldTo] - gold[anchor.goldFrom];
      const stranded = gap(before, next) - length - gap(before, anchor) - gap(anchor, next);
      if (stranded < length) break;
      kept.pop();
    }
    kept.push(next);
  }
  return kept.slice(1, -1);
}
