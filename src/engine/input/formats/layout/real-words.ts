import { OUTSIDE, plainToken, wordsOf, type Sentence, type Word } from '../../../corpus/sentence.ts';
import { judgedByStart } from '../../../primitives/judged-by-start.ts';
import { cleanup } from '../../../problems/notice.ts';
import type { ProblemLog } from '../../../problems/problem-log.ts';
import { shareOf } from '../format.ts';

/** What models write in any layout, where CoNLL-U has words and heads that count from 1. */

const SKIPPED = cleanup('special-tokens', 'Special tokens, such as [CLS], [SEP] and <s>, were skipped.');
const JOINED = cleanup(
  'tagged-pieces',
  'Tagged pieces were joined into words, each with its first piece’s tag.',
);
const RECOUNTED = cleanup(
  'zero-based-heads',
  'Heads count from 0, or a root heads itself. They were counted again from 1, with 0 and "root" for the root.',
);

const SPECIAL = /^(?:\[(?:CLS|SEP|PAD)\]|<\/?s>|<pad>)$/;
const LATER_PIECE = /^##[^#]/;
/** SentencePiece and GPT-2 mark the first piece of a word. */
const FIRST_PIECE = /^[▁Ġ]/;
const JUDGED_SENTENCES = 30;

/** Of a table's rows, those that hold a word or its first piece. */
export function firstPieces(rows: readonly (readonly string[])[]): (readonly string[])[] {
  const kept = rows.filter((row) => !row.some((cell) => SPECIAL.test(cell) || LATER_PIECE.test(cell)));
  const marked = kept.filter((row) => row.some((cell) => FIRST_PIECE.test(cell)));
  if (marked.length < 0.3 * kept.length) return kept;
  return marked.map((row) => row.map((cell) => cell.replace(FIRST_PIECE, '')));
}

export const TAG_LAYERS = ['upos', 'xpos', 'spans'] as const;
export const tagOf = (word: Word): string =>
  TAG_LAYERS.map((layer) => word[layer]).find((tag) => tag && tag !== '_') ?? '';

function joinPieces(pieces: Word[], marksFirst: boolean): Word[] {
  const words: Word[] = [];
  pieces.forEach((piece, i) => {
    const word = words.at(-1);
    // Punctuation has no space before it, and so no mark. A tag of its own shows that it is a word.
    const isApart = (from: Word): boolean =>
      [from, piece].some(({ form }) => /^[\p{P}\p{S}]+$/u.test(form)) &&
      ![tagOf(from), 'X', '-100', ''].includes(tagOf(piece));
    const goesOn =
      word &&
      (LATER_PIECE.test(piece.form) ||
        /.@@$/.test(pieces[i - 1].form) ||
        (marksFirst && !FIRST_PIECE.test(piece.form) && !isApart(word)));
    // Ġ stays, for the clean-up that spells out GPT-2's bytes.
    const form = piece.form.replace(/^▁|(?<=.)@@$/g, '');
    if (goesOn) word.form += form.replace(/^##(?=.)/, '');
    else words.push({ ...piece, form });
  });
  return words;
}

const isRoot = ({ deprel }: Word): boolean => deprel?.toLowerCase() === 'root';

/** The heads of a sentence, if they count from 0 within it or on through its document. */
function fromZero(words: Word[]): (number | undefined)[] {
  const root = words.findIndex(isRoot);
  const first = root < 0 ? 0 : Math.max(0, (words[root].head ?? 0) - root);
  return words.map(({ head }, i) => {
    if (head === undefined) return head;
    if (i === root || head === OUTSIDE || head === first + i) return 0;
    return head < first ? OUTSIDE : head - first + 1;
  });
}

function makeTree(words: Word[], heads: (number | undefined)[]): boolean {
  return (
    heads.filter((head) => head === 0).length === 1 &&
    heads.every((head = OUTSIDE, i) => head >= 0 && head <= heads.length && head !== i + 1) &&
    words.every((word, i) => !isRoot(word) || heads[i] === 0)
  );
}

/** The start of a file settles how it counts, and whether it marks first pieces. */
function habitsOf(sentences: Sentence[]): { countsFromZero: boolean; marksFirst: boolean } {
  const start = sentences.map(wordsOf);
  const trees = (headsOf: typeof fromZero): number =>
    shareOf(start, (words) => makeTree(words, headsOf(words)));
  const [recounted, asWritten] = [trees(fromZero), trees((words) => words.map(({ head }) => head))];
  return {
    countsFromZero: recounted >= 0.5 && recounted > 1.5 * asWritten,
    marksFirst: shareOf(start.flat(), ({ form }) => FIRST_PIECE.test(form)) >= 0.3,
  };
}

export function* realWords(sentences: Iterable<Sentence>, log: ProblemLog): Generator<Sentence> {
  const judged = judgedByStart(sentences, (_, count) => count >= JUDGED_SENTENCES, habitsOf);
  for (const [sentence, { countsFromZero, marksFirst }] of judged) {
    if (countsFromZero) {
      const words = wordsOf(sentence);
      fromZero(words).forEach((head, i) => (words[i].head = head));
      for (const word of words.filter(isRoot)) word.deprel = 'root';
      log.addOnce(RECOUNTED, words[0].line, words[0].form);
    }
    const isMarked = marksFirst || sentence.tokens.some(({ form }) => /^[#<[]|@@$/.test(form));
    const all = isMarked ? wordsOf(sentence) : [];
    // Heads would point at other words afterwards.
    if (all.length !== sentence.tokens.length || all.some(({ head }) => head !== undefined)) {
      yield sentence;
      continue;
    }
    const pieces = all.filter(({ form }) => !SPECIAL.test(form));
    const words = pieces.some(tagOf) ? joinPieces(pieces, marksFirst) : pieces;
    if (pieces.length < all.length) log.add(SKIPPED, all[0].line, all[0].form, all.length - pieces.length);
    if (words.length < pieces.length) log.add(JOINED, all[0].line, '', pieces.length - words.length);
    if (words.length === all.length && !marksFirst) yield sentence;
    else if (words.length > 0) yield { ...sentence, tokens: words.map((word) => plainToken(word)) };
  }
}
