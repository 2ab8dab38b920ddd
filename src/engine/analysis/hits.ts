import { layersOf } from '../corpus/layers.ts';
import type { Role } from '../problems/notice.ts';
import { UNALIGNED, type AlignedPair, type Ranges, type Pair } from '../scoring/align/alignment.ts';
import type { Evaluation } from '../scoring/evaluation.ts';
import { MARK } from '../scoring/metrics/marks.ts';
import { underWrongSpans } from './find-spans.ts';

const WIDTH = 5;

/** The words of a hit that is a whole sentence. */
export const NO_WORDS: Ranges = { goldFrom: 0, goldTo: 0, systemFrom: 0, systemTo: 0 };

export function isWholeSentence({ goldFrom, goldTo, systemFrom, systemTo }: Ranges): boolean {
  return goldFrom === goldTo && systemFrom === systemTo;
}

/** One gold and one system item as ranges. That of an item which is `UNALIGNED` is empty. */
export function rowRanges(gold: number, system: number): Ranges {
  const [goldFrom, systemFrom] = [Math.max(0, gold), Math.max(0, system)];
  return { goldFrom, goldTo: gold + 1, systemFrom, systemTo: system + 1 };
}

export function wordsOnSide(role: Role, from: number, to: number): Ranges {
  return { ...NO_WORDS, [`${role}From`]: from, [`${role}To`]: to };
}

/** The same gold words, and a system's partner of the first. */
export function withPartner({ alignment }: AlignedPair, { goldFrom, goldTo }: Ranges): Ranges {
  return { ...rowRanges(goldFrom, goldFrom < goldTo ? alignment.systemWordOf[goldFrom] : UNALIGNED), goldTo };
}

/** The things that a selection counts: each is a gold sentence and the words to point at in it. */
export class Hits {
  private data = new Int32Array(64 * WIDTH);
  count = 0;

  /** Hits in sentences that are not wanted are dropped as they come. */
  constructor(private readonly wanted?: (sentence: number) => boolean) {}

  /** Either word may be `UNALIGNED`. */
  addRow(sentence: number, gold: number, system: number): void {
    this.addWords(sentence, rowRanges(gold, system));
  }

  addWords(sentence: number, words = NO_WORDS): void {
    if (this.wanted?.(sentence) === false) return;
    const at = this.count++ * WIDTH;
    if (at === this.data.length) {
      const larger = new Int32Array(2 * at);
      larger.set(this.data);
      this.data = larger;
    }
    const { data } = this;
    data[at] = sentence;
    data[at + 1] = words.goldFrom;
    data[at + 2] = words.goldTo;
    data[at + 3] = words.systemFrom;
    data[at + 4] = words.systemTo;
  }

  sentence(hit: number): number {
    return this.data[hit * WIDTH];
  }

  words(hit: number): Ranges {
    const { data } = this;
    const at = hit * WIDTH;
    return { goldFrom: data[at + 1], goldTo: data[at + 2], systemFrom: data[at + 3], systemTo: data[at + 4] };
  }

  /** Those that have a hit, in text order. */
  sentences(): number[] {
    const all = new Set(Array.from({ length: this.count }, (_, hit) => this.sentence(hit)));
    return [...all].sort((a, b) => a - b);
  }

  /** The words of the hits in each of these sentences. */
  bySentence(sentences: readonly number[]): Map<number, Ranges[]> {
    const found = new Map(sentences.map((sentence): [number, Ranges[]] => [sentence, []]));
    for (let hit = 0; hit < this.count; hit++) found.get(this.sentence(hit))?.push(this.words(hit));
    return found;
  }
}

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
  const { gold, system, marks } = evaluation;
  const inSpans = layersOf(gold).spans && layersOf(system).spans ? underWrongSpans(evaluation) : null;
  return (word) => !hasMarks(marks.gold, word, needed | MARK.aligned) || inSpans?.[word] === 1;
}
