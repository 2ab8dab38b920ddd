import { concatBytes, startsWith } from '../primitives/bytes.ts';
import { encodeUtf8, isKnownUtf8, previewUtf8 } from '../primitives/utf8.ts';
import { cleanup, fault, type ProblemKind } from '../problems/notice.ts';
import { ProblemLog } from '../problems/problem-log.ts';
import { type Refusal, attempt } from '../problems/refusal.ts';
import { isWorkbook } from './archives/zip.ts';

/** Its library is large, so whoever may meet a workbook first imports `workbook/read-workbook.ts`. */
export const workbooks: { read?: (bytes: Uint8Array, log: ProblemLog) => Uint8Array } = {};

/** The encodings on offer besides UTF-8, by the label that `TextDecoder` knows. */
export const ENCODINGS: Record<string, string> = {
  'utf-16le': 'UTF-16 (little-endian)',
  'utf-16be': 'UTF-16 (big-endian)',
  'windows-1252': 'Windows-1252 (Western European)',
  'windows-1250': 'Windows-1250 (Central European)',
  'iso-8859-2': 'ISO 8859-2 (Central European)',
  'windows-1251': 'Windows-1251 (Cyrillic)',
  'koi8-r': 'KOI8-R (Cyrillic)',
  'windows-1253': 'Windows-1253 (Greek)',
  'windows-1254': 'Windows-1254 (Turkish, Kurmanji)',
  'windows-1255': 'Windows-1255 (Hebrew)',
  'windows-1256': 'Windows-1256 (Arabic)',
  'windows-1257': 'Windows-1257 (Baltic)',
  'windows-1258': 'Windows-1258 (Vietnamese)',
  macintosh: 'Mac Roman',
  gb18030: 'GB18030 (Simplified Chinese)',
  big5: 'Big5 (Traditional Chinese)',
  shift_jis: 'Shift JIS (Japanese)',
  'euc-jp': 'EUC-JP (Japanese)',
  'euc-kr': 'EUC-KR (Korean)',
};

const BYTE_ORDER_MARK = cleanup(
  'byte-order-mark',
  'The byte-order mark at the start of the file was skipped.',
);
const UTF_32 = fault('encoding', 'utf-32', 'This file is in UTF-32.', 'Save it as UTF-8.');

function undecodable(encoding: string): ProblemKind {
  return fault(
    'encoding',
    encoding === 'utf-8' ? 'not-utf8' : 'wrong-encoding',
    `These bytes are not ${encoding.toUpperCase()}. The file is in another encoding, or was cut short.`,
    'Choose its encoding, such as UTF-16, Windows-1250 or GB18030, or save it as UTF-8.',
  );
}

/** No string as large as the file is made, and Node decodes small chunks twice as fast as large ones. */
const CHUNK_BYTES = 1 << 16;

/** What `toUtf8` has given. Detection opens these many times, and they need no second check. */
const decoded = new WeakSet<Uint8Array>();

function markedEncoding(bytes: Uint8Array): string | undefined {
  if (startsWith(bytes, 0xef, 0xbb, 0xbf)) return 'utf-8';
  if (startsWith(bytes, 0xff, 0xfe)) return 'utf-16le';
  if (startsWith(bytes, 0xfe, 0xff)) return 'utf-16be';
}

/** Names the line of the first bad bytes, which come after `valid` characters. */
function refusalAfter(valid: number, bytes: Uint8Array, encoding: string, log: ProblemLog): Refusal {
  const text = new TextDecoder(encoding).decode(bytes);
  const at = text.indexOf('\ufffd', valid);
  let [line, start] = [1, 0];
  for (const { index, 0: lineBreak } of text.slice(0, at).matchAll(/\r\r\n|\r\n?|\n/g))
    [line, start] = [line + 1, index + lineBreak.length];
  const [excerpt] = text.slice(Math.max(start, at - 100), at + 100).split(/[\r\n]/);
  return log.refusal(undecodable(encoding), line, excerpt);
}

/** The file as valid UTF-8 with no byte-order mark. It is in the encoding that its mark names, else in the `named` one. */
export function toUtf8(bytes: Uint8Array, named: string | undefined, log: ProblemLog): Uint8Array {
  if (decoded.has(bytes)) return bytes;
  if (workbooks.read && isWorkbook(bytes)) return workbooks.read(bytes, log);
  if (startsWith(bytes, 0xff, 0xfe, 0, 0) || startsWith(bytes, 0, 0, 0xfe, 0xff))
    throw log.refusal(UTF_32, 1);
  const marked = markedEncoding(bytes);
  const decoder = new TextDecoder(marked ?? named, { fatal: true });
  const { encoding } = decoder;
  const chunks: Uint8Array[] = [];
  const isChecked = encoding === 'utf-8' && isKnownUtf8(bytes);
  for (let at = 0, valid = 0; !isChecked && at < bytes.length; at += CHUNK_BYTES) {
    const end = at + CHUNK_BYTES;
    try {
      const text = decoder.decode(bytes.subarray(at, end), { stream: true });
      if (end >= bytes.length) decoder.decode();
      if (encoding !== 'utf-8') chunks.push(encodeUtf8(text));
      valid += text.length;
    } catch {
      throw refusalAfter(valid, bytes.subarray(0, end), encoding, log);
    }
  }
  if (encoding !== 'utf-8')
    log.add(cleanup('transcoded', `The file was read as ${encoding.toUpperCase()}.`), 1);
  else if (marked) log.add(BYTE_ORDER_MARK, 1);
  const utf8 = encoding === 'utf-8' ? bytes.subarray(marked ? 3 : 0) : concatBytes(chunks);
  decoded.add(utf8);
  return utf8;
}

/**
 * For telling what a file holds, never for scoring. Of one that cannot be decoded it gives the start, with U+FFFD for
 * bad bytes, so that the file is still paired and its encoding is asked for.
 */
export function glanceAt(bytes: Uint8Array, named: string | undefined): Uint8Array {
  const whole = attempt(() => toUtf8(bytes, named, new ProblemLog('system')));
  return whole.ok ? whole.value : encodeUtf8(previewUtf8(bytes.subarray(0, CHUNK_BYTES)));
}

/** The first words that are not plain ASCII, as an encoding reads them. */
export function previewIn(bytes: Uint8Array, named: string | undefined): string {
  const first = bytes.findIndex((byte) => byte >= 0x80);
  // An even offset keeps UTF-16 in step.
  const from = Math.max(0, first - 200) & ~1;
  const decoder = new TextDecoder(markedEncoding(bytes) ?? named);
  const words = decoder.decode(bytes.subarray(from, from + 20_000), { stream: true }).split(/\s+/);
  return [...new Set(words.filter((word) => /[^\0-~]/.test(word)))].slice(0, 12).join(' ').slice(0, 120);
}
