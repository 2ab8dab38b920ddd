import { rangeHolding } from '../corpus/corpus.ts';
import { brokenTrees } from '../corpus/trees.ts';
import { sentenceStarts, UNALIGNED, wordRanges } from '../scoring/align/alignment.ts';
import type { Evaluation } from '../scoring/evaluation.ts';
import { MARK } from '../scoring/metrics/marks.ts';
import { METRIC_DEFINITIONS } from '../scoring/metrics/metric-definitions.ts';
import { punctuationForms } from '../scoring/metrics/sentence-counts.ts';
import { forEachRow, labelsOf, type LabelLayer } from '../scoring/metrics/tag-rows.ts';
import { Segments, verdictOf } from '../scoring/metrics/tokenization.ts';
import { findSharedOutcome } from './across-systems.ts';
import { findDisputed } from './annotation/agreement.ts';
import { findSuspects } from './annotation/suspects.ts';
import { groupsOf } from './breakdowns/groupings.ts';
import { isWithin } from './breakdowns/sentence-groups.ts';
import { lemmaErrorAt, WORD_OUTCOMES, wordOutcomesOf } from './breakdowns/word-outcomes.ts';
import { findSpans } from './find-spans.ts';
import { Hits, wordsOnSide, hasMarks, wrongRowTest, type RowTest } from './hits.ts';
import { findMetricItems } from './metric-items.ts';
import { forEachNgram } from './ngrams.ts';
import { segmentationErrors, surplusBin } from './patterns/segmentation-errors.ts';
import { sentenceOfTokens, patternKey } from './pieces.ts';
import type { Selection, SelectionOf } from './selection.ts';
import { findSubwords } from './subword-groups.ts';

type Finder<Kind extends Selection['kind']> = (
  evaluation: Evaluation,
  selection: SelectionOf<Kind>,
  hits: Hits,
) => void;

type Label = string | null;

/** Adds each row whose two labels are wanted. The label of a word with no partner is null. */
function findRows(
  evaluation: Evaluation,
  { layer, alignedOnly }: { layer: LabelLayer; alignedOnly?: boolean },
  hits: Hits,
  wanted: (gold: Label, system: Label) => boolean,
): void {
  const { gold, system, names } = labelsOf(evaluation, layer);
  forEachRow(evaluation, (sentence, g, s) => {
    if (alignedOnly && (g === UNALIGNED || s === UNALIGNED)) return;
    if (wanted(g === UNALIGNED ? null : names[gold.at(g)], s === UNALIGNED ? null : names[system.at(s)]))
      hits.addRow(sentence, g, s);
  });
}

function findWords(evaluation: Evaluation, hits: Hits, wanted: RowTest): void {
  forEachRow(evaluation, (sentence, g, s) => wanted(g, s) && hits.addRow(sentence, g, s));
}

function findSentences({ gold }: Evaluation, hits: Hits, wanted: (sentence: number) => boolean): void {
  for (let sentence = 0; sentence < gold.sentences.count; sentence++)
    if (wanted(sentence)) hits.addWords(sentence);
}

