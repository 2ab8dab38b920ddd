import { MULTIWORD, valueAt, type Corpus } from '../../corpus/corpus.ts';
import { sizeOfList } from '../../corpus/string-list.ts';
import { withoutSpaces } from '../../corpus/text.ts';
import { Vocabulary } from '../../corpus/vocabulary.ts';
import { fault } from '../../problems/notice.ts';
import { ProblemLog } from '../../problems/problem-log.ts';
import { UNALIGNED, type Pair, type Positions, type Ranges } from './alignment.ts';

const MAX_REGION_CELLS = 25_000_000;

const REGION_TOO_LARGE = fault(
  'limit',
  'region-too-large',
  'Multi-word tokens overlap here without a break, over more than the limit of 25 million gold × system words.',
  'Check the range lines: each should cover the few words of one token.',
);

/** One file's words, with the spans of their tokens. */
class Side {
  readonly token: Int32Array;
  readonly flags: Uint8Array;
  /** Keys by form id: even entries for plain words, odd ones for words in a multi-word token. */
  private readonly keys: Int32Array;

  constructor(
    readonly corpus: Corpus,
    readonly starts: Int32Array,
    private readonly folded: Vocabulary,
  ) {
    this.token = corpus.words.token;
    this.flags = corpus.tokens.flags;
    this.keys = new Int32Array(2 * sizeOfList(corpus.words.form.values)).fill(-1);
  }

  start(word: number): number {
    return this.starts[this.token[word]];
  }

  end(word: number): number {
    return this.starts[this.token[word] + 1];
  }

  inMultiword(word: number): boolean {
    return (this.flags[this.token[word]] & MULTIWORD) !== 0;
  }

  isPast(word: number, limit: number, end: number): boolean {
    return word >= limit || (this.inMultiword(word) ? this.start(word) >= end : this.end(word) > end);
  }

  /** Equal for words whose lower-cased forms are. Only a plain word loses its spaces. */
  key(word: number): number {
    const { form } = this.corpus.words;
    const inMultiword = this.inMultiword(word);
    const slot = 2 * form.ids[word] + (inMultiword ? 1 : 0);
    if (this.keys[slot] < 0) {
      const text = valueAt(form, word);
      this.keys[slot] = this.folded.intern((inMultiword ? text : withoutSpaces(text)).toLowerCase());
    }
    return this.keys[slot];
  }
}

/** Pairs gold words with system words by the rules of the CoNLL 2018 shared task. */
export class WordAligner {
  readonly systemWordOf: Int32Array;
  readonly goldWordOf: Int32Array;
  private readonly gold: Side;
  private readonly system: Side;
  private table = new Uint16Array(256);

  constructor({ gold, system }: Pair, positions: Positions) {
    const folded = new Vocabulary();
    this.gold = new Side(gold, positions.gold, folded);
    this.system = new Side(system, positions.system, folded);
    this.systemWordOf = new Int32Array(gold.words.count).fill(UNALIGNED);
    this.goldWordOf = new Int32Array(system.words.count).fill(UNALIGNED);
  }

  /** Aligns words whose tokens spell the same text. */
  alignSameText({ goldFrom, goldTo, systemFrom, systemTo }: Ranges): void {
    const { gold, system } = this;
    let g = goldFrom;
    let s = systemFrom;
    while (g < goldTo && s < systemTo) {
      if (gold.inMultiword(g) || system.inMultiword(s)) {
        const region = this.multiwordRegion(g, goldTo, s, systemTo);
        this.alignByForm(region);
        g = region.goldTo;
        s = region.systemTo;
      } else if (gold.start(g) === system.start(s) && gold.end(g) === system.end(s)) {
        const linked = this.linkRun(g, s, Math.min(goldTo - g, systemTo - s));
        g += linked;
        s += linked;
      } else if (gold.start(g) <= system.start(s)) g++;
      else s++;
    }
  }

