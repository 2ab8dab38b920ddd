import { rangeHolding } from '../corpus/corpus.ts';
import { memoizeWeak } from '../primitives/memoize.ts';
import { UNALIGNED } from '../scoring/align/alignment.ts';
import { firstSystemSentences } from '../scoring/align/sentences.ts';
import type { Evaluation } from '../scoring/evaluation.ts';
import { countBySentence } from '../scoring/metrics/sentence-counts.ts';

/** Gold without sentence ends is resampled in blocks of this many words. */
export const BLOCK_WORDS = 20;

/** The same evaluation, with blocks in place of gold's sentences where it has no sentence ends. */
export const inUnits = memoizeWeak((evaluation: Evaluation): Evaluation => {
  const { gold, system, alignment, marks, edges } = evaluation;
  if (gold.traits.sentenceEnds) return evaluation;
  const starts = [0];
  for (let token = 0, end = BLOCK_WORDS; token < gold.tokens.count; token++)
    if (gold.tokens.firstWord[token] >= end) end = BLOCK_WORDS * starts.push(token);
  const count = starts.length;
  const firstToken = Int32Array.from([...starts, gold.tokens.count]);
  // The system's tokens in a region go to the block in which the region starts.
  let next = 0;
  const firstSystemToken = firstToken.map((token, block) => {
    if (block === count) return system.tokens.count;
    while (next < alignment.regions.length && alignment.regions[next].goldFrom < token) next++;
    const { goldTo = 0, systemTo = 0 } = alignment.regions[next - 1] ?? {};
    return systemTo + Math.max(0, token - goldTo);
  });
  const firstWord = firstToken.map((token) => gold.tokens.firstWord[token]);
  const blocks = {
    ...evaluation,
    spans: evaluation.spans.map((row) => ({ ...row, sentence: rangeHolding(firstWord, row.from) })),
    gold: { ...gold, sentences: { ...gold.sentences, count, firstToken, firstWord } },
    alignment: {
      ...alignment,
      systemSentenceOf: new Int32Array(count).fill(UNALIGNED),
      firstSystemToken,
      firstSystemWord: firstSystemToken.map((token) => system.tokens.firstWord[token]),
      firstSystemSentence: firstSystemSentences(evaluation, firstSystemToken),
    },
  };
  return { ...blocks, counts: countBySentence(blocks, marks, edges, blocks.spans) };
});
