import { wordRanges } from '../../scoring/align/alignment.ts';
import type { Evaluation } from '../../scoring/evaluation.ts';
import { Segments } from '../../scoring/metrics/segments.ts';
import { verdictOf } from '../../scoring/metrics/tokenization.ts';
import type { Hits } from '../hits.ts';
import { forEachNgram } from '../ngrams.ts';
import { forEachSegmentationError } from '../patterns/segmentation-errors.ts';
import { surplusBin } from '../patterns/summary.ts';
import { sentenceOfTokens } from '../pieces.ts';
import { patternKey } from '../region-patterns.ts';
import type { SelectionOf } from '../selection.ts';

export function findRegions(
  evaluation: Evaluation,
  { region: kind, pattern }: SelectionOf<'region'>,
  hits: Hits,
): void {
  for (const region of evaluation.alignment.regions) {
    if (region.kind !== kind || (pattern !== undefined && patternKey(evaluation, region) !== pattern))
      continue;
    hits.addWords(sentenceOfTokens(evaluation, region), wordRanges(evaluation, region));
  }
}

export function findVerdicts(
  evaluation: Evaluation,
  { level, verdict }: SelectionOf<'verdict'>,
  hits: Hits,
): void {
  const segments = new Segments(evaluation, level);
  for (let sentence = 0; sentence < segments.count; sentence++) {
    const wanted =
      verdict === 'exact' || verdict === 'inexact'
        ? segments.isExact(sentence) === (verdict === 'exact')
        : verdictOf(segments.surplus(sentence)) === verdict;
    if (wanted) hits.addSentence(sentence);
  }
}

export function findSurplus(
  evaluation: Evaluation,
  { level, surplus }: SelectionOf<'surplus'>,
  hits: Hits,
): void {
  const segments = new Segments(evaluation, level);
  for (let sentence = 0; sentence < segments.count; sentence++)
    if (surplusBin(segments.surplus(sentence)) === surplus) hits.addSentence(sentence);
}

export function findSegmentationErrors(
  evaluation: Evaluation,
  { unit, cause, type }: SelectionOf<'mistake'>,
  hits: Hits,
): void {
  forEachSegmentationError(evaluation, unit, (mistake) => {
    if (mistake.cause === cause && mistake.type === (type ?? mistake.type))
      hits.addWords(mistake.sentence, mistake.words);
  });
}

export function findNgrams(
  evaluation: Evaluation,
  { level, n, items }: SelectionOf<'ngrams'>,
  hits: Hits,
): void {
  const wordAt = (index: number): number =>
    level === 'words' ? index : evaluation.system.tokens.firstWord[index];
  forEachNgram(evaluation, level, n, (sentence, first, outcome) => {
    if (items !== 'all' && (outcome === 'matched') !== (items === 'matched')) return;
    hits.addWords(sentence, {
      goldFrom: 0,
      goldTo: 0,
      systemFrom: wordAt(first),
      systemTo: wordAt(first + n),
    });
  });
}
