import { valueCounts, valuesOf, type WordColumn } from '../corpus/corpus.ts';
import { baseRelation } from '../corpus/ud.ts';
import { recordOf } from '../primitives/group-by.ts';
import { ROLES } from '../problems/notice.ts';
import { UNALIGNED } from '../scoring/align/alignment.ts';
import type { Evaluation } from '../scoring/evaluation.ts';
import { forEachRow } from '../scoring/metrics/tag-rows.ts';
import type { WordMarks } from '../scoring/metrics/word-marks.ts';
import { sortSentences, type SentenceOrder } from './breakdowns/sentence-groups.ts';
import { findHits } from './find.ts';
import {
  Hits,
  isWholeSentence,
  comparedLayers,
  type ComparedLayer,
  MARK_OF_LAYER,
  type RowTest,
} from './hits.ts';
import type { Selection } from './selection.ts';
import { describeSentence, type SentenceDetail } from './sentence-detail.ts';

/** A word must meet every condition that is given, each in either file. Letter case is ignored. */
export interface Filter {
  error?: ComparedLayer | 'unaligned';
  /** UPOS, XPOS or the type of a span. */
  tag?: string;
  /** With or without its subtype. */
  relation?: string;
  /** A name, or `Name=Value`. */
  feature?: string;
  /** A form or a lemma. */
  word?: string;
}

function columnTest(
  evaluation: Evaluation,
  columns: (WordColumn | 'spans')[],
  wanted: string,
  spellings: (value: string) => string[] = (value) => [value],
): RowTest {
  const folded = wanted.trim().toLowerCase();
  const [gold, system] = ROLES.map((role) => {
    const sides = columns.map((name) => {
      const { ids } = evaluation[role].words[name];
      const values = valuesOf(evaluation[role].words[name]);
      return { ids, passes: values.map((value) => spellings(value.toLowerCase()).includes(folded)) };
    });
    return (word: number): boolean =>
      word !== UNALIGNED && sides.some(({ ids, passes }) => passes[ids[word]]);
  });
  return (g, s) => gold(g) || system(s);
}

const tagSpellings = (tag: string): string[] => [tag, tag.replace(/^[bimeslu]-/, '')];
const relationSpellings = (deprel: string): string[] => [deprel, baseRelation(deprel)];
const featureSpellings = (feats: string): string[] =>
  feats.split('|').flatMap((feature) => [feature, feature.split('=')[0]]);

function testsOf(evaluation: Evaluation, { error, tag, relation, feature, word }: Filter): RowTest[] {
  const tests: RowTest[] = [];
  const marks = evaluation.marks.gold;
  if (error === 'unaligned') tests.push((g, s) => g === UNALIGNED || s === UNALIGNED);
  else if (error)
    tests.push((g, s) => g !== UNALIGNED && s !== UNALIGNED && !(marks[g] & MARK_OF_LAYER[error]));
  if (tag) tests.push(columnTest(evaluation, ['upos', 'xpos', 'spans'], tag, tagSpellings));
  if (relation) tests.push(columnTest(evaluation, ['deprel'], relation, relationSpellings));
  if (feature) tests.push(columnTest(evaluation, ['feats'], feature, featureSpellings));
  if (word) tests.push(columnTest(evaluation, ['form', 'lemma'], word));
  return tests;
}

/** Keeps the hits that hold a passing word. A hit that is a whole sentence gives way to its passing words. */
function filterHits(evaluation: Evaluation, hits: Hits, filter: Filter): Hits {
  const tests = testsOf(evaluation, filter);
  if (tests.length === 0) return hits;
  const isWhole = new Uint8Array(evaluation.gold.sentences.count);
  for (let hit = 0; hit < hits.count; hit++)
    if (isWholeSentence(hits.words(hit))) isWhole[hits.sentence(hit)] = 1;
  const kept = new Hits();
  const passes = recordOf(ROLES, (role) => new Uint8Array(evaluation[role].words.count));
  forEachRow(evaluation, (sentence, g, s) => {
    if (!tests.every((test) => test(g, s))) return;
    if (g !== UNALIGNED) passes.gold[g] = 1;
    if (s !== UNALIGNED) passes.system[s] = 1;
    if (isWhole[sentence]) kept.addRow(sentence, g, s);
  });
  for (let hit = 0; hit < hits.count; hit++) {
    const words = hits.words(hit);
    if (ROLES.some((role) => passes[role].subarray(words[`${role}From`], words[`${role}To`]).includes(1)))
      kept.addWords(hits.sentence(hit), words);
  }
  return kept;
}

export interface FilterChoices extends Record<'tag' | 'relation' | 'feature', string[]> {
  layers: ComparedLayer[];
}

/** What to suggest in the filter's fields. */
export function filterChoices(evaluation: Evaluation): FilterChoices {
  const used = (name: WordColumn, spellings: (value: string) => string[]): string[] => {
    const column = evaluation.gold.words[name];
    const counts = valueCounts(column);
    const values = valuesOf(column).filter((_, id) => id > 0 && counts[id] > 0);
    return [...new Set(values.flatMap(spellings))].sort().slice(0, 300);
  };
  return {
    layers: comparedLayers(evaluation),
    tag: [...new Set([...used('upos', (tag) => [tag]), ...used('xpos', (tag) => [tag])])],
    relation: used('deprel', relationSpellings),
    feature: used('feats', featureSpellings),
  };
}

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
  const isSame = (own: unknown[]): boolean =>
    own.length === sources.length && own.every((each, i) => each === sources[i]);
  if (last?.key === key && isSame(last.sources)) return last;

  const hits = filterHits(evaluation, findHits(evaluation, selection), filter);
  const sentences = sortSentences(evaluation, hits.sentences(), order);
  const found = { key, sources, hits, sentences };
  lastSearches.set(evaluation.marks, found);
  return found;
}

export function examplePage(evaluation: Evaluation, request: ExampleRequest): ExamplePage {
  const { hits, sentences } = searchExamples(evaluation, request);
  const pages = Math.max(1, Math.ceil(sentences.length / PAGE_SIZE));
  const page = Math.max(0, Math.min(pages - 1, request.page));
  const shown = hits.bySentence(sentences.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE));
  const examples = [...shown].map(([sentence, words]) => describeSentence(evaluation, sentence, words));
  const layers = comparedLayers(evaluation);
  return { hits: hits.count, sentences: sentences.length, page, pages, layers, examples };
}
