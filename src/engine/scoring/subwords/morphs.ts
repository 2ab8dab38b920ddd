import { type Corpus, valueAt } from '../../corpus/corpus.ts';
import { MORPHS_FEATURE } from '../../corpus/sentence.ts';
import type { AlignedPair } from '../align/alignment.ts';

export const hasMorphs = ({ words }: Corpus): boolean => valueAt(words.feats, 0).startsWith(MORPHS_FEATURE);

/** The segments that a table gives these tokens. In any other file, each token is one. */
export function segmentsOf({ tokens, words }: Corpus, from: number, to: number): string[] {
  return Array.from({ length: to - from }, (_, i) => from + i).flatMap((token) => {
    const feats = valueAt(words.feats, tokens.firstWord[token]);
    return feats.startsWith(MORPHS_FEATURE)
      ? feats.slice(MORPHS_FEATURE.length).split(/ +(?:@@)?/)
      : valueAt(tokens.form, token);
  });
}

/** The length of the longest common subsequence. */
function commonLength(a: readonly string[], b: readonly string[]): number {
  let row = new Int32Array(b.length + 1);
  for (const segment of a) {
    const next = new Int32Array(row.length);
    b.forEach((other, j) => (next[j + 1] = segment === other ? row[j] + 1 : Math.max(row[j + 1], next[j])));
    row = next;
  }
  return row[b.length];
}

/** For each of gold's words, as SIGMORPHON 2022 counts them. */
export function countMorphs({ gold, system, alignment }: AlignedPair): Int32Array[] {
  const { count, firstToken } = gold.sentences;
  const columns = Array.from({ length: 3 }, () => new Int32Array(count));
  for (let s = 0; s < count; s++) {
    const wanted = segmentsOf(gold, firstToken[s], firstToken[s + 1]);
    const given = segmentsOf(system, alignment.firstSystemToken[s], alignment.firstSystemToken[s + 1]);
    [columns[0][s], columns[1][s], columns[2][s]] = [
      commonLength(wanted, given),
      wanted.length,
      given.length,
    ];
  }
  return columns;
}
