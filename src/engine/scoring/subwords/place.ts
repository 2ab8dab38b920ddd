import { ANY_TEXT, type Piece } from './pieces.ts';

/**
 * Finds where pieces lie in their text, by one rule that knows nothing of the tokenizer. The pieces' bytes spell a
 * text. That and the true text are taken apart into atoms, which case and Unicode's forms do not change, and the atoms
 * are matched from left to right. A piece ends where the next one's first atom is, so what a normalizer dropped goes with
 * the piece before.
 *
 * A place counts the characters before it, without white space. One with a fraction lies inside a character.
 */

export interface Placed {
  pieces: Piece[];
  /** The place where each piece ends. They never fall. */
  ends: number[];
}

export interface Placement extends Placed {
  /** Atoms of the text that no piece stands for, and those that a piece spells otherwise. Marks are not counted. */
  dropped: number;
  changed: number;
}

/** By code. None comes after the ideographic space. */
const SPACES = new Uint8Array(0x3001).map((_, code) =>
  Number(/\p{White_Space}/u.test(String.fromCharCode(code))),
);
const isSpace = (code: number): boolean => code < SPACES.length && SPACES[code] === 1;

/** The code points of a text, without its white space. */
export function charactersOf(text: string): number[] {
  const codes: number[] = [];
  for (let i = 0; i < text.length; i++) {
    const code = text.codePointAt(i) as number;
    if (code > 0xffff) i++;
    if (!isSpace(code)) codes.push(code);
  }
  return codes;
}

/** Decodes the pieces' UTF-8, and gives their ends as places in that. */
function spell(pieces: readonly Piece[]): { codes: number[]; ends: number[] } {
  const [codes, ends]: number[][] = [[], []];
  let [code, lacking, size] = [0, 0, 0];
  for (const { bytes } of pieces) {
    for (let at = 0; at < bytes.length; at++) {
      const byte = bytes[at];
      if (lacking > 0 && byte >> 6 === 2) {
        code = (code << 6) | (byte & 0x3f);
        lacking--;
      } else {
        if (lacking > 0) codes.push(0xfffd);
        size = byte < 0xc0 ? 1 : byte < 0xe0 ? 2 : byte < 0xf0 ? 3 : 4;
        code = size > 1 ? byte & (0x7f >> size) : byte;
        lacking = size - 1;
      }
      if (lacking > 0) continue;
      if (!isSpace(code)) codes.push(Math.min(code, 0x10ffff));
      else for (let i = ends.length - 1; i >= 0 && ends[i] > codes.length; i--) ends[i] = codes.length;
    }
    ends.push(codes.length + (lacking > 0 ? 1 - lacking / size : 0));
  }
  if (lacking > 0) codes.push(0xfffd);
  return { codes, ends };
}

interface Atoms {
  atoms: string[];
  /** The first atom of each character, and last their number. */
  first: number[];
  /** The character of each atom, and last their number. */
  owners: number[];
}

const knownAtoms = new Map<number, string[]>();

function atomsOf(codes: readonly number[]): Atoms {
  const found: Atoms = { atoms: [], first: [0], owners: [] };
  codes.forEach((code, character) => {
    let own = knownAtoms.get(code);
    if (!own) {
      const folded = String.fromCodePoint(code).normalize('NFKD').toUpperCase().toLowerCase();
      knownAtoms.set(code, (own = [...folded.normalize('NFKD').replace(/[ ▁]/g, '').replace('ς', 'σ')]));
    }
    for (const atom of own) found.owners[found.atoms.push(atom) - 1] = character;
    found.first.push(found.atoms.length);
  });
  found.owners.push(codes.length);
  return found;
}

const ANY = String.fromCharCode(ANY_TEXT);
/** What normalizers commonly drop: marks, and characters that do not show. */
const SLIGHT = /[\p{M}\p{C}\ufffd]/u;
/** What an unknown piece most often hides, as BERT cuts words. */
const WORD = /[\p{sc=Han}\p{P}$+<=>^`|~]|[^\p{sc=Han}\p{P}$+<=>^`|~\p{White_Space}]+/gu;
/** After a difference, so many atoms must agree. They are looked for so far into the text, and into the pieces. */
const [ANCHOR, TEXT_REACH, PIECE_REACH] = [4, 400, 24];

class Matcher {
  /** For each spelled atom, and last for their end: the atom of the text at which it starts. */
  readonly starts: number[] = [];
  dropped = 0;
  changed = 0;
  private at = 0;

