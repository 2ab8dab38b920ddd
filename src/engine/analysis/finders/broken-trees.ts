import { rangeHolding } from '../../corpus/corpus.ts';
import { forEachTreeFault } from '../../corpus/trees.ts';
import { UNALIGNED } from '../../scoring/align/alignment.ts';
import type { Evaluation } from '../../scoring/evaluation.ts';
import type { Hits } from '../hits.ts';
import type { SelectionOf } from '../selection.ts';

export function findBrokenTrees(
  evaluation: Evaluation,
  { role, fault }: SelectionOf<'broken'>,
  hits: Hits,
): void {
  forEachTreeFault(
    evaluation[role],
    evaluation.options.multipleRootsOkay ?? false,
    ({ kind }, sentence, word) => {
      if (kind !== fault) return;
      if (role === 'gold') hits.addRow(sentence, word, UNALIGNED);
      else hits.addRow(rangeHolding(evaluation.alignment.firstSystemWord, word), UNALIGNED, word);
    },
  );
}
