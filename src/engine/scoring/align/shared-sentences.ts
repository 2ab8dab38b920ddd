import { lineOfToken, type Corpus } from '../../corpus/corpus.ts';
import { unpackStrings } from '../../corpus/packed-strings.ts';
import { tokenForms, withoutSpaces } from '../../corpus/text.ts';
import { counted, integer } from '../../primitives/numbers.ts';
import { ROLES, warning, type Role } from '../../problems/notice.ts';
import { ProblemLog } from '../../problems/problem-log.ts';
import { sum } from '../metrics/scores.ts';
import type { Pair, Ranges } from './alignment.ts';

/** The sentences of a file by their text without spaces. */
export function sentencesByText(corpus: Corpus): Map<string, number[]> {
  const { count, firstToken } = corpus.sentences;
  const byText = new Map<string, number[]>();
  for (let sentence = 0; sentence < count; sentence++) {
    const text = withoutSpaces(tokenForms(corpus, firstToken[sentence], firstToken[sentence + 1]).join(''));
    if (byText.get(text)?.push(sentence) === undefined) byText.set(text, [sentence]);
  }
  return byText;
}

/** Pairs sentences of one text: first those whose id is in every file, then the rest in their order. */
function matchEqualTexts(corpora: readonly Corpus[], candidates: number[][]): number[][] {
  if (candidates.every(({ length }) => length === 1)) return [candidates.flat()];
  const idOf = (file: number, sentence: number): string =>
    unpackStrings(corpora[file].sentences.ids, sentence);
  const byId = candidates.map(
    (own, file) => new Map(own.map((sentence) => [idOf(file, sentence), sentence])),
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
  return [...texts[0].keys()]
    .flatMap((text) =>
      matchEqualTexts(
        corpora,
        texts.map((own) => own.get(text) ?? []),
      ),
    )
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
  const remedy =
    'If they are two annotations, measure their agreement on what they share (goldlens agree in the command).';
  log.add(warning(OVERLAP, OVERLAP, message, remedy), lineOfToken(system, 0));
}
