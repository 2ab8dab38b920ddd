import { UNALIGNED } from '../../align/alignment.ts';
import type { Evaluation } from '../../evaluation.ts';
import { forEachRow } from '../../metrics/tag-rows.ts';
import { WORD_METRICS } from '../../metrics/word-marks.ts';
import { FATES, fatesOf } from '../breakdowns/fates.ts';
import { forEachLemmaError } from '../breakdowns/lemmas.ts';
import { groupsOf } from '../breakdowns/word-groups.ts';
import type { Hits } from '../hits.ts';
import type { SelectionOf } from '../selection.ts';

export function findFate(evaluation: Evaluation, { metric, fate }: SelectionOf<'fate'>, hits: Hits): void {
  const fates = fatesOf(evaluation, metric);
  forEachRow(evaluation, (sentence, g, s) => FATES[fates[g]] === fate && hits.addRow(sentence, g, s));
}

export function findGroup(
  evaluation: Evaluation,
  { by, group, metric, items }: SelectionOf<'group'>,
  hits: Hits,
): void {
  const { names, of } = groupsOf(evaluation, by);
  const needed = WORD_METRICS[metric];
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
