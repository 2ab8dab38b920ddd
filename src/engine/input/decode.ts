import { concatBytes, startsWith } from '../primitives/bytes.ts';
import { decodeUtf8, encodeUtf8 } from '../primitives/utf8.ts';
import { cleanup, fault, warning } from '../problems/notice.ts';
import type { ProblemLog } from '../problems/problem-log.ts';

const BYTE_ORDER_MARK = cleanup(
  'byte-order-mark',
  'The byte-order mark at the start of the file was skipped.',
);
const UTF_32 = fault('encoding', 'utf-32', 'This file is in UTF-32.', 'Save it as UTF-8.');
const CUT_CHARACTER = warning(
  'truncated',
  'cut-character',
  'The file ends in the middle of a character, so it was probably cut short. That character was left out.',
  'Check that all of the file was written and copied.',
);

const CHUNK_BYTES = 1 << 20;
const SNIFFED_BYTES = 4096;

/** UTF-16 without a byte-order mark shows by its ASCII characters, whose other byte is zero. */
function utf16Of(bytes: Uint8Array): string | null {
  if (startsWith(bytes, 0xff, 0xfe)) return 'utf-16le';
  if (startsWith(bytes, 0xfe, 0xff)) return 'utf-16be';
  const head = bytes.subarray(0, SNIFFED_BYTES);
  const zeros = [0, 0];
  head.forEach((byte, i) => (zeros[i % 2] += +(byte === 0)));
  if (Math.max(...zeros) < Math.max(2, head.length / 40) || Math.min(...zeros) * 4 > Math.max(...zeros))
    return null;
  return zeros[1] > zeros[0] ? 'utf-16le' : 'utf-16be';
}

function countLineBreaks(text: string): number {
  return text.split('\n').length - 1;
}

function transcode(bytes: Uint8Array, encoding: string, log: ProblemLog): Uint8Array {
  const [strict, lenient] = [true, false].map((fatal) => new TextDecoder(encoding, { fatal }));
  const chunks: Uint8Array[] = [];
  try {
    for (let at = 0; at < bytes.length; at += CHUNK_BYTES)
      chunks.push(encodeUtf8(strict.decode(bytes.subarray(at, at + CHUNK_BYTES), { stream: true })));
    strict.decode();
  } catch {
    const text = lenient.decode(bytes.subarray(0, (chunks.length + 1) * CHUNK_BYTES));
    const before = text.slice(0, text.indexOf('\ufffd') + 1);
    const problem = fault(
      'encoding',
      'wrong-encoding',
      `These bytes are not valid ${encoding.toUpperCase()}.`,
      'Choose another encoding, or save the file as UTF-8.',
    );
    throw log.refusal(problem, countLineBreaks(before) + 1, before.slice(before.lastIndexOf('\n') + 1));
  }
  log.add(cleanup('transcoded', `The file was read as ${encoding.toUpperCase()}.`), 1);
  return concatBytes(chunks);
}

/** How many bytes of an unfinished character end a file that is plainly UTF-8 up to there. */
function cutCharacter(bytes: Uint8Array): number {
  if (bytes[bytes.length - 1] < 0x80) return 0;
  const tail = bytes.subarray(bytes.lastIndexOf(10, Math.max(0, bytes.length - SNIFFED_BYTES)) + 1);
  if (decodeUtf8(tail) !== null) return 0;
  const cut = [1, 2, 3].find((length) => tail[tail.length - length] >= 0xc2) ?? 0;
  return /[^\0-~]/.test(decodeUtf8(tail.subarray(0, tail.length - cut)) ?? '') ? cut : 0;
}

/** The file as UTF-8 with no byte-order mark. Bytes that are not valid UTF-8 stay, for the reader to name their lines. */
export function toUtf8(bytes: Uint8Array, encoding: string | undefined, log: ProblemLog): Uint8Array {
  if (startsWith(bytes, 0xff, 0xfe, 0, 0) || startsWith(bytes, 0, 0, 0xfe, 0xff))
    throw log.refusal(UTF_32, 1);
  const chosen = encoding ?? utf16Of(bytes);
  if (chosen) return transcode(bytes, chosen, log);
  const marked = startsWith(bytes, 0xef, 0xbb, 0xbf);
  if (marked) log.add(BYTE_ORDER_MARK, 1);
  const cut = cutCharacter(bytes);
  if (cut > 0)
    log.add(
      CUT_CHARACTER,
      bytes.reduce((line, byte) => line + +(byte === 10), 1),
    );
  return bytes.subarray(marked ? 3 : 0, bytes.length - cut);
}

/** The first words that are not plain ASCII, as an encoding reads them. */
export function previewIn(bytes: Uint8Array, encoding: string | undefined): string {
  const utf16 = utf16Of(bytes);
  const first = utf16
    ? 0
    : Math.max(
        0,
        bytes.findIndex((byte) => byte >= 0x80),
      );
  const from = utf16 ? 0 : Math.max(bytes.lastIndexOf(10, first) + 1, first - 200);
  const text = new TextDecoder(encoding ?? utf16 ?? 'utf-8').decode(bytes.subarray(from, from + 20_000), {
    stream: true,
  });
  return [...new Set(text.split(/\s+/).filter((word) => /[^\0-~]/.test(word)))]
    .slice(0, 12)
    .join(' ')
    .slice(0, 120);
}
