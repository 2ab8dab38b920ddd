import { valueAt } from '../../corpus/corpus.ts';
import type { Evaluation } from '../../scoring/evaluation.ts';
import { MARK } from '../../scoring/metrics/marks.ts';
import { forEachRow } from '../../scoring/metrics/tag-rows.ts';

export interface LemmaError {
  gold: string;
  system: string;
  /** The first word that it happened to. */
  form: string;
  count: number;
}

export function forEachLemmaError(
  evaluation: Evaluation,
  visit: (gold: string, system: string, row: [sentence: number, gold: number, system: number]) => void,
): void {
  forEachRow(evaluation, (sentence, g, s) => {
    if (g < 0 || s < 0 || evaluation.marks.gold[g] & MARK.lemma) return;
    visit(valueAt(evaluation.gold.words.lemma, g), valueAt(evaluation.system.words.lemma, s), [
      sentence,
      g,
      s,
    ]);
  });
}

/** The commonest, and how many aligned words have a wrong lemma in all. */
export function lemmaErrors(evaluation: Evaluation, limit: number): { errors: LemmaError[]; total: number } {
  const errors = new Map<string, LemmaError>();
  let total = 0;
  forEachLemmaError(evaluation, (gold, system, [, g]) => {
    const error = errors.get(`${gold}\t${system}`) ?? {
      gold,
      system,
      form: valueAt(evaluation.gold.words.form, g),
      count: 0,
    };
    if (error.count++ === 0) errors.set(`${gold}\t${system}`, error);
    total++;
  });
  return { errors: [...errors.values()].sort((a, b) => b.count - a.count).slice(0, limit), total };
}
