import { describeSentence, type SentenceDetail } from '../analysis/sentence-detail.ts';
import { comparedLayers, type ComparedLayer } from '../analysis/word-errors.ts';
import type { Evaluation } from '../scoring/evaluation.ts';
import { wordsOfItem } from './gold-items.ts';
import { winnerOf, type PairedOutcomes, type Side } from './head-to-head.ts';

/** Each sentence is drawn twice, so a page holds few. */
const PAGE_SIZE = 5;

export interface DisagreementRequest {
  /** The system that alone is right. */
  winner: Side;
  /** Only the items with this gold tag. */
  tag: string | null;
  /** From 0. */
  page: number;
}

export interface DisagreementPage {
  hits: number;
  sentences: number;
  /** The page that was served, which is the last if the request went beyond it. */
  page: number;
  pages: number;
  layers: Record<Side, ComparedLayer[]>;
  examples: Record<Side, SentenceDetail>[];
}

/** As many hits as the same figure of `headToHead` counts. */
export function disagreementPage(
  pair: Record<Side, Evaluation>,
  outcomes: PairedOutcomes,
  { winner, tag, page: wanted }: DisagreementRequest,
): DisagreementPage {
  const { first } = outcomes.items.a;
  const hitsIn = (sentence: number): number[] => {
    const found: number[] = [];
    for (let item = first[sentence]; item < first[sentence + 1]; item++)
      if (winnerOf(outcomes, item) === winner && (tag === null || outcomes.tagOf(item) === tag))
        found.push(item);
    return found;
  };
  const sentences: number[] = [];
  let hits = 0;
  for (let sentence = 0; sentence < first.length - 1; sentence++) {
    const { length } = hitsIn(sentence);
    if (length > 0) sentences.push(sentence);
    hits += length;
  }

  const pages = Math.max(1, Math.ceil(sentences.length / PAGE_SIZE));
  const page = Math.max(0, Math.min(pages - 1, wanted));
  const layers = { a: comparedLayers(pair.a), b: comparedLayers(pair.b) };
  const describe = (side: Side, sentence: number): SentenceDetail =>
    describeSentence(
      pair[side],
      sentence,
      hitsIn(sentence).map((item) => wordsOfItem(pair[side], outcomes.items[side], item)),
      layers[side],
    );
  const examples = sentences
    .slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE)
    .map((sentence) => ({ a: describe('a', sentence), b: describe('b', sentence) }));
  return { hits, sentences: sentences.length, page, pages, layers, examples };
}