  constructor(
    private readonly text: readonly string[],
    private readonly spelled: readonly string[],
    private readonly wordEnds: ReadonlySet<number>,
  ) {
    const { starts } = this;
    while (starts.length < spelled.length) {
      const next = spelled[starts.length];
      if (next === ANY) this.hide();
      else if (next === text[this.at]) starts.push(this.at++);
      else if (this.isSlight(this.at)) this.at++;
      else this.bridge(...this.nextAgreement());
    }
    while (this.isSlight(this.at)) this.at++;
    starts.push(this.at);
    starts[0] = 0;
    this.dropTo(text.length);
  }

  private isSlight(at: number): boolean {
    return at < this.text.length && SLIGHT.test(this.text[at]);
  }

  private dropTo(to: number): void {
    for (; this.at < to; this.at++) if (!this.isSlight(this.at)) this.dropped++;
  }

  private agree(i: number, j: number): boolean {
    const { text, spelled } = this;
    for (let count = 0; count < ANCHOR; count++, i++, j++) {
      if (spelled[j] === ANY) return count > 0;
      while (text[i] !== spelled[j] && this.isSlight(i)) i++;
      if (text[i] !== spelled[j]) return false;
    }
    return true;
  }

  /** An unknown piece takes the rest of its word if the next pieces fit then, or else the least that makes them fit. */
  private hide(): void {
    const { at, text } = this;
    const next = this.starts.push(at);
    let end = Math.min(at + 1, text.length);
    while (end < text.length && !this.wordEnds.has(end)) end++;
    this.at = end;
    if (this.spelled[next] === ANY || this.agree(end, next)) return;
    for (let i = at + 1; i <= Math.min(text.length, end + TEXT_REACH); i++)
      if (this.agree(i, next)) return void (this.at = i);
  }

  /** The nearest atoms, of the text and of the pieces, from which the two agree again. */
  private nextAgreement(): [number, number] {
    const [{ at, text, spelled }, from] = [this, this.starts.length];
    for (let distance = 1; distance <= TEXT_REACH; distance++)
      for (let skipped = 0; skipped <= Math.min(distance, PIECE_REACH, spelled.length - from); skipped++) {
        const [i, j] = [at + distance - skipped, from + skipped];
        if (i <= text.length && this.agree(i, j)) return [i, j];
      }
    return [Math.min(text.length, at + PIECE_REACH), Math.min(spelled.length, from + PIECE_REACH)];
  }

  /** Within a difference, an atom goes to its like if that leaves room for the rest, or else takes the next one's place. */
  private bridge(textEnd: number, spelledEnd: number): void {
    const { text, spelled, starts } = this;
    for (let j = starts.length; j < spelledEnd; j++) {
      const last = Math.min(textEnd - 1, Math.max(this.at, textEnd - (spelledEnd - j)));
      const ahead = text.slice(this.at, last + 1).indexOf(spelled[j]);
      if (ahead >= 0) this.dropTo(this.at + ahead);
      else if (!SLIGHT.test(spelled[j])) this.changed++;
      starts.push(this.at);
      this.at = Math.min(textEnd, this.at + 1);
    }
    this.dropTo(textEnd);
  }
}

export function placePieces(text: string, pieces: Piece[]): Placement {
  const [characters, { codes, ends }] = [charactersOf(text), spell(pieces)];
  if (codes.length === characters.length && codes.every((code, i) => code === characters[i]))
    return { pieces, ends, dropped: 0, changed: 0 };

  const [whole, spelled] = [atomsOf(characters), atomsOf(codes)];
  const words = codes.includes(ANY_TEXT) ? (text.match(WORD) ?? []) : [];
  let passed = 0;
  const wordEnds = new Set(words.map((word) => whole.first[(passed += [...word].length)]));
  const { starts, dropped, changed } = new Matcher(whole.atoms, spelled.atoms, wordEnds);
  /** Takes a position with its fraction to the units of `first`. */
  const through = (first: readonly number[], position: number): number => {
    const index = Math.floor(position);
    return first[index] + (position > index ? (position - index) * (first[index + 1] - first[index]) : 0);
  };
  const placeOf = (end: number): number => {
    const atom = through(starts, through(spelled.first, end));
    const character = whole.owners[Math.floor(atom)];
    const [from, to] = [whole.first[character], whole.first[character + 1]];
    return atom === 0 ? 0 : character + (atom > from ? (atom - from) / (to - from) : 0);
  };
  return { pieces, ends: ends.map(placeOf), dropped, changed };
}

/** The places where one piece ends and another begins, each once. The inside of a character is one place. */
export function cutsOf({ ends }: Placed): number[] {
  const cuts = ends.filter((end, i) => end > 0 && end < ends[i + 1]);
  return [...new Set(cuts.map((cut) => (Number.isInteger(cut) ? cut : Math.floor(cut) + 0.5)))];
}
