import type { Evaluation } from '../evaluation.ts';
import { exampleOf } from '../playground/from-sentence.ts';
import { countFates } from './breakdowns/fates.ts';
import { featureConfusion, scoreFeatures } from './breakdowns/features.ts';
import { lemmaErrors } from './breakdowns/lemmas.ts';
import { scoreDocuments, scoreLengths, scoreSentences } from './breakdowns/sentence-groups.ts';
import { scoreGroups } from './breakdowns/word-groups.ts';
import { examplePage } from './examples.ts';
import { filterChoices } from './filter.ts';
import { mistakesByCause, surplusHistogram } from './patterns/summary.ts';
import { commonestRegions } from './region-patterns.ts';

/** Detail that is not in the report. The page asks for it by name when it is to be shown. */
export const QUESTIONS = {
  examplePage,
  exampleOf,
  filterChoices,
  commonestRegions,
  mistakesByCause,
  surplusHistogram,
  countFates,
  scoreSentences,
  scoreDocuments,
  scoreLengths,
  scoreGroups,
  scoreFeatures,
  featureConfusion,
  lemmaErrors,
};

export type Question = keyof typeof QUESTIONS;
export type Answer<Q extends Question> = ReturnType<(typeof QUESTIONS)[Q]>;
export type Arguments<Q extends Question> = (typeof QUESTIONS)[Q] extends (
  evaluation: Evaluation,
  ...rest: infer Rest
) => unknown
  ? Rest
  : never;

export type Ask = <Q extends Question>(question: Q, ...rest: Arguments<Q>) => Promise<Answer<Q>>;
