import type { TokenizerSpec } from './spec.ts';

/** The library looks up each pair of a merge by its JSON, which takes most of its time. This gives its BPE a table of ids. */

interface MergeNode {
  token: string;
  next: MergeNode;
  bias: number;
  score: number;
}

export interface BpeModel {
  tokens_to_ids: Map<string, number>;
  vocab: string[];
  end_of_word_suffix?: string | null;
  max_length_to_cache: number;
  bpe(word: string): string[];
  add_node(queue: { push(node: MergeNode): void }, node: MergeNode): void;
}

const NO_MERGE = 2 ** 30;
/** A longer word is left to the library's heap. */
const SCANNED_LENGTH = 200;

/** A hash table from two ids to the rank of their merge. */
class Ranks {
  /** A slot holds the two ids, the rank plus one, and the id that they make once it is known; or zeros. */
  private readonly slots: Int32Array;
  private readonly shift: number;

  constructor(count: number) {
    this.shift = Math.clz32(1.5 * count + 1);
    this.slots = new Int32Array(4 * 2 ** (32 - this.shift));
  }

  set(a: number, b: number, rank: number): void {
    const at = this.placeOf(a, b);
    this.slots[at] = a;
    this.slots[at + 1] = b;
    this.slots[at + 2] = rank + 1;
  }

  get(a: number, b: number): number {
    return (this.slots[this.placeOf(a, b) + 2] || NO_MERGE + 1) - 1;
  }

  made(a: number, b: number, find: (a: number, b: number) => number): number {
    return (this.slots[this.placeOf(a, b) + 3] ||= find(a, b));
  }

  private placeOf(a: number, b: number): number {
    const { slots } = this;
    let at = 4 * (Math.imul(Math.imul(a, 0x85ebca6b) ^ b, 0x9e3779b1) >>> this.shift);
    while (slots[at + 2] !== 0 && (slots[at] !== a || slots[at + 1] !== b))
      at = (at + 4) & (slots.length - 1);
    return at;
  }
}

function ranksOf(ids: Map<string, number>, { model: { merges = [] }, sentencePiece }: TokenizerSpec): Ranks {
  const ranks = new Ranks(merges.length);
  merges.forEach((merge, rank) => {
    const isText = typeof merge === 'string';
    const space = isText ? merge.indexOf(' ') : 0;
    const a = ids.get(isText ? merge.slice(0, space) : merge[0]);
    const b = ids.get(isText ? merge.slice(space + 1) : merge[1]);
    if (a !== undefined && b !== undefined) ranks.set(a, b, sentencePiece?.ranks[rank] ?? rank);
  });
  return ranks;
}

export function useMerges(model: BpeModel, spec: TokenizerSpec): void {
  const { tokens_to_ids: known, vocab, end_of_word_suffix: suffix } = model;
  const [ranks, byHeap] = [ranksOf(known, spec), model.bpe.bind(model)];
  const idOf = (label: string): number => known.get(label) ?? -1;
  const joined = (a: number, b: number): number => idOf(vocab[a] + vocab[b]);
  /** The ids of the characters in which bytes are spelled. */
  const low = Int32Array.from({ length: 0x144 }, (_, code) => idOf(String.fromCharCode(code)));
  model.max_length_to_cache = 0;
  model.add_node = (queue, node) => {
    node.score = ranks.get(idOf(node.token), idOf(node.next.token)) + node.bias;
    if (node.score < NO_MERGE) queue.push(node);
  };
  /** For each part of a word: its id, the rank of its merge with the next, and where the next is. */
  const [ids, rankAt, next] = Array.from({ length: 3 }, () => new Int32Array(SCANNED_LENGTH));
  model.bpe = (word) => {
    if (word.length > SCANNED_LENGTH || word === '') return byHeap(word);
    const parts = [...word];
    const { length } = parts;
    if (suffix) parts[length - 1] += suffix;
    for (let i = length - 1; i >= 0; i--) {
      const code = parts[i].charCodeAt(0);
      ids[i] = code < low.length && parts[i].length === 1 ? low[code] : idOf(parts[i]);
      next[i] = i + 1;
      rankAt[i] = i + 1 < length ? ranks.get(ids[i], ids[i + 1]) : NO_MERGE;
    }
    for (;;) {
      let best = 0;
      let before = -1;
      for (let i = 0; next[i] < length; i = next[i])
        if (rankAt[next[i]] < rankAt[best]) best = next[(before = i)];
      if (rankAt[best] === NO_MERGE) break;
      ids[best] = ranks.made(ids[best], ids[next[best]], joined);
      next[best] = next[next[best]];
      rankAt[best] = next[best] < length ? ranks.get(ids[best], ids[next[best]]) : NO_MERGE;
      if (before >= 0) rankAt[before] = ranks.get(ids[before], ids[best]);
    }
    const labels: string[] = [];
    for (let i = 0; i < length; i = next[i]) labels.push(ids[i] < 0 ? parts[i] : vocab[ids[i]]);
    return labels;
  };
}
