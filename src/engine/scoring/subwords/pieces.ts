import { encodeUtf8, previewUtf8 } from '../../primitives/utf8.ts';

/** `space` is white space alone, and `bytes` holds a part of a character or is a byte such as `<0x41>`. */
export type PieceKind = 'text' | 'space' | 'bytes' | 'unknown';

export interface Piece {
  /** As the tokenizer writes it, with its markers. */
  label: string;
  kind: PieceKind;
  /** The UTF-8 that it stands for, after any normalizer. */
  bytes: Uint8Array;
}

export interface Tokenizer {
  format: 'tokenizer' | 'sentencepiece';
  vocabularySize: number;
  /** Without special tokens, truncation or padding. Throws a `Refusal` if the file's rules fail on the text. */
  encode(text: string): Piece[];
}

/** The code that stands for whatever text an unknown piece hides. */
export const ANY_TEXT = 0;

export function unknownPiece(label: string, bytes: Uint8Array = Uint8Array.of(ANY_TEXT)): Piece {
  return { label, kind: 'unknown', bytes };
}

export function pieceOf(label: string, bytes: Uint8Array): Piece {
  const text = previewUtf8(bytes);
  const isWhole = !text.includes('\ufffd') || encodeUtf8(text).join() === bytes.join();
  return { label, kind: !isWhole ? 'bytes' : text.trim() === '' ? 'space' : 'text', bytes };
}

export const BYTE_PIECES: readonly Piece[] = Array.from({ length: 256 }, (_, byte) => ({
  label: `<0x${byte.toString(16).toUpperCase().padStart(2, '0')}>`,
  kind: 'bytes',
  bytes: Uint8Array.of(byte),
}));

/** GPT-2 writes a printable byte as its Latin-1 character, and the others as U+0100 onwards: a space is Ġ. */
const HIDDEN_BYTES = [...BYTE_PIECES.keys()].filter(
  (byte) => byte <= 0x20 || (byte >= 0x7f && byte <= 0xa0) || byte === 0xad,
);

export function byteLevelBytes(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++)
    bytes[i] = HIDDEN_BYTES[text.charCodeAt(i) - 0x100] ?? text.charCodeAt(i);
  return bytes;
}

/** Of a piece in which `▁` is a space. */
export const metaspaceBytes = (text: string): Uint8Array => encodeUtf8(text.replaceAll('▁', ' '));
