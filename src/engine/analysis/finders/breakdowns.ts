import { UNALIGNED } from '../../scoring/align/alignment.ts';
import type { Evaluation } from '../../scoring/evaluation.ts';
import { MARK } from '../../scoring/metrics/marks.ts';
import { METRIC_DEFINITIONS } from '../../scoring/metrics/metric-definitions.ts';
import { forEachRow } from '../../scoring/metrics/tag-rows.ts';
import { punctuationForms } from '../../scoring/metrics/without-punctuation.ts';
import { groupsOf } from '../breakdowns/groupings.ts';
import { forEachLemmaError } from '../breakdowns/lemmas.ts';
import { WORD_OUTCOMES, wordOutcomesOf } from '../breakdowns/word-outcomes.ts';
import type { Hits } from '../hits.ts';
import type { SelectionOf } from '../selection.ts';

export function findWordOutcome(
  evaluation: Evaluation,
  { metric, fate }: SelectionOf<'fate'>,
  hits: Hits,
): void {
  const outcomes = wordOutcomesOf(evaluation, metric);
  forEachRow(
    evaluation,
    (sentence, g, s) => WORD_OUTCOMES[outcomes[g]] === fate && hits.addRow(sentence, g, s),
  );
}

export function findGroup(
  evaluation: Evaluation,
  { by, group, metric, items }: SelectionOf<'group'>,
  hits: Hits,
): void {
  const { names, of } = groupsOf(evaluation, by);
  const needed = METRIC_DEFINITIONS[metric].marks;
  const bySystem = items === 'system' || items === 'spurious';
  forEachRow(evaluation, (sentence, g, s) => {
    const word = bySystem ? s : g;
    if (word === UNALIGNED || names[of(bySystem ? 'system' : 'gold', word)] !== group) return;
    const correct = g !== UNALIGNED && (evaluation.marks.gold[g] & needed) === needed;
    if (items === 'gold' || items === 'system' || !correct) hits.addRow(sentence, g, s);
  });
}

export function findLemmaError(evaluation: Evaluation, wanted: SelectionOf<'lemma'>, hits: Hits): void {
  forEachLemmaError(
    evaluation,
    (gold, system, row) => gold === wanted.gold && system === wanted.system && hits.addRow(...row),
  );
}

export function findMislabelled(evaluation: Evaluation, _: unknown, hits: Hits): void {
  forEachRow(evaluation, (sentence, g, s) => {
    if (g !== UNALIGNED && (evaluation.marks.gold[g] & (MARK.head | MARK.relation)) === MARK.head)
      hits.addRow(sentence, g, s);
  });
}

export function findUnpunctuated(
  evaluation: Evaluation,
  { metric, items }: SelectionOf<'unpunctuated'>,
  hits: Hits,
): void {
  const { ids, values } = evaluation.gold.words.form;
  const [isPunctuation, needed] = [punctuationForms(values), METRIC_DEFINITIONS[metric].marks];
  forEachRow(evaluation, (sentence, g, s) => {
    if (g === UNALIGNED || isPunctuation[ids[g]]) return;
    if (items === 'gold' || ((evaluation.marks.gold[g] & needed) === needed) === (items === 'correct'))
      hits.addRow(sentence, g, s);
  });
}
