import type { Evaluation } from '../scoring/evaluation.ts';
import { findSharedOutcome } from './across-systems.ts';
import { findDisputed } from './annotation/agreement.ts';
import { findSuspects } from './annotation/suspects.ts';
import { isWithin } from './breakdowns/sentence-groups.ts';
import {
  findGroup,
  findLemmaError,
  findMislabelled,
  findUnpunctuated,
  findWordOutcome,
} from './finders/breakdowns.ts';
import { findBrokenTrees } from './finders/broken-trees.ts';
import { findMetricItems } from './finders/metric-items.ts';
import {
  findNgrams,
  findRegions,
  findSegmentationErrors,
  findSurplus,
  findVerdicts,
} from './finders/segmentation.ts';
import { findCell, findFeature, findFlawless, findMistagged, findTag } from './finders/tag-rows.ts';
import { Hits } from './hits.ts';
import type { Selection, SelectionOf } from './selection.ts';
import { forEachWrongRow } from './word-errors.ts';

type Finder<Kind extends Selection['kind']> = (
  evaluation: Evaluation,
  selection: SelectionOf<Kind>,
  hits: Hits,
) => void;

const FINDERS: { [Kind in Selection['kind']]: Finder<Kind> } = {
  all: ({ gold }, _, hits) => {
    for (let sentence = 0; sentence < gold.sentences.count; sentence++) hits.addSentence(sentence);
  },
  errors: (evaluation, _, hits) =>
    forEachWrongRow(evaluation, (sentence, g, s) => hits.addRow(sentence, g, s)),
  broken: findBrokenTrees,
  metric: findMetricItems,
  cell: findCell,
  tag: findTag,
  mistagged: findMistagged,
  region: findRegions,
  verdict: findVerdicts,
  ngrams: findNgrams,
  surplus: findSurplus,
  mistake: findSegmentationErrors,
  fate: findWordOutcome,
  group: findGroup,
  feature: findFeature,
  flawless: findFlawless,
  lemma: findLemmaError,
  mislabelled: findMislabelled,
  unpunctuated: findUnpunctuated,
  shared: findSharedOutcome,
  suspect: findSuspects,
  disputed: findDisputed,
};

/** As many hits as the number that the selection stands for. */
export function findHits(evaluation: Evaluation, selection: Selection): Hits {
  const scope = 'scope' in selection && selection.scope;
  const hits = new Hits(scope ? (sentence) => isWithin(evaluation, scope, sentence) : undefined);
  (FINDERS[selection.kind] as Finder<Selection['kind']>)(evaluation, selection, hits);
  return hits;
}
