import { tokenForms } from '../corpus/text.ts';
import type { Evaluation } from '../scoring/evaluation.ts';
import { sentenceText } from '../scoring/subwords/evaluate.ts';
import type { PieceKind } from '../scoring/subwords/pieces.ts';
import { charactersOf, cutsOf, type Placed } from '../scoring/subwords/place.ts';

/** A stretch between two places. A place counts characters without white space, and has a fraction inside one. */
export interface Stretch {
  start: number;
  end: number;
}

export interface ShownPiece extends Stretch {
  /** As the tokenizer writes it, such as `Ġthe`, `##ing` or `[UNK]`. */
  label: string;
  kind: PieceKind;
  /** The characters of the text that it touches, without white space. */
  text: string;
  /** Its UTF-8, for the kind `bytes`. */
  bytes?: number[];
}

export interface CutText {
  pieces: ShownPiece[];
  cuts: number[];
}

export function cutText(text: string, placed: Placed): CutText {
  const characters = charactersOf(text).map((code) => String.fromCodePoint(code));
  const pieces = placed.pieces.map(({ label, kind, bytes }, i): ShownPiece => {
    const [start, end] = [placed.ends[i - 1] ?? 0, placed.ends[i]];
    const touched = end > start ? characters.slice(Math.floor(start), Math.ceil(end)).join('') : '';
    return { label, kind, start, end, text: touched, ...(kind === 'bytes' && { bytes: [...bytes] }) };
  });
  return { pieces, cuts: cutsOf(placed) };
}

export interface SentencePieces {
  text: string;
  tokens: (Stretch & { form: string })[];
  /** The evaluation's own, then each of its `others`. Null for a system that has no pieces. */
  systems: (CutText | null)[];
}

/** Takes the numbers of gold's sentences, from 0. */
export function sentencePieces(evaluation: Evaluation, sentences: readonly number[]): SentencePieces[] {
  const { gold, others = [] } = evaluation;
  const { firstToken } = gold.sentences;
  return sentences.map((s) => {
    const text = sentenceText(gold, s);
    let end = 0;
    return {
      text,
      tokens: tokenForms(gold, firstToken[s], firstToken[s + 1]).map((form) => ({
        form,
        start: end,
        end: (end += charactersOf(form).length),
      })),
      systems: [evaluation, ...others].map((each) =>
        each.subwords ? cutText(text, each.subwords.sentences[s]) : null,
      ),
    };
  });
}
