import { type Corpus, valueCounts, valuesOf } from '../../corpus/corpus.ts';
import { layersOf } from '../../corpus/layers.ts';
import { writtenText } from '../../corpus/text.ts';
import { sum } from '../metrics/scores.ts';
import { formSizes } from './count.ts';
import { BYTE_PIECES, byteLevelBytes, metaspaceBytes, type Piece, pieceOf, unknownPiece } from './pieces.ts';
import { type Placement, placePieces } from './place.ts';

/** Pieces that the user has cut, and that were read as the tokens of an output. */

const SPECIAL = /^(?:\[(?:CLS|SEP|PAD|MASK)\]|<\/?s>|<(?:pad|bos|eos|cls|sep|mask)>|<\|\w+\|>)$/;
const UNKNOWN = /^(?:\[UNK\]|<unk>)$/i;
const BYTE = /^<0x([\dA-F]{2})>$/i;
const AFFIX = /^(?:##|@@)(?=.)|(?<=.)(?:@@|<\/w>)$/;
const BYTE_LEVEL = /^[ĠĊ]|[Â-ô][¡-¿Ģ-Ń]/;
const ANY_MARKER = /##|@@|<\/w>|[▁ĠĊ]|<0x|\[UNK\]|<unk>|[Â-ô][¡-¿Ģ-Ń]/i;

/** The shares of tokens that must be marked. A text in the wrong encoding has a few that look byte-level. */
const [MARKED, MARKED_AS_BYTES] = [0.005, 0.3];
/** With more of the text changed or dropped than this, the pieces are of another. */
const [MOST_CHANGED, MOST_DROPPED] = [0.02, 0.2];

/** The piece that each of a system's forms is, and null for a special token. Null if they are not pieces. */
function piecesByForm(gold: Corpus, system: Corpus): (Piece | null)[] | null {
  const { form, count } = system.tokens;
  if (Object.values(layersOf(system)).some(Boolean) || !ANY_MARKER.test(form.values.text)) return null;
  const [labels, uses, literal] = [valuesOf(form), valueCounts(form), new Set(valuesOf(gold.tokens.form))];
  const shareOf = (...markers: RegExp[]): number =>
    sum(uses.filter((_, id) => !literal.has(labels[id]) && markers.some((each) => each.test(labels[id])))) /
    count;
  const [asBytes, affixed, spaced] = [shareOf(BYTE_LEVEL), shareOf(AFFIX), shareOf(/▁/)];
  const isByteLevel =
    asBytes >= MARKED_AS_BYTES || (shareOf(/^Ġ/) >= MARKED && !/[^\n!-~¡-Ń]/.test(form.values.text));
  if (!isByteLevel && affixed + spaced + shareOf(BYTE, UNKNOWN) < MARKED) return null;
  return labels.map((label) => {
    if (SPECIAL.test(label) && !literal.has(label)) return null;
    if (UNKNOWN.test(label) && !literal.has(label)) return unknownPiece(label);
    if (isByteLevel) return pieceOf(label, byteLevelBytes(label));
    if (BYTE.test(label)) return BYTE_PIECES[parseInt(label.slice(3), 16)];
    return pieceOf(
      label,
      metaspaceBytes(affixed > spaced && !literal.has(label) ? label.replace(AFFIX, '') : label),
    );
  });
}

/** Shares out pieces that were placed in the whole text. Each goes to the sentence in which it starts. */
function bySentence(gold: Corpus, { pieces, ends, dropped, changed }: Placement): Placement[] {
  const { count, firstToken } = gold.sentences;
  const sizes = gold.tokens.form.ids.map((id) => formSizes(gold)[id].characters);
  let [end, to] = [0, 0];
  return Array.from({ length: count }, (_, s) => {
    const [start, from] = [end, to];
    end += sum(sizes, firstToken[s], firstToken[s + 1]);
    while (to < pieces.length && (s === count - 1 || (ends[to - 1] ?? 0) < end)) to++;
    return {
      pieces: pieces.slice(from, to),
      ends: ends.slice(from, to).map((place) => Math.min(place, end) - start),
      ...(s === 0 ? { dropped, changed } : { dropped: 0, changed: 0 }),
    };
  });
}

/** For each of gold's sentences. Null unless the system's tokens are marked as pieces, and are of gold's text. */
export function givenPieces(gold: Corpus, system: Corpus): Placement[] | null {
  const byForm = piecesByForm(gold, system);
  if (!byForm) return null;
  const place = (from: number, to: number, systemTo = to): Placement => {
    const [own, other] = [gold, system].map(({ sentences }) => sentences.firstToken);
    const pieces = [...system.tokens.form.ids.subarray(other[from], other[systemTo])].flatMap(
      (id) => byForm[id] ?? [],
    );
    return placePieces(writtenText(gold, own[from], own[to]), pieces);
  };
  const characters = sum(gold.tokens.form.ids.map((id) => formSizes(gold)[id].characters));
  const fits = (placed: Placement[]): boolean =>
    sum(placed.map(({ changed }) => changed)) <= MOST_CHANGED * characters &&
    sum(placed.map(({ dropped }) => dropped)) <= MOST_DROPPED * characters;
  const { count } = gold.sentences;
  const lines = count === system.sentences.count && Array.from({ length: count }, (_, s) => place(s, s + 1));
  const placed = lines && fits(lines) ? lines : bySentence(gold, place(0, count, system.sentences.count));
  return fits(placed) ? placed : null;
}
