import { UNALIGNED } from '../../scoring/align/alignment.ts';
import type { Evaluation } from '../../scoring/evaluation.ts';
import { METRIC_DEFINITIONS } from '../../scoring/metrics/metric-definitions.ts';
import { forEachRow } from '../../scoring/metrics/tag-rows.ts';
import { forEachLemmaError } from '../breakdowns/lemmas.ts';
import { groupsOf } from '../breakdowns/word-groups.ts';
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