const FINDERS: { [Kind in Selection['kind']]: Finder<Kind> } = {
  metric: findMetricItems,
  spans: findSpans,
  subwords: findSubwords,
  shared: findSharedOutcome,
  suspect: findSuspects,
  disputed: findDisputed,

  all: (evaluation, _, hits) => findSentences(evaluation, hits, () => true),

  errors: (evaluation, _, hits) => findWords(evaluation, hits, wrongRowTest(evaluation)),

  broken(evaluation, { role, fault }, hits) {
    const first = sentenceStarts(evaluation, 'words')[role];
    for (const [{ kind }, , word] of brokenTrees(evaluation[role], evaluation.options.multipleRootsOkay))
      if (kind === fault) hits.addWords(rangeHolding(first, word), wordsOnSide(role, word, word + 1));
  },

  cell: (evaluation, cell, hits) =>
    findRows(evaluation, cell, hits, (gold, system) => gold === cell.gold && system === cell.system),

  tag: (evaluation, { tag, items, ...rows }, hits) =>
    findRows(evaluation, rows, hits, (gold, system) => {
      if (items === 'tn') return gold !== tag && system !== tag;
      if (items === 'fp') return system === tag && gold !== tag;
      return gold === tag && (items === 'gold' || (system === tag) === (items === 'tp'));
    }),

  mistagged: (evaluation, rows, hits) => findRows(evaluation, rows, hits, (gold, system) => gold !== system),

  feature: (evaluation, { name, items }, hits) =>
    findRows(evaluation, { layer: `feats:${name}` }, hits, (gold, system) => {
      const hasFeature = ((items === 'spurious' ? system : gold) ?? '_') !== '_';
      return hasFeature && (items === 'gold' || gold !== system);
    }),

  flawless(evaluation, { layer }, hits) {
    const flawed = new Set(findHits(evaluation, { kind: 'mistagged', layer }).sentences());
    findSentences(evaluation, hits, (sentence) => !flawed.has(sentence));
  },

  region(evaluation, { region: kind, pattern }, hits) {
    for (const region of evaluation.alignment.regions)
      if (region.kind === kind && (pattern === undefined || patternKey(evaluation, region) === pattern))
        hits.addWords(sentenceOfTokens(evaluation, region), wordRanges(evaluation, region));
  },

  verdict(evaluation, { level, verdict }, hits) {
    const segments = new Segments(evaluation, level);
    findSentences(evaluation, hits, (sentence) =>
      verdict === 'exact' || verdict === 'inexact'
        ? segments.isExact(sentence) === (verdict === 'exact')
        : verdictOf(segments.surplus(sentence)) === verdict,
    );
  },

  surplus(evaluation, { level, surplus }, hits) {
    const segments = new Segments(evaluation, level);
    findSentences(evaluation, hits, (sentence) => surplusBin(segments.surplus(sentence)) === surplus);
  },

  mistake(evaluation, { unit, cause, type }, hits) {
    for (const error of segmentationErrors(evaluation, unit))
      if (error.cause === cause && error.type === (type ?? error.type))
        hits.addWords(error.sentence, error.words);
  },

  ngrams(evaluation, { level, n, items }, hits) {
    const wordAt = (index: number): number =>
      level === 'words' ? index : evaluation.system.tokens.firstWord[index];
    forEachNgram(evaluation, level, n, (sentence, first, outcome) => {
      if (items === 'all' || (outcome === 'matched') === (items === 'matched'))
        hits.addWords(sentence, wordsOnSide('system', wordAt(first), wordAt(first + n)));
    });
  },

  fate(evaluation, { metric, fate: outcome }, hits) {
    const outcomes = wordOutcomesOf(evaluation, metric);
    findWords(evaluation, hits, (g) => WORD_OUTCOMES[outcomes[g]] === outcome);
  },

  group(evaluation, { by, group, metric, items }, hits) {
    const { names, of } = groupsOf(evaluation, by);
    const role = items === 'system' || items === 'spurious' ? 'system' : 'gold';
    findWords(evaluation, hits, (g, s) => {
      const word = role === 'system' ? s : g;
      if (word === UNALIGNED || names[of(role, word)] !== group) return false;
      return items === role || !hasMarks(evaluation.marks.gold, g, METRIC_DEFINITIONS[metric].marks);
    });
  },

  lemma: (evaluation, wanted, hits) =>
    findWords(evaluation, hits, (g, s) => {
      const error = lemmaErrorAt(evaluation, g, s);
      return error?.gold === wanted.gold && error.system === wanted.system;
    }),

  mislabelled: (evaluation, _, hits) =>
    findWords(
      evaluation,
      hits,
      (g) => (evaluation.marks.gold[g] & METRIC_DEFINITIONS.LAS.marks) === MARK.head,
    ),

  unpunctuated(evaluation, { metric, items }, hits) {
    const { ids, values } = evaluation.gold.words.form;
    const [isPunctuation, needed] = [punctuationForms(values), METRIC_DEFINITIONS[metric].marks];
    findWords(evaluation, hits, (g) => {
      if (g === UNALIGNED || isPunctuation[ids[g]]) return false;
      return items === 'gold' || hasMarks(evaluation.marks.gold, g, needed) === (items === 'correct');
    });
  },
};

/** As many hits as the number that the selection stands for. */
export function findHits(evaluation: Evaluation, selection: Selection): Hits {
  const scope = 'scope' in selection && selection.scope;
  const hits = new Hits(scope ? (sentence) => isWithin(evaluation, scope, sentence) : undefined);
  (FINDERS[selection.kind] as Finder<Selection['kind']>)(evaluation, selection, hits);
  return hits;
}
