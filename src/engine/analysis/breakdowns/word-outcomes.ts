import { valueAt } from '../../corpus/corpus.ts';
import { recordOf, largestGroups } from '../../primitives/group-by.ts';
import type { Role } from '../../problems/notice.ts';
import { wordRanges } from '../../scoring/align/alignment.ts';
import type { Evaluation } from '../../scoring/evaluation.ts';
import { MARK } from '../../scoring/metrics/marks.ts';
import { METRIC_DEFINITIONS } from '../../scoring/metrics/metric-definitions.ts';
import { forEachRow } from '../../scoring/metrics/tag-rows.ts';

/** What became of a gold word. `multiword`: its token matched, but was divided into other words. */
export const WORD_OUTCOME_NAMES = {
  correct: 'Tagged correctly',
  mistagged: 'Aligned, mistagged',
  split: 'Lost to a split',
  merge: 'Lost to a merge',
  crossing: 'Lost to a crossing',
  changed: 'Lost to changed text',
  multiword: 'Lost inside a token',
};
export type WordOutcome = keyof typeof WORD_OUTCOME_NAMES;
export const WORD_OUTCOMES = Object.keys(WORD_OUTCOME_NAMES) as WordOutcome[];
export type TagMetric = 'UPOS' | 'XPOS';

/** For each gold word, an index into `WORD_OUTCOMES`. */
export function wordOutcomesOf(evaluation: Evaluation, metric: TagMetric): Uint8Array {
  const marks = evaluation.marks.gold;
  const outcomes = new Uint8Array(marks.length).fill(WORD_OUTCOMES.indexOf('multiword'));
  for (const region of evaluation.alignment.regions) {
    const { goldFrom, goldTo } = wordRanges(evaluation, region);
    outcomes.fill(WORD_OUTCOMES.indexOf(region.kind), goldFrom, goldTo);
  }
  const [correct, mistagged] = [WORD_OUTCOMES.indexOf('correct'), WORD_OUTCOMES.indexOf('mistagged')];
  for (let g = 0; g < marks.length; g++)
    if (marks[g] & MARK.aligned)
      outcomes[g] = marks[g] & METRIC_DEFINITIONS[metric].marks ? correct : mistagged;
  return outcomes;
}

export function countWordOutcomes(evaluation: Evaluation, metric: TagMetric): Record<WordOutcome, number> {
  const counts = WORD_OUTCOMES.map(() => 0);
  for (const outcome of wordOutcomesOf(evaluation, metric)) counts[outcome]++;
  return recordOf(WORD_OUTCOMES, (_, i) => counts[i]);
}

export interface LemmaError {
  gold: string;
  system: string;
  /** The first word that it happened to. */
  form: string;
  count: number;
}

/** The two lemmas of a row, if its words are aligned and the system's is wrong. */
export function lemmaErrorAt(
  { gold, system, marks }: Evaluation,
  g: number,
  s: number,
): Record<Role, string> | null {
  if (g < 0 || s < 0 || marks.gold[g] & MARK.lemma) return null;
  return { gold: valueAt(gold.words.lemma, g), system: valueAt(system.words.lemma, s) };
}

/** The commonest, and how many aligned words have a wrong lemma in all. */
export function lemmaErrors(evaluation: Evaluation, limit: number): { errors: LemmaError[]; total: number } {
  const found: Omit<LemmaError, 'count'>[] = [];
  forEachRow(evaluation, (_, g, s) => {
    const lemmas = lemmaErrorAt(evaluation, g, s);
    if (lemmas) found.push({ ...lemmas, form: valueAt(evaluation.gold.words.form, g) });
  });
  const groups = largestGroups(found, ({ gold, system }) => `${gold}\t${system}`).slice(0, limit);
  return { errors: groups.map((own) => ({ ...own[0], count: own.length })), total: found.length };
}
