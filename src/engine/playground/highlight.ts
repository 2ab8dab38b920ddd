import { findHits } from '../analysis/find.ts';
import { isWholeSentence } from '../analysis/hits.ts';
import type { Selection } from '../analysis/selection.ts';
import { describeSentence, type SentenceDetail } from '../analysis/sentence-detail.ts';
import { recordOf } from '../primitives/group-by.ts';
import { type Role, ROLES } from '../problems/notice.ts';
import type { Ranges } from '../scoring/align/alignment.ts';
import type { Evaluation } from '../scoring/evaluation.ts';

export interface Highlight {
  sentences: SentenceDetail[];
  words: Record<Role, Set<number>>;
  tokens: Record<Role, Set<number>>;
}

/** Every sentence of a short example, with the words and tokens that a selection counts marked. */
export function highlightOf(evaluation: Evaluation, selection: Selection | null): Highlight {
  const { firstWord, count } = evaluation.gold.sentences;
  const { firstSystemWord } = evaluation.alignment;
  const hits = selection && findHits(evaluation, selection);
  // A count of gold's or of the system's items lights only that side.
  const side = selection && 'items' in selection && selection.items;
  const wholeSentence = (s: number): Ranges => ({
    goldFrom: firstWord[s],
    goldTo: firstWord[s + 1],
    systemFrom: firstSystemWord[s],
    systemTo: firstSystemWord[s + 1],
  });
  const onSide = (range: Ranges): Ranges => ({
    ...range,
    ...(side === 'gold' && { systemFrom: 0, systemTo: 0 }),
    ...(side === 'system' && { goldFrom: 0, goldTo: 0 }),
  });
  const bySentence = Array.from({ length: count }, (): Ranges[] => []);
  for (let hit = 0; hits && hit < hits.count; hit++) {
    const [s, words] = [hits.sentence(hit), hits.words(hit)];
    const isSentence = isWholeSentence(words);
    // A hit names only the gold sentence in which a system's sentence starts, and that may run on through others.
    const touched = isSentence && side === 'system' ? bySentence.keys() : [s];
    for (const each of touched) bySentence[each].push(onSide(isSentence ? wholeSentence(each) : words));
  }
  const wordsOf = (role: Role): number[] =>
    bySentence
      .flat()
      .flatMap((range) =>
        Array.from({ length: range[`${role}To`] - range[`${role}From`] }, (_, i) => range[`${role}From`] + i),
      );
  return {
    sentences: bySentence.map((ranges, sentence) => describeSentence(evaluation, sentence, ranges)),
    words: recordOf(ROLES, (role) => new Set(wordsOf(role))),
    tokens: recordOf(ROLES, (role) => new Set(wordsOf(role).map((w) => evaluation[role].words.token[w]))),
  };
}
