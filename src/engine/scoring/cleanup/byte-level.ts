import { previewUtf8 } from '../../primitives/utf8.ts';

/** GPT-2 writes a printable byte as its Latin-1 character, and the others as U+0100 onwards: a space is Ġ. */
const HIDDEN_BYTES = Array.from({ length: 256 }, (_, byte) => byte).filter(
  (byte) => byte <= 0x20 || (byte >= 0x7f && byte <= 0xa0) || byte === 0xad,
);

export const BYTE_LEVEL = /^[!-~¡-Ń]+$/;

/** A piece that cuts a character in two cannot be decoded, and loses only its marker. */
export function fromByteLevel(piece: string): string {
  const bytes = Uint8Array.from(piece, (character) => {
    const code = character.charCodeAt(0);
    return HIDDEN_BYTES[code - 0x100] ?? code;
  });
  const text = previewUtf8(bytes);
  return (BYTE_LEVEL.test(piece) && !text.includes('\ufffd') ? text : piece.replace(/^Ġ+/, '')).trim();
}
