import { UNALIGNED, type Ranges } from '../scoring/align/alignment.ts';

const WIDTH = 5;

/** The things that a selection counts: each is a gold sentence and the words to point at in it. */
export class Hits {
  private data = new Int32Array(64 * WIDTH);
  count = 0;

  /** Hits in sentences that are not wanted are dropped as they come. */
  constructor(private readonly wanted?: (sentence: number) => boolean) {}

  addSentence(sentence: number): void {
    this.add(sentence, 0, 0, 0, 0);
  }

  /** Either word may be `UNALIGNED`. */
  addRow(sentence: number, gold: number, system: number): void {
    this.add(
      sentence,
      gold,
      gold === UNALIGNED ? gold : gold + 1,
      system,
      system === UNALIGNED ? system : system + 1,
    );
  }

  addWords(sentence: number, words: Ranges): void {
    this.add(sentence, words.goldFrom, words.goldTo, words.systemFrom, words.systemTo);
  }

  sentence(hit: number): number {
    return this.data[hit * WIDTH];
  }

  words(hit: number): Ranges {
    const { data } = this;
    const at = hit * WIDTH;
    return { goldFrom: data[at + 1], goldTo: data[at + 2], systemFrom: data[at + 3], systemTo: data[at + 4] };
  }

  private add(
    sentence: number,
    goldFrom: number,
    goldTo: number,
    systemFrom: number,
    systemTo: number,
  ): void {
    if (this.wanted?.(sentence) === false) return;
    const at = this.count++ * WIDTH;
    if (at === this.data.length) {
      const larger = new Int32Array(2 * at);
      larger.set(this.data);
      this.data = larger;
    }
    const { data } = this;
    data[at] = sentence;
    data[at + 1] = goldFrom;
    data[at + 2] = goldTo;
    data[at + 3] = systemFrom;
    data[at + 4] = systemTo;
  }
}
