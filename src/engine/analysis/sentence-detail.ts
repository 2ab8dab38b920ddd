import {
  isMultiword,
  locateLine,
  NO_HEAD,
  opensRange,
  opensSentence,
  ROOT,
  sentenceId,
  valueAt,
  WORD_COLUMNS,
  type WordColumn,
} from '../corpus/corpus.ts';
import { tokenForms, writtenText } from '../corpus/text.ts';
import { recordOf } from '../primitives/group-by.ts';
import { ROLES, type Role } from '../problems/notice.ts';
import { sentenceStarts, UNALIGNED, wordRanges, type Ranges } from '../scoring/align/alignment.ts';
import type { Evaluation } from '../scoring/evaluation.ts';
import { spansOf, type Span } from '../scoring/metrics/spans.ts';
import { hasMorphs } from '../scoring/subwords/morphs.ts';
import { allSystems } from './across-systems.ts';
import { correctSpans } from './find-spans.ts';
import { withPartner, comparedLayers, MARK_OF_LAYER, type ComparedLayer } from './hits.ts';
import { spansOfSentence, type AlignedSpan } from './pieces.ts';
import { sentencePieces, type ShownPiece } from './sentence-pieces.ts';

/** A longer sentence is shown only around its first hit. */
const MAX_SHOWN = 300;

export interface WordDetail extends Record<WordColumn, string> {
  /** The column of its head; `elsewhere` if that word is not shown or does not exist. */
  head: number | 'root' | 'none' | 'elsewhere';
  /** The form of its multi-word token, if it is in one. */
  token: string | null;
  /** The entity or chunk that it is in. */
  span?: Span & { isCorrect: boolean };
  opensSentence: boolean;
  hit: boolean;
}

/** Words with no partner share a column too, to keep the two sides near each other. */
export interface ColumnDetail extends Record<Role, WordDetail | null> {
  aligned: boolean;
  wrong: ComparedLayer[];
}

export interface SpanDetail extends Record<Role, string[]> {
  kind: AlignedSpan['kind'];
  /** Whether a sentence starts with this piece, on each side. */
  opens: Record<Role, boolean>;
  hit: boolean;
}

export interface SentenceDetail {
  index: number;
  id: string;
  /** Where it starts in each file. The system's is null if no word of it falls here. */
  lines: { gold: number; system: number | null };
  text: string;
  rightToLeft: boolean;
  shortened: boolean;
  pieces: SpanDetail[];
  columns: ColumnDetail[];
  /** The answers of the evaluation's `others`, in the same columns. */
  others: Pick<SentenceDetail, 'pieces' | 'columns'>[];
  /** For subwords and morphs: gold's row, and then each system's. */
  rows?: ShownPiece[][];
}

const RIGHT_TO_LEFT = /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/gu;

export function isRightToLeft(text: string): boolean {
  return 2 * (text.match(RIGHT_TO_LEFT)?.length ?? 0) > (text.match(/\p{L}/gu)?.length ?? 0);
}

function isHit(hits: readonly Ranges[], role: Role, from: number, to: number): boolean {
  return hits.some((hit) => Math.max(hit[`${role}From`], from) < Math.min(hit[`${role}To`], to));
}

function around<T>(items: T[], isWanted: (item: T) => boolean): T[] {
  if (items.length <= MAX_SHOWN) return items;
  const from = Math.max(0, items.findIndex(isWanted) - MAX_SHOWN / 10);
  return items.slice(from, from + MAX_SHOWN);
}

/** Pairs of a gold and a system word, in text order. */
function layOut({ gold, alignment }: Evaluation, sentence: number): Record<Role, number>[] {
  const [goldFrom, goldTo] = gold.sentences.firstWord.subarray(sentence);
  const [systemFrom, systemTo] = alignment.firstSystemWord.subarray(sentence);
  const columns: Record<Role, number>[] = [];
  for (let g = goldFrom, s = systemFrom; g < goldTo || s < systemTo;) {
    const goldWaits = g >= goldTo || (alignment.systemWordOf[g] > s && alignment.systemWordOf[g] < systemTo);
    const systemWaits = s >= systemTo || (alignment.goldWordOf[s] > g && alignment.goldWordOf[s] < goldTo);
    columns.push({ gold: goldWaits ? UNALIGNED : g++, system: systemWaits ? UNALIGNED : s++ });
  }
  return columns;
}

/** The same for each system, padded so that a gold word has one column for all. */
function layOutAll(systems: Evaluation[], sentence: number): Record<Role, number>[][] {
  const layouts = systems.map((each) => layOut(each, sentence));
  const next = systems.map(() => 0);
  const padded = systems.map((): Record<Role, number>[] => []);
  while (layouts.some(({ length }, i) => next[i] < length)) {
    const isExtra = layouts.map((own, i) => own[next[i]]?.gold === UNALIGNED);
    layouts.forEach((own, i) => {
      const waits = isExtra.includes(true) && !isExtra[i];
      padded[i].push(waits ? { gold: UNALIGNED, system: UNALIGNED } : own[next[i]++]);
    });
  }
  return padded;
}

