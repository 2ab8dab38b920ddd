import { opensSentence, rangeHolding } from '../../corpus/corpus.ts';
import { UNALIGNED, type Pair, type Positions, type Ranges } from './alignment.ts';

/** For each gold sentence, the system sentence that spans the same shared text. */
export function alignSentences({ gold, system }: Pair, positions: Positions): Int32Array {
  const systemSentenceOf = new Int32Array(gold.sentences.count).fill(UNALIGNED);
  const goldStart = (sentence: number): number => positions.gold[gold.sentences.firstToken[sentence]];
  const systemStart = (sentence: number): number => positions.system[system.sentences.firstToken[sentence]];
  for (let g = 0, s = 0; g < gold.sentences.count; g++) {
    const start = goldStart(g);
    const end = goldStart(g + 1);
    while (s < system.sentences.count && systemStart(s + 1) <= start) s++;
    if (end > start && s < system.sentences.count && systemStart(s) === start && systemStart(s + 1) === end) {
      systemSentenceOf[g] = s;
    }
  }
  return systemSentenceOf;
}

/** The gold sentence that takes the system's tokens in a place where the texts differ. */
function hostOf({ gold, system }: Pair, difference: Ranges): number {
  const leansBack =
    difference.goldFrom === difference.goldTo && !opensSentence(system, difference.systemFrom);
  return rangeHolding(gold.sentences.firstToken, difference.goldFrom - (leansBack ? 1 : 0));
}

/** For each gold sentence, the first system token that starts in it or later. */
export function firstSystemTokens(
  pair: Pair,
  positions: Positions,
  differences: readonly Ranges[],
): Int32Array {
  const { sentences } = pair.gold;
  const tokenCount = pair.system.tokens.count;
  const first = new Int32Array(sentences.count + 1).fill(tokenCount);
  first[0] = 0;
  let sentence = 0;
  let next = 0;
  for (let token = 0; token < tokenCount; token++) {
    while (next < differences.length && differences[next].systemTo <= token) next++;
    if (next < differences.length && differences[next].systemFrom <= token) {
      const host = hostOf(pair, differences[next]);
      while (sentence < host) first[++sentence] = token;
      token = differences[next].systemTo - 1;
    } else {
      const at = positions.system[token];
      while (positions.gold[sentences.firstToken[sentence + 1]] <= at) first[++sentence] = token;
    }
  }
  return first;
}

/** For each gold sentence, the first system sentence that starts in it or later. */
export function firstSystemSentences({ system }: Pair, firstSystemToken: Int32Array): Int32Array {
  let sentence = 0;
  return firstSystemToken.map((token) => {
    while (system.sentences.firstToken[sentence] < token) sentence++;
    return sentence;
  });
}
