import { lineOfToken, sentenceId, type Corpus } from '../../corpus/corpus.ts';
import { sentenceTexts } from '../../corpus/text.ts';
import { groupBy } from '../../primitives/group-by.ts';
import { counted, integer } from '../../primitives/numbers.ts';
import { ROLES, warning, type Role } from '../../problems/notice.ts';
import { ProblemLog } from '../../problems/problem-log.ts';
import { sum } from '../metrics/scores.ts';
import type { Pair, Ranges } from './alignment.ts';

/** The sentences of a file by their text without spaces. */
export function sentencesByText(corpus: Corpus): Map<string, number[]> {
  const texts = sentenceTexts(corpus);
  return new Map(
    groupBy([...texts.keys()], (sentence) => texts[sentence]).map((own) => [texts[own[0]], own]),
  );
}

/** Pairs sentences of one text: first those whose id is in every file, then the rest in their order. */
function matchEqualTexts(corpora: readonly Corpus[], candidates: number[][]): number[][] {
  if (candidates.every(({ length }) => length === 1)) return [candidates.flat()];
  const byId = candidates.map(
    (own, file) => new Map(own.map((sentence) => [sentenceId(corpora[file], sentence), sentence])),
  );
  const named = [...byId[0].keys()]
    .filter((id) => id && byId.every((own) => own.has(id)))
    .map((id) => byId.map((own) => own.get(id) as number));
  const rest = candidates.map((own, file) => {
    const taken = new Set(named.map((match) => match[file]));
    return own.filter((sentence) => !taken.has(sentence));
  });
  const length = Math.min(...rest.map((own) => own.length));
  return [...named, ...Array.from({ length }, (_, i) => rest.map((own) => own[i]))];
}

/** Each sentence that every file has, as its place in each, in the order of the first. */
export function sharedSentences(corpora: readonly Corpus[]): number[][] {
  const texts = corpora.map(sentencesByText);
  const candidatesOf = (text: string): number[][] => texts.map((own) => own.get(text) ?? []);
  return [...texts[0].keys()]
    .flatMap((text) => matchEqualTexts(corpora, candidatesOf(text)))
    .sort(([a], [b]) => a - b);
}

export const OVERLAP = 'partial-overlap';

/** Less than this share of a file may be shared, or differ, by chance. */
const NOTABLE = 0.1;

/** Two annotators who were given partly the same sentences look like a system that lost and made up text. */
export function checkOverlap(pair: Pair, differences: readonly Ranges[] | null, log: ProblemLog): void {
  const { gold, system } = pair;
  const isLarge = (role: Role): boolean =>
    !differences ||
    sum(differences.map((each) => each[`${role}To`] - each[`${role}From`])) >
      NOTABLE * pair[role].tokens.count;
  if (!ROLES.every(isLarge)) return;
  const shared = sharedSentences([gold, system]);
  const { firstToken } = gold.sentences;
  const tokens = sum(shared.map(([sentence]) => firstToken[sentence + 1] - firstToken[sentence]));
  if (tokens < NOTABLE * Math.min(gold.tokens.count, system.tokens.count)) return;
  const message = `The files have ${counted(shared.length, 'sentence')} in common. Gold has ${integer(gold.sentences.count)}, and this file has ${integer(system.sentences.count)}.`;
  const remedy = 'If they are two annotations, measure their agreement on what they share.';
  log.add(warning(OVERLAP, OVERLAP, message, remedy), lineOfToken(system, 0));
}
