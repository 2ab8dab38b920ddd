import { previewUtf8 } from '../primitives/utf8.ts';
import type { Evaluation } from '../scoring/evaluation.ts';
import { segmentsOf } from '../scoring/subwords/morphs.ts';
import type { PieceKind } from '../scoring/subwords/pieces.ts';
import { charactersOf, type Placed } from '../scoring/subwords/place.ts';
import { allSystems } from './across-systems.ts';

export interface ShownPiece {
  /** As the tokenizer writes it, such as `Ġthe`, `##ing` or `[UNK]`. */
  label: string;
  kind: PieceKind;
  /** What it spells. Bytes are in hexadecimal, and an unknown piece has its label. */
  text: string;
  /** A place counts characters without white space, and has a fraction inside one. */
  end: number;
  hit?: boolean;
}

const hex = (byte: number): string => byte.toString(16).toUpperCase().padStart(2, '0');

export function shownPieces({ pieces, ends }: Placed): ShownPiece[] {
  return pieces.map(({ label, kind, bytes }, i) => ({
    label,
    kind,
    text:
      kind === 'unknown' ? label : kind === 'bytes' ? Array.from(bytes, hex).join(' ') : previewUtf8(bytes),
    end: ends[i],
  }));
}

function asPieces(segments: readonly string[]): ShownPiece[] {
  let end = 0;
  return segments.map((text) => ({
    label: text,
    kind: 'text',
    text,
    end: (end += charactersOf(text).length),
  }));
}

/** Gold's row, and then each system's. A file that has no pieces shows its morphs, or else its tokens. */
export function sentencePieces(evaluation: Evaluation, s: number): ShownPiece[][] {
  const { gold } = evaluation;
  return [
    asPieces(segmentsOf(gold, gold.sentences.firstToken[s], gold.sentences.firstToken[s + 1])),
    ...allSystems(evaluation).map(({ subwords, system, alignment: { firstSystemToken } }) =>
      subwords
        ? shownPieces(subwords.sentences[s])
        : asPieces(segmentsOf(system, firstSystemToken[s], firstSystemToken[s + 1])),
    ),
  ];
}

/**
 * Lines rows up in a grid, and gives the line at which each piece ends. All start at line 0. Pieces that end at
 * one place share a line, and one that covers no character, such as a lone space, has a track of its own.
 */
export function gridLines(rows: readonly ShownPiece[][]): number[][] {
  const edges = rows.map((row) => {
    let repeats = 0;
    return row.map(({ end }, i) => [end, (repeats = end === (row[i - 1]?.end ?? 0) ? repeats + 1 : 0)]);
  });
  const sorted = edges.flat().sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  const lines = new Map([...new Set(sorted.map(String))].map((edge, i) => [edge, i + 1]));
  return edges.map((row) => row.map((edge) => lines.get(String(edge)) as number));
}