  /** Where the texts differ, only the words of a multi-word token can still be found, by their forms. */
  alignChangedText(words: Ranges): void {
    const size = (words.goldTo - words.goldFrom) * (words.systemTo - words.systemFrom);
    if (size <= MAX_REGION_CELLS) this.alignByForm(words, true);
  }

  /** Links plain words for as long as their spans agree, which is most of any file. Gives how many. */
  private linkRun(g: number, s: number, most: number): number {
    const { systemWordOf, goldWordOf } = this;
    const { token: goldTokens, flags: goldFlags, starts: goldStarts } = this.gold;
    const { token: systemTokens, flags: systemFlags, starts: systemStarts } = this.system;
    let i = 0;
    for (; i < most; i++) {
      const a = goldTokens[g + i];
      const b = systemTokens[s + i];
      if ((goldFlags[a] | systemFlags[b]) & MULTIWORD) break;
      if (goldStarts[a] !== systemStarts[b] || goldStarts[a + 1] !== systemStarts[b + 1]) break;
      systemWordOf[g + i] = s + i;
      goldWordOf[s + i] = g + i;
    }
    return i;
  }

  /** The smallest run of words that holds the current multi-word token and cuts no other. */
  private multiwordRegion(g: number, goldLimit: number, s: number, systemLimit: number): Ranges {
    const { gold, system } = this;
    let end: number;
    if (gold.inMultiword(g)) {
      end = gold.end(g);
      if (!system.inMultiword(s) && system.start(s) < gold.start(g)) s++;
    } else {
      end = system.end(s);
      if (gold.start(g) < system.start(s)) g++;
    }
    const goldFrom = g;
    const systemFrom = s;
    while (!gold.isPast(g, goldLimit, end) || !system.isPast(s, systemLimit, end)) {
      if (g < goldLimit && (s >= systemLimit || gold.start(g) <= system.start(s))) {
        if (gold.inMultiword(g)) end = Math.max(end, gold.end(g));
        g++;
      } else {
        if (system.inMultiword(s)) end = Math.max(end, system.end(s));
        s++;
      }
    }
    return { goldFrom, goldTo: g, systemFrom, systemTo: s };
  }

  /** Longest common subsequence of forms. On a tie the gold word is skipped. */
  private alignByForm({ goldFrom, goldTo, systemFrom, systemTo }: Ranges, multiwordOnly = false): void {
    const { gold, system } = this;
    const rows = goldTo - goldFrom;
    const width = systemTo - systemFrom;
    if (rows === 0 || width === 0) return;
    if (rows * width > MAX_REGION_CELLS) {
      const { words } = system.corpus;
      throw new ProblemLog('system').refusal(
        REGION_TOO_LARGE,
        words.line[systemFrom],
        valueAt(words.form, systemFrom),
      );
    }
    const stride = width + 1;
    if (this.table.length < (rows + 1) * stride) this.table = new Uint16Array((rows + 1) * stride);
    // best[i * stride + j] is the most words that can be aligned from gold word i and system word j on.
    const best = this.table;
    best.fill(0, rows * stride, (rows + 1) * stride);
    for (let i = rows - 1; i >= 0; i--) {
      const key = gold.key(goldFrom + i);
      best[i * stride + width] = 0;
      for (let j = width - 1, cell = i * stride + j; j >= 0; j--, cell--) {
        const equal = key === system.key(systemFrom + j);
        best[cell] = equal ? best[cell + stride + 1] + 1 : Math.max(best[cell + stride], best[cell + 1]);
      }
    }
    for (let g = goldFrom, s = systemFrom; g < goldTo && s < systemTo;) {
      const cell = (g - goldFrom) * stride + s - systemFrom;
      if (gold.key(g) === system.key(s)) {
        if (!multiwordOnly || gold.inMultiword(g) || system.inMultiword(s)) this.link(g, s);
        g++;
        s++;
      } else if (best[cell] === best[cell + stride]) g++;
      else s++;
    }
  }

  private link(g: number, s: number): void {
    this.systemWordOf[g] = s;
    this.goldWordOf[s] = g;
  }
}