function describeColumns(
  evaluation: Evaluation,
  shown: Record<Role, number>[],
  hits: readonly Ranges[],
): ColumnDetail[] {
  const layers = comparedLayers(evaluation);
  const columns = recordOf(ROLES, (role) => new Map(shown.map((column, i) => [column[role], i])));
  const word = (role: Role, index: number): WordDetail | null => {
    if (index === UNALIGNED) return null;
    const corpus = evaluation[role];
    const { words, tokens } = corpus;
    const [head, span] = [words.head[index], spansOf(corpus).at(index)];
    return {
      ...recordOf(WORD_COLUMNS, (name) => valueAt(words[name], index)),
      head: head === ROOT ? 'root' : head === NO_HEAD ? 'none' : (columns[role].get(head) ?? 'elsewhere'),
      token: isMultiword(corpus, words.token[index]) ? valueAt(tokens.form, words.token[index]) : null,
      opensSentence: opensRange(corpus.sentences.firstWord, index),
      hit: isHit(hits, role, index, index + 1),
      ...(span && { span: { ...span, isCorrect: correctSpans(evaluation.spans).has(span) } }),
    };
  };
  return shown.map(({ gold, system }) => {
    const aligned =
      gold !== UNALIGNED && system !== UNALIGNED && evaluation.alignment.systemWordOf[gold] === system;
    return {
      gold: word('gold', gold),
      system: word('system', system),
      aligned,
      wrong: aligned ? layers.filter((layer) => !(evaluation.marks.gold[gold] & MARK_OF_LAYER[layer])) : [],
    };
  });
}

function describePieces(evaluation: Evaluation, sentence: number, hits: readonly Ranges[]): SpanDetail[] {
  const touched = (piece: AlignedSpan): boolean => {
    const words = wordRanges(evaluation, piece);
    return ROLES.some((role) => isHit(hits, role, words[`${role}From`], words[`${role}To`]));
  };
  const firstTokens = sentenceStarts(evaluation, 'tokens');
  return around(spansOfSentence(evaluation, sentence), touched).map((piece) => {
    const forms = (role: Role): string[] => {
      // A difference in the text may cover many sentences, of which only this one is shown.
      const [first, last] = piece.kind === 'changed' ? firstTokens[role].subarray(sentence) : [0, Infinity];
      const from = Math.max(first, piece[`${role}From`]);
      const to = Math.max(from, Math.min(last, piece[`${role}To`], from + MAX_SHOWN));
      return tokenForms(evaluation[role], from, to);
    };
    const opens = (role: Role): boolean =>
      piece[`${role}From`] < piece[`${role}To`] && opensSentence(evaluation[role], piece[`${role}From`]);
    return {
      kind: piece.kind,
      ...recordOf(ROLES, forms),
      opens: recordOf(ROLES, opens),
      hit: touched(piece),
    };
  });
}

function describeRows(evaluation: Evaluation, sentence: number, hits: readonly Ranges[]): ShownPiece[][] {
  const [tokens, ...systems] = sentencePieces(evaluation, sentence);
  const { gold } = evaluation;
  const firstWord = gold.tokens.firstWord.subarray(gold.sentences.firstToken[sentence]);
  const marked = tokens.map((token, i) => ({
    ...token,
    hit: !hasMorphs(gold) && isHit(hits, 'gold', firstWord[i], firstWord[i + 1]),
  }));
  const shown = around(marked, ({ hit }) => hit);
  if (shown === marked) return [marked, ...systems];
  const [from, to] = [marked[marked.indexOf(shown[0]) - 1]?.end ?? 0, shown[shown.length - 1].end];
  return [shown, ...systems.map((row) => row.filter(({ end }) => end > from && end <= to))];
}

/** One gold sentence beside the system's words that fall in it, with the hits marked. */
export function describeSentence(
  evaluation: Evaluation,
  sentence: number,
  allHits: readonly Ranges[],
): SentenceDetail {
  const { gold, system, alignment } = evaluation;
  const hits = allHits.slice(0, 2 * MAX_SHOWN);
  const layouts = layOutAll(allSystems(evaluation), sentence);
  const [all] = layouts;
  const shown = around([...all.keys()], (i) =>
    ROLES.some((role) => isHit(hits, role, all[i][role], all[i][role] + 1)),
  );
  const [own, ...others] = allSystems(evaluation).map((each, i) => {
    const lit = i === 0 ? hits : hits.map((hit) => withPartner(each, hit));
    const columns = shown.map((column) => layouts[i][column]);
    return { pieces: describePieces(each, sentence, lit), columns: describeColumns(each, columns, lit) };
  });
  const [from, to] = gold.sentences.firstToken.subarray(sentence);
  const [systemFrom, systemTo] = alignment.firstSystemWord.subarray(sentence);
  const text = writtenText(gold, from, Math.min(to, from + MAX_SHOWN));
  return {
    index: sentence,
    id: sentenceId(gold, sentence),
    lines: {
      gold: locateLine(gold, gold.words.line[gold.sentences.firstWord[sentence]]).line,
      system: systemFrom < systemTo ? locateLine(system, system.words.line[systemFrom]).line : null,
    },
    text,
    rightToLeft: isRightToLeft(text),
    shortened: shown.length < all.length,
    ...own,
    others,
    ...((evaluation.subwords || hasMorphs(gold)) && { rows: describeRows(evaluation, sentence, allHits) }),
  };
}
