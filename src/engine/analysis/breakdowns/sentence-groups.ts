import { sentenceId } from '../../corpus/corpus.ts';
import { sentenceExcerpt } from '../../corpus/text.ts';
import { recordOf } from '../../primitives/group-by.ts';
import type { Evaluation } from '../../scoring/evaluation.ts';
import { sentenceBleu } from '../../scoring/metrics/bleu.ts';
import { metricStatuses, type Status } from '../../scoring/metrics/item-metrics.ts';
import { scoresOf, type Counts } from '../../scoring/metrics/scores.ts';
import { countConfusions, forEachRow, labelsOf } from '../../scoring/metrics/tag-rows.ts';
import { scoreTags, type TagAverages } from '../../scoring/metrics/tag-scores.ts';
import { Segments } from '../../scoring/metrics/tokenization.ts';
import { wrongRowTest } from '../hits.ts';
import { documentsOf, LENGTH_EDGES, rangeNames } from './groupings.ts';

export const SCOPE_METRICS = ['Tokens', 'UPOS', 'XPOS', 'Lemmas', 'UAS', 'LAS', 'Spans'] as const;
export type ScopeMetric = (typeof SCOPE_METRICS)[number];

/** Gold sentences, by their index or by their length in words. `to` is not included. */
export interface Scope {
  by: 'index' | 'length';
  from: number;
  to: number;
}

export function isWithin({ gold }: Evaluation, { by, from, to }: Scope, sentence: number): boolean {
  const { firstWord } = gold.sentences;
  const value = by === 'index' ? sentence : firstWord[sentence + 1] - firstWord[sentence];
  return value >= from && value < to;
}

export interface ScopeScores {
  name: string;
  scope: Scope;
  sentences: number;
  words: number;
  metrics: Record<ScopeMetric, Counts & { f1: number }>;
}

function scoreScope(evaluation: Evaluation, name: string, scope: Scope): ScopeScores {
  const [first, last] = scope.by === 'index' ? [scope.from, scope.to] : [0, evaluation.gold.sentences.count];
  const members: number[] = [];
  for (let sentence = first; sentence < last; sentence++)
    if (isWithin(evaluation, scope, sentence)) members.push(sentence);
  const total = (counts: Int32Array): number => members.reduce((sum, sentence) => sum + counts[sentence], 0);
  const metrics = recordOf(SCOPE_METRICS, (metric) => {
    const { correct, gold, system } = evaluation.counts[metric];
    const counts = { correct: total(correct), gold: total(gold), system: total(system), aligned: null };
    return { ...counts, f1: scoresOf(counts).f1 };
  });
  return { name, scope, sentences: members.length, words: total(evaluation.counts.Words.gold), metrics };
}

/** Sentences that follow each other. Its tag averages are over UPOS, or over XPOS where that alone is scored. */
export interface PassageScores extends ScopeScores {
  tags: Pick<TagAverages, 'accuracy' | 'macroF1' | 'macroAccuracy'>;
}

export function tagMetricOf(statusOf: (metric: 'UPOS' | 'XPOS') => Status): 'UPOS' | 'XPOS' | undefined {
  return (['UPOS', 'XPOS'] as const).find((metric) => statusOf(metric) === 'scored');
}

function passageScorer(evaluation: Evaluation): (name: string, from: number, to: number) => PassageScores {
  const statuses = metricStatuses(evaluation);
  const labels = labelsOf(evaluation, tagMetricOf((metric) => statuses[metric]) === 'XPOS' ? 'xpos' : 'upos');
  return (name, from, to) => {
    const { accuracy, macroF1, macroAccuracy } = scoreTags(
      countConfusions(evaluation, labels, { from, to }).confusion,
    );
    return {
      ...scoreScope(evaluation, name, { by: 'index', from, to }),
      tags: { accuracy, macroF1, macroAccuracy },
    };
  };
}

export function scoreDocuments(evaluation: Evaluation): PassageScores[] {
  const score = passageScorer(evaluation);
  return documentsOf(evaluation.gold).map(({ sentence, name }, i, all) =>
    score(name, sentence, all[i + 1]?.sentence ?? evaluation.gold.sentences.count),
  );
}

export function scoreLengths(evaluation: Evaluation): ScopeScores[] {
  const edges = [...LENGTH_EDGES, 2 ** 31];
  return rangeNames(LENGTH_EDGES)
    .map((name, i) => scoreScope(evaluation, name, { by: 'length', from: edges[i], to: edges[i + 1] }))
    .filter(({ sentences }) => sentences > 0);
}

export type SentenceOrder = 'text' | 'errors' | 'rate' | 'bleu' | 'short';

function bleuAt(segments: Segments, sentence: number): number {
  return segments.isExact(sentence)
    ? 1
    : sentenceBleu(segments.items('gold', sentence), segments.items('system', sentence));
}

/** Sorts sentences, worst or shortest first. Ties stay in text order. */
export function sortSentences(evaluation: Evaluation, sentences: number[], order: SentenceOrder): number[] {
  if (order === 'text') return sentences;
  const lengths = evaluation.counts.Words.gold;
  const [wrong, isWrong] = [new Int32Array(lengths.length), wrongRowTest(evaluation)];
  forEachRow(evaluation, (sentence, gold) => (wrong[sentence] += +(gold >= 0 && isWrong(gold))));
  const segments = new Segments(evaluation, 'tokens');
  const keyOf = {
    errors: (s: number) => -wrong[s],
    rate: (s: number) => -wrong[s] / lengths[s],
    bleu: (s: number) => bleuAt(segments, s),
    short: (s: number) => lengths[s],
  }[order];
  const keys = new Float64Array(lengths.length);
  for (const sentence of sentences) keys[sentence] = keyOf(sentence);
  return sentences.toSorted((a, b) => keys[a] - keys[b]);
}

export interface SentenceScores extends PassageScores {
  text: string;
  bleu: number;
}

const SENTENCES_PER_PAGE = 20;

export function scoreSentences(
  evaluation: Evaluation,
  order: SentenceOrder,
  wanted: number,
  perPage = SENTENCES_PER_PAGE,
): { rows: SentenceScores[]; page: number; pages: number } {
  const { sentences } = evaluation.gold;
  const pages = Math.ceil(sentences.count / perPage);
  const page = Math.max(0, Math.min(pages - 1, wanted));
  const segments = new Segments(evaluation, 'tokens');
  const score = passageScorer(evaluation);
  const rows = sortSentences(evaluation, [...evaluation.counts.Words.gold.keys()], order)
    .slice(page * perPage, (page + 1) * perPage)
    .map((s) => ({
      ...score(sentenceId(evaluation.gold, s), s, s + 1),
      text: sentenceExcerpt(evaluation.gold, s),
      bleu: bleuAt(segments, s),
    }));
  return { rows, page, pages };
}
