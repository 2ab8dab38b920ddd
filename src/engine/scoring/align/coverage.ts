import {
  type Corpus,
  lineOfToken,
  opensSentence,
  rangeHolding,
  sentenceId,
  valueAt,
} from '../../corpus/corpus.ts';
import { sentencesOf, withSentences } from '../../corpus/edits.ts';
import { OUTSIDE, renumber, type Sentence, wordsOf } from '../../corpus/sentence.ts';
import { sentenceExcerpt, tokenForms, withoutSpaces } from '../../corpus/text.ts';
import { fault } from '../../problems/notice.ts';
import type { ProblemLog } from '../../problems/problem-log.ts';
import type { Pair } from './alignment.ts';

/** Scoring on those of gold's sentences alone that an output has whole, in any order and however it cuts its own. */

/** A shorter text can stand inside another sentence by chance. */
const TELLING_LENGTH = 20;
/** A sentence with all its words, and this share of them as gold has them, was rewritten and not left out. */
const SAME_WORDS = 0.7;

const NOTHING_COVERED = fault(
  'different-text',
  'nothing-covered',
  'There is no sentence of gold that every output has whole.',
  'Check that the outputs are for this gold, or score against all of it.',
);

/** A gold sentence, and where it lies in the system's letters. */
interface Found {
  sentence: number;
  from: number;
  to: number;
}

const plain = (form: string): string => withoutSpaces(form).normalize('NFC');

/** A file's text without spaces, and where each token starts in it. */
function lettersOf(corpus: Corpus): { text: string; starts: Int32Array } {
  const forms = tokenForms(corpus, 0, corpus.tokens.count).map(plain);
  const starts = new Int32Array(forms.length + 1);
  forms.forEach(({ length }, token) => (starts[token + 1] = starts[token] + length));
  return { text: forms.join(''), starts };
}

function wordForms({ words, sentences: { firstWord } }: Corpus, sentence: number): string[] {
  const from = firstWord[sentence];
  return Array.from({ length: firstWord[sentence + 1] - from }, (_, i) =>
    plain(valueAt(words.form, from + i)),
  );
}

function indexBy<T>(items: Iterable<T>, keysOf: (item: T) => string[]): Map<string, T[]> {
  const index = new Map<string, T[]>();
  for (const item of items)
    for (const key of new Set(keysOf(item))) (index.get(key) ?? index.set(key, []).get(key))?.push(item);
  return index;
}

/** In gold's order. */
export function coveredSentences({ gold, system }: Pair): Found[] {
  const { firstToken } = gold.sentences;
  const all = [...firstToken.subarray(1).keys()];
  // An output may have the words of a multi-word token in its place.
  const byText = indexBy(all, (s) => [
    tokenForms(gold, firstToken[s], firstToken[s + 1])
      .map(plain)
      .join(''),
    wordForms(gold, s).join(''),
  ]);
  const byStart = indexBy(byText.keys(), (text) => [text.slice(0, TELLING_LENGTH)]);
  const endsOf = (words: string[]): string[] => [
    `${words.length} ${words[0]}`,
    `${words.at(-1)} ${words.length}`,
  ];
  const byEnds = indexBy(all, (s) => endsOf(wordForms(gold, s)));

  const { text, starts } = lettersOf(system);
  const breaks = new Set(system.sentences.firstToken.map((token) => starts[token]));
  const found = new Map<number, Found>();
  let last = { sentence: -1, from: 0, to: 0 };

  const textsAt = (at: number): string[] =>
    Array.from({ length: Math.min(TELLING_LENGTH, text.length - at) }, (_, i) => text.slice(at, at + i + 1))
      .flatMap((start) => byStart.get(start) ?? [])
      .filter((each) => text.startsWith(each, at));
  /** Of equal sentences, the one with the output's id, or else the next. */
  const take = (equal: number[], token: number, from: number, to: number): boolean => {
    const free = equal.filter((sentence) => !found.has(sentence));
    if (free.length === 0) return false;
    const id = sentenceId(system, rangeHolding(system.sentences.firstToken, token));
    const sentence =
      free.find((s) => id && sentenceId(gold, s) === id) ?? free.find((s) => s > last.sentence) ?? free[0];
    last = { sentence, from, to };
    found.set(sentence, last);
    return true;
  };
  const takeSame = (at: number, token: number): boolean => {
    const opens = breaks.has(at) || at === last.to;
    const rank = ({ length }: string): number =>
      breaks.has(at + length) ? length - text.length : 1 / length;
    return textsAt(at)
      .filter(
        ({ length }) =>
          length >= TELLING_LENGTH || (opens && (breaks.has(at + length) || textsAt(at + length).length > 0)),
      )
      .sort((a, b) => rank(a) - rank(b))
      .some((each) => take(byText.get(each) ?? [], token, at, at + each.length));
  };
  const takeRewritten = (token: number): boolean => {
    const own = rangeHolding(system.sentences.firstToken, token);
    const words = wordForms(system, own);
    const alike = endsOf(words)
      .flatMap((key) => byEnds.get(key) ?? [])
      .filter(
        (s) => wordForms(gold, s).filter((form, i) => form === words[i]).length >= SAME_WORDS * words.length,
      );
    return take(alike, token, starts[token], starts[system.sentences.firstToken[own + 1]]);
  };

  for (let at = 0; at < text.length;) {
    const token = rangeHolding(starts, at);
    const isFound =
      takeSame(at, token) || (at === starts[token] && opensSentence(system, token) && takeRewritten(token));
    at = isFound ? last.to : starts[token + 1];
  }
  return [...found.values()].sort((a, b) => a.sentence - b.sentence);
}

