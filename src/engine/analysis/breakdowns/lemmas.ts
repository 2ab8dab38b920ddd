import { valueAt } from '../../corpus/corpus.ts';
import type { Role } from '../../problems/notice.ts';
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
  const errors = new Map<string, LemmaError>();
  let total = 0;
  forEachRow(evaluation, (_, g, s) => {
    const lemmas = lemmaErrorAt(evaluation, g, s);
    if (!lemmas) return;
    const key = `${lemmas.gold}\t${lemmas.system}`;
    const error = errors.get(key) ?? { ...lemmas, form: valueAt(evaluation.gold.words.form, g), count: 0 };
    if (error.count++ === 0) errors.set(key, error);
    total++;
  });
  return { errors: [...errors.values()].sort((a, b) => b.count - a.count).slice(0, limit), total };
}
