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

type Ranks = (Map<number, number> | undefined)[];

const NO_MERGE = 2 ** 30;
/** A longer word is left to the library's heap. */
const SCANNED_LENGTH = 200;

/** The rank of each merge, by its first id and then by its second. */
function ranksOf(ids: Map<string, number>, { model: { merges = [] }, sentencePiece }: TokenizerSpec): Ranks {
  const ranks: Ranks = new Array(ids.size);
  merges.forEach((merge, rank) => {
    const isText = typeof merge === 'string';
    const space = isText ? merge.indexOf(' ') : 0;
    const a = ids.get(isText ? merge.slice(0, space) : merge[0]);
    const b = ids.get(isText ? merge.slice(space + 1) : merge[1]);
    if (a !== undefined && b !== undefined)
      (ranks[a] ??= new Map()).set(b, sentencePiece?.ranks[rank] ?? rank);
  });
  return ranks;
}

export function useMerges(model: BpeModel, spec: TokenizerSpec): void {
  const { tokens_to_ids: known, vocab, end_of_word_suffix: suffix } = model;
  const [ranks, byHeap] = [ranksOf(known, spec), model.bpe.bind(model)];
  const idOf = (label: string): number => known.get(label) ?? -1;
  const rankOf = (a: number, b: number): number => (a < 0 ? undefined : ranks[a]?.get(b)) ?? NO_MERGE;
  /** The ids of the characters in which bytes are spelled. */
  const low = Int32Array.from({ length: 0x144 }, (_, code) => idOf(String.fromCharCode(code)));
  model.max_length_to_cache = 0;
  model.add_node = (queue, node) => {
    node.score = rankOf(idOf(node.token), idOf(node.next.token)) + node.bias;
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
      rankAt[i] = i + 1 < length ? rankOf(ids[i], ids[i + 1]) : NO_MERGE;
    }
    for (;;) {
      let best = 0;
      let before = -1;
      for (let i = 0; next[i] < length; i = next[i])
        if (rankAt[next[i]] < rankAt[best]) best = next[(before = i)];
      if (rankAt[best] === NO_MERGE) break;
      ids[best] = idOf(vocab[ids[best]] + vocab[ids[next[best]]]);
      next[best] = next[next[best]];
      rankAt[best] = next[best] < length ? rankOf(ids[best], ids[next[best]]) : NO_MERGE;
      if (before >= 0) rankAt[before] = rankOf(ids[before], ids[best]);
    }
    const labels: string[] = [];
    for (let i = 0; i < length; i = next[i]) labels.push(ids[i] < 0 ? parts[i] : vocab[ids[i]]);
    return labels;
  };
}
