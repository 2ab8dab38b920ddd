import { CorpusBuilder } from '../../corpus/builder.ts';
import { type Corpus, fullTraits } from '../../corpus/corpus.ts';
import { plainToken } from '../../corpus/sentence.ts';
import { writtenText } from '../../corpus/text.ts';
import type { ReadCorpus } from '../../input/read.ts';
import { percent } from '../../primitives/numbers.ts';
import { type Notice, warning } from '../../problems/notice.ts';
import { ProblemLog } from '../../problems/problem-log.ts';
import { attempt } from '../../problems/refusal.ts';
import { evaluatePair, type Evaluation } from '../evaluation.ts';
import { ratio, sum } from '../metrics/scores.ts';
import type { ScoringOptions } from '../options.ts';
import { countSubwords, type Subwords } from './count.ts';
import { givenPieces } from './given-pieces.ts';
import type { Tokenizer } from './pieces.ts';
import { cutsOf, type Placed, placePieces } from './place.ts';

/** The share of pieces that may be unknown, and of characters that may be in no piece. */
const MOST_LOST = 0.01;

export const sentenceText = (gold: Corpus, s: number): string =>
  writtenText(gold, gold.sentences.firstToken[s], gold.sentences.firstToken[s + 1]);

/** Gold's text as tokens, cut wherever pieces part between two characters. */
function asTokens(gold: Corpus, sentences: readonly Placed[], sentenceEnds: boolean): Corpus {
  const builder = new CorpusBuilder(sum(sentences.map(({ pieces }) => pieces.length)));
  sentences.forEach((placed, s) => {
    const text = sentenceText(gold, s).replace(/\p{White_Space}/gu, '');
    const characters = /[\ud800-\udbff]/.test(text) ? [...text] : null;
    const starts = [0, ...cutsOf(placed).filter(Number.isInteger)];
    const tokens = starts.map((start, i) => {
      const form = characters?.slice(start, starts[i + 1]).join('') ?? text.slice(start, starts[i + 1]);
      return plainToken({ form, line: s + 1 });
    });
    builder.add({ tokens });
  });
  return builder.finish({ ...fullTraits(), multiwordTokens: false, sentenceEnds });
}

function lossNotices(gold: Corpus, { counts, dropped }: Subwords): Notice[] {
  const log = new ProblemLog('system');
  const lose = (kind: string, share: number, what: string, excerpt = ''): void => {
    const message = `${percent(share)}% of ${what}. Lost text takes few pieces, so the result is not comparable and takes no rank.`;
    const remedy =
      'For this text, choose a tokenizer that covers its script, or one that falls back on bytes.';
    if (share > MOST_LOST) log.add(warning('loses-text', kind, message, remedy), 1, excerpt);
  };
  const first = counts.unknown.findIndex((count) => count > 0);
  const excerpt = first < 0 ? '' : writtenText(gold, first, Math.min(first + 8, gold.tokens.count));
  lose('unknown-pieces', ratio(sum(counts.unknown), sum(counts.pieces)), 'the pieces are unknown', excerpt);
  lose('dropped-text', Math.min(1, ratio(dropped, sum(counts.characters))), 'the characters are in no piece');
  return log.notices;
}

/** Pieces are counted on the whole of gold, and so their cuts are too. */
const onAllOfGold = (options: ScoringOptions): ScoringOptions => ({ ...options, coveredOnly: false });

function withSubwords(evaluation: Evaluation, gold: Corpus, subwords: Subwords): Evaluation {
  return { ...evaluation, subwords, notices: [...evaluation.notices, ...lossNotices(gold, subwords)] };
}

/** Scores the cuts as tokens too. Those are of our own making, so nothing is said of them. */
function evaluateCuts(
  gold: ReadCorpus,
  system: Omit<ReadCorpus, 'corpus'>,
  subwords: Subwords,
  options: ScoringOptions,
  sentenceEnds: boolean,
): Evaluation {
  const corpus = asTokens(gold.corpus, subwords.sentences, sentenceEnds);
  const evaluation = evaluatePair(gold, { ...system, corpus }, onAllOfGold(options));
  const notices = [
    ...gold.notices,
    ...evaluation.notices.filter(({ code }) => code === 'no-text'),
    ...system.notices,
  ];
  return withSubwords({ ...evaluation, notices }, gold.corpus, subwords);
}

/** Runs a tokenizer on each of gold's sentences. */
export function evaluateTokenizer(
  gold: ReadCorpus,
  tokenizer: Tokenizer,
  options: ScoringOptions,
): Evaluation {
  const placed = Array.from({ length: gold.corpus.sentences.count }, (_, s) => {
    const text = sentenceText(gold.corpus, s);
    return placePieces(text, tokenizer.encode(text));
  });
  const system = { format: tokenizer.format, notices: [] };
  return evaluateCuts(gold, system, countSubwords(gold.corpus, placed), options, false);
}

/** Scores an output. If its tokens are subword pieces, they are measured as a tokenizer's are. */
export function evaluateOutput(gold: ReadCorpus, system: ReadCorpus, options: ScoringOptions): Evaluation {
  const placed = givenPieces(gold.corpus, system.corpus);
  if (!placed) return evaluatePair(gold, system, options);
  const subwords = countSubwords(gold.corpus, placed);
  const asGiven = attempt(() => evaluatePair(gold, system, onAllOfGold(options)));
  const isSameText = ({ gold: { tokens }, notices }: Evaluation): boolean =>
    tokens === gold.corpus.tokens && !notices.some(({ code }) => code === 'text-differs');
  if (asGiven.ok && isSameText(asGiven.value)) return withSubwords(asGiven.value, gold.corpus, subwords);
  const { traits, sentences } = system.corpus;
  return evaluateCuts(
    gold,
    system,
    subwords,
    options,
    traits.sentenceEnds && sentences.count === placed.length,
  );
}
