import type { Hits } from '../analysis/hits.ts';
import { describeSentence, type SentenceDetail } from '../analysis/sentence-detail.ts';
import { comparedLayers } from '../analysis/word-errors.ts';
import type { Role } from '../problems/notice.ts';
import type { Ranges } from '../scoring/align/alignment.ts';
import type { Evaluation } from '../scoring/evaluation.ts';

export interface Highlight {
  sentences: SentenceDetail[];
  words: Record<Role, Set<number>>;
  tokens: Record<Role, Set<number>>;
}

/** Every sentence of a short example, with the words and tokens of the hits marked. */
export function highlightOf(evaluation: Evaluation, hits: Hits | null): Highlight {
  const { firstWord, count } = evaluation.gold.sentences;
  const { firstSystemWord } = evaluation.alignment;
  const bySentence = Array.from({ length: count }, (): Ranges[] => []);
  for (let hit = 0; hits && hit < hits.count; hit++) {
    const [s, words] = [hits.sentence(hit), hits.words(hit)];
    const isSentence = words.goldFrom === words.goldTo && words.systemFrom === words.systemTo;
    bySentence[s].push(
      isSentence
        ? {
            goldFrom: firstWord[s],
            goldTo: firstWord[s + 1],
            systemFrom: firstSystemWord[s],
            systemTo: firstSystemWord[s + 1],
          }
        : words,
    );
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
  const layers = comparedLayers(evaluation);
  return {
    sentences: bySentence.map((ranges, sentence) => describeSentence(evaluation, sentence, ranges, layers)),
    words: each(wordsOf),
    tokens: each((role) => wordsOf(role).map((word) => evaluation[role].words.token[word])),
  };
}