/** The given sentences, each in the document that it had. */
function* excerpt(corpus: Corpus, wanted: number[]): Generator<Sentence> {
  const { documents } = corpus;
  let [i, next] = [0, 0];
  for (const sentence of sentencesOf(corpus, wanted)) {
    for (; next < documents.length && documents[next].sentence <= wanted[i]; next++)
      sentence.newDocument = documents[next].id;
    i++;
    yield sentence;
  }
}

/**
 * Of each of the system's sentences, the tokens that were found, and of a token that reaches out of them, those
 * letters. `cut` gets the places of the sentences that lose words.
 */
function* pieces(system: Corpus, found: Found[], cut: Set<number>): Generator<Sentence> {
  const { firstToken } = system.sentences;
  const { text, starts } = lettersOf(system);
  const runs: { sentence: number; letters: Map<number, string> }[] = [];
  for (const { from, to } of found)
    for (let token = rangeHolding(starts, from); starts[token] < to; token++) {
      const sentence = rangeHolding(firstToken, token);
      if (runs.at(-1)?.sentence !== sentence) runs.push({ sentence, letters: new Map() });
      const [{ letters }, place] = [runs[runs.length - 1], token - firstToken[sentence]];
      const own = text.slice(Math.max(from, starts[token]), Math.min(to, starts[token + 1]));
      letters.set(place, (letters.get(place) ?? '') + own);
    }
  let i = 0;
  for (const whole of sentencesOf(
    system,
    runs.map(({ sentence }) => sentence),
  )) {
    const tokens = Array.from(runs[i].letters, ([place, letters]) => {
      const token = whole.tokens[place];
      if (letters === plain(token.form)) return token;
      if (token.words.length === 1) token.words[0].form = letters;
      return { ...token, form: letters };
    });
    const piece = { ...whole, tokens };
    const [words, places] = [wordsOf(whole), new Map(wordsOf(piece).map((word, at) => [word, at + 1]))];
    renumber(piece, (old) => places.get(words[old - 1]) ?? OUTSIDE);
    if (places.size < words.length) cut.add(i);
    i++;
    yield piece;
  }
}

export interface Covered {
  /** The places in the whole gold of the sentences that are scored, and how many it has. */
  kept: number[];
  of: number;
  /** The system's sentences that reached into others. Their trees are not broken by its fault. */
  cut: Set<number>;
}

/** Both files cut down to the sentences that the output has, and that are in each list of `shared`. */
export function coveredPart(
  pair: Pair,
  shared: readonly number[][],
  log: ProblemLog,
): { pair: Pair; covered: Covered } {
  const { gold, system } = pair;
  const sets = shared.map((each) => new Set(each));
  const found = coveredSentences(pair).filter(({ sentence }) => sets.every((set) => set.has(sentence)));
  if (found.length === 0)
    throw log.refusal(NOTHING_COVERED, lineOfToken(system, 0), sentenceExcerpt(system, 0));
  const [kept, cut] = [found.map(({ sentence }) => sentence), new Set<number>()];
  return {
    pair: {
      gold: withSentences(gold, excerpt(gold, kept)),
      system: withSentences(system, pieces(system, found, cut)),
    },
    covered: { kept, of: gold.sentences.count, cut },
  };
}
