import { headToHead, sharedOutcomes } from '../../engine/analysis/across-systems.ts';
import { agreementMatrix } from '../../engine/analysis/annotation/agreement.ts';
import { auditGold, suspectPatterns } from '../../engine/analysis/annotation/suspects.ts';
import { featureConfusion, scoreFeatures } from '../../engine/analysis/breakdowns/features.ts';
import {
  scoreDocuments,
  scoreLengths,
  scoreSentences,
} from '../../engine/analysis/breakdowns/sentence-groups.ts';
import { compareGroups, scoreGroups } from '../../engine/analysis/breakdowns/word-groups.ts';
import { lemmaErrors, countWordOutcomes } from '../../engine/analysis/breakdowns/word-outcomes.ts';
import { examplePage, filterChoices } from '../../engine/analysis/examples.ts';
import { mistakesByCause, surplusHistogram } from '../../engine/analysis/patterns/segmentation-errors.ts';
import { commonestRegions } from '../../engine/analysis/pieces.ts';
import { subwordGroups } from '../../engine/analysis/subword-groups.ts';
import { examplesConllu, examplesCsv } from '../../engine/export/example-lists.ts';
import { exampleOf } from '../../engine/playground/score.ts';
import type { Evaluation } from '../../engine/scoring/evaluation.ts';
import type { FileWithBlob, ScoringJob } from '../files.ts';
import { sharedTextIn } from './agreement.ts';
import { scoredEvaluation } from './corpora.ts';

/** Detail that is not in the report. The page asks for it by name when it is to be shown. */
export const QUERIES = {
  examplePage,
  exampleOf,
  filterChoices,
  commonestRegions,
  mistakesByCause,
  surplusHistogram,
  countWordOutcomes,
  scoreSentences,
  scoreDocuments,
  scoreLengths,
  scoreGroups,
  scoreFeatures,
  featureConfusion,
  lemmaErrors,
  headToHead,
  compareGroups,
  sharedOutcomes,
  auditGold,
  suspectPatterns,
  agreementMatrix,
  examplesCsv,
  examplesConllu,
  subwordGroups,
};

export type QueryName = keyof typeof QUERIES;
export type QueryResult<Q extends QueryName> = ReturnType<(typeof QUERIES)[Q]>;
export type QueryArguments<Q extends QueryName> = (typeof QUERIES)[Q] extends (
  evaluation: Evaluation,
  ...rest: infer Rest
) => unknown
  ? Rest
  : never;

export type Ask = <Q extends QueryName>(name: Q, ...rest: QueryArguments<Q>) => Promise<QueryResult<Q>>;

/** About a system and its gold, or about what several annotations share. */
export async function query(
  subject: ScoringJob | FileWithBlob[],
  name: QueryName,
  rest: unknown[],
): Promise<unknown> {
  const answer = QUERIES[name] as (evaluation: Evaluation, ...rest: unknown[]) => unknown;
  return answer(
    Array.isArray(subject) ? (await sharedTextIn(subject)).evaluation : await scoredEvaluation(subject),
    ...rest,
  );
}
