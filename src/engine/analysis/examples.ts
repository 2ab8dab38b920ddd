import type { Evaluation } from '../scoring/evaluation.ts';
import type { WordMarks } from '../scoring/metrics/word-marks.ts';
import { sortSentences, type SentenceOrder } from './breakdowns/sentence-groups.ts';
import { filterHits, type Filter } from './filter.ts';
import { findHits } from './find.ts';
import type { Hits } from './hits.ts';
import type { Selection } from './selection.ts';
import { describeSentence, type SentenceDetail } from './sentence-detail.ts';
import { comparedLayers, type ComparedLayer } from './word-errors.ts';

const PAGE_SIZE = 10;

export interface ExampleRequest {
  selection: Selection;
  filter?: Filter;
  order?: SentenceOrder;
  /** From 0. */
  page: number;
}

export interface ExamplePage {
  hits: number;
  sentences: number;
  /** The page that was served, which is the last if the request went beyond it. */
  page: number;
  pages: number;
  layers: ComparedLayer[];
  examples: SentenceDetail[];
}

interface Search {
  key: string;
  /** What else the hits depend on: the training file and the other systems. */
  sources: unknown[];
  hits: Hits;
  /** The sentences that have hits, in the order shown. */
  sentences: number[];
  layers: ComparedLayer[];
}

/** Turning a page must not search a million words again. */
const lastSearches = new WeakMap<WordMarks, Search>();

export function searchExamples(
  evaluation: Evaluation,
  { selection, filter = {}, order = 'text' }: Omit<ExampleRequest, 'page'>,
): Search {
  const key = JSON.stringify([selection, filter, order]);
  const sources = [evaluation.training, ...(evaluation.others ?? []).map(({ marks }) => marks)];
  const last = lastSearches.get(evaluation.marks);
  if (
    last?.key === key &&
    last.sources.length === sources.length &&
    last.sources.every((each, i) => each === sources[i])
  )
    return last;

  const hits = filterHits(evaluation, findHits(evaluation, selection), filter);
  const hasHit = new Uint8Array(evaluation.gold.sentences.count);
  for (let hit = 0; hit < hits.count; hit++) hasHit[hits.sentence(hit)] = 1;
  const sentences = sortSentences(
    evaluation,
    [...hasHit.keys()].filter((sentence) => hasHit[sentence]),
    order,
  );
  const found = { key, sources, hits, sentences, layers: last?.layers ?? comparedLayers(evaluation) };
  lastSearches.set(evaluation.marks, found);
  return found;
}

export function examplePage(evaluation: Evaluation, request: ExampleRequest): ExamplePage {
  const { hits, sentences, layers } = searchExamples(evaluation, request);
  const pages = Math.max(1, Math.ceil(sentences.length / PAGE_SIZE));
  const page = Math.max(0, Math.min(pages - 1, request.page));
  const shown = hits.bySentence(sentences.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE));
  const examples = [...shown].map(([sentence, words]) =>
    describeSentence(evaluation, sentence, words, layers),
  );
  return { hits: hits.count, sentences: sentences.length, page, pages, layers, examples };
}
