import type { SentenceDetail, WordDetail } from '../../../engine/analysis/sentence-detail.ts';
import { baseRelation } from '../../../engine/corpus/ud.ts';
import { groupBy } from '../../../engine/primitives/group-by.ts';
import type { Role } from '../../../engine/problems/notice.ts';
import type { ShownLayer } from './drawings.ts';

export type Answer = SentenceDetail['others'][number];

export interface FoldedAnswers {
  /** The systems that answer as gold does, by their places. */
  asGold: number[];
  others: (Answer & { systems: number[] })[];
}

/** Every system's answer, the first's included. */
export function answersOf(sentence: SentenceDetail): Answer[] {
  return [sentence, ...sentence.others];
}

/** `keyOf` gives all that is shown of one side of an answer. */
function fold(sentence: SentenceDetail, keyOf: (answer: Answer, role: Role) => unknown): FoldedAnswers {
  const answers = answersOf(sentence);
  const keys = answers.map((answer) => JSON.stringify(keyOf(answer, 'system')));
  const isAsGold = (system: number): boolean =>
    keys[system] === JSON.stringify(keyOf(answers[system], 'gold'));
  const places = [...answers.keys()];
  return {
    asGold: places.filter(isAsGold),
    others: groupBy(
      places.filter((system) => !isAsGold(system)),
      (system) => keys[system],
    ).map((systems) => ({ ...answers[systems[0]], systems })),
  };
}

export function foldBoundaries(sentence: SentenceDetail): FoldedAnswers {
  return fold(sentence, ({ pieces }, role) => pieces.map((piece) => [piece[role], piece.opens[role]]));
}

/** Relations are equal without their subtypes, and features in any order. */
export function foldWords(sentence: SentenceDetail, layers: readonly (ShownLayer | 'head')[]): FoldedAnswers {
  const valueOf = (word: WordDetail, layer: (typeof layers)[number]): unknown =>
    layer === 'deprel'
      ? baseRelation(word.deprel)
      : layer === 'feats'
        ? word.feats.split('|').sort()
        : word[layer];
  return fold(sentence, ({ columns }, role) =>
    columns.map(
      ({ [role]: word }) =>
        word && [word.form, word.opensSentence, ...layers.map((layer) => valueOf(word, layer))],
    ),
  );
}
