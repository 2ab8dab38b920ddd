import { findHits } from '../analysis/find.ts';
import { isWholeSentence } from '../analysis/hits.ts';
import type { Selection } from '../analysis/selection.ts';
import { describeSentence, type SentenceDetail } from '../analysis/sentence-detail.ts';
import type { Role } from '../problems/notice.ts';
import type { Ranges } from '../scoring/align/alignment.ts';
import type { Evaluation } from '../scoring/evaluation.ts';

export interface Highlight {
  sentences: SentenceDetail[];
  words: Record<Role, Set<number>>;
  tokens: Record<Role, Set<number>>;
}

/** A count of gold's or of the system's items lights only that side. */
function sideOf(selection: Selection | null): Role | null {
  const items = selection && 'items' in selection ? selection.items : null;
  return items === 'gold' || items === 'system' ? items : null;
}

/** Every sentence of a short example, with the words and tokens that a selection counts marked. */
export function highlightOf(evaluation: Evaluation, selection: Selection | null): Highlight {
  const { firstWord, count } = evaluation.gold.sentences;
  const { firstSystemWord } = evaluation.alignment;
  const hits = selection && findHits(evaluation, selection);
  const side = sideOf(selection);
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
  const each = (valuesOf: (role: Role) => number[]): Record<Role, Set<number>> => ({
    gold: new Set(valuesOf('gold')),
    system: new Set(valuesOf('system')),
  });
  return {
    sentences: bySentence.map((ranges, sentence) => describeSentence(evaluation, sentence, ranges)),
    words: each(wordsOf),
    tokens: each((role) => wordsOf(role).map((word) => evaluation[role].words.token[word])),
  };
}
