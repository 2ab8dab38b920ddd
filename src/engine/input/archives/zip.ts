import { startsWith } from '../../primitives/bytes.ts';
import { previewUtf8 } from '../../primitives/utf8.ts';
import { checkSizes, DAMAGED_ARCHIVE } from '../../problems/limits.ts';
import { fault } from '../../problems/notice.ts';
import { ProblemLog } from '../../problems/problem-log.ts';
import { attempt } from '../../problems/refusal.ts';
import { crcOf, inflate, START_BYTES, unpackedStart } from './inflate.ts';

const UNREADABLE = fault(
  'unknown-format',
  'zip-method',
  'An entry of this zip is encrypted, or packed by a method other than Deflate.',
  'Unpack it yourself, or zip it again with the default settings and no password.',
);

const [END, END_64_LOCATOR, INDEX_ENTRY, LOCAL_HEADER] = [0x06054b50, 0x07064b50, 0x02014b50, 0x04034b50];
const [IN_ZIP64, UTF8_FLAG, ZIP64_FIELD, UNICODE_PATH_FIELD] = [0xffffffff, 1 << 11, 1, 0x7075];
/** The upper half of code page 850, in which Western Windows writes names. It has the accented letters of 437. */
const CODE_PAGE =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\xad±‗¾¶§÷¸°¨·¹³²■\xa0';

export interface Entry {
  name: string;
  read(): Uint8Array;
}

export interface FileStart {
  name: string;
  /** As declared, after unpacking. */
  size: number;
  /** Unchecked. */
  start: () => Uint8Array;
}

export function isZip(bytes: Uint8Array): boolean {
  return startsWith(bytes, 0x50, 0x4b, 3, 4) || startsWith(bytes, 0x50, 0x4b, 5, 6);
}

/** A zip does not say which code page it uses, and macOS and Linux write UTF-8 without the flag. */
function nameOf(raw: Uint8Array, flags: number): string {
  const name = previewUtf8(raw);
  if (flags & UTF8_FLAG || !name.includes('\ufffd')) return name.replaceAll('\\', '/');
  return Array.from(raw, (byte) => CODE_PAGE[byte - 128] ?? String.fromCharCode(byte))
    .join('')
    .replace(/(?<=[ -~])\\/g, '/');
}

/** Reads the central directory, which fflate's readers do not expose. Throws a RangeError where it is damaged. */
export function zipIndex(bytes: Uint8Array, log: ProblemLog): (Entry & FileStart)[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const u16 = (at: number): number => view.getUint16(at, true);
  const u32 = (at: number): number => view.getUint32(at, true);
  const u64 = (at: number): number => u32(at) + u32(at + 4) * 2 ** 32;
  let end = bytes.length - 22;
  while (u32(end) !== END) if (--end < bytes.length - 22 - 0xffff) throw new RangeError('no index');
  const end64 = end >= 20 && u32(end - 20) === END_64_LOCATOR ? u64(end - 12) : null;
  const count = end64 === null ? u16(end + 10) : u64(end64 + 32);
  let at = end64 === null ? u32(end + 16) : u64(end64 + 48);
  checkSizes({ entries: count }, log);

  const entries = Array.from({ length: count }, () => {
    if (u32(at) !== INDEX_ENTRY) throw new RangeError('no entry');
    const nameEnd = at + 46 + u16(at + 28);
    const extrasEnd = nameEnd + u16(at + 30);
    const field = (id: number, from = nameEnd): number => {
      while (from < extrasEnd && u16(from) !== id) from += 4 + u16(from + 2);
      return from;
    };
    let wide = field(ZIP64_FIELD);
    const widened = (value: number): number => (value === IN_ZIP64 ? u64((wide += 8) - 4) : value);
    const [raw, path] = [bytes.subarray(at + 46, nameEnd), field(UNICODE_PATH_FIELD)];
    // The field holds the CRC of the name that it was written for.
    const hasPath = path < extrasEnd && u16(path + 2) > 5 && (u32(path + 5) | 0) === crcOf(raw);
    const [flags, method, crc] = [u16(at + 8), u16(at + 10), u32(at + 16) | 0];
    const name = nameOf(hasPath ? bytes.subarray(path + 9, path + 4 + u16(path + 2)) : raw, flags);
    const [size, packedSize, header] = [24, 20, 42].map((place) => widened(u32(at + place)));
    if (u32(header) !== LOCAL_HEADER) throw new RangeError('no header');
    const packed = bytes.subarray(header + 30 + u16(header + 26) + u16(header + 28)).subarray(0, packedSize);
    at = extrasEnd + u16(at + 32);

    const start = (): Uint8Array => (method === 0 ? packed.subarray(0, START_BYTES) : unpackedStart(packed));
    const read = (): Uint8Array => {
      if (flags & 1 || (method !== 0 && method !== 8)) throw log.refusal(UNREADABLE, 1, name);
      checkSizes({ file: size }, log, name);
      const content = method === 0 ? packed : inflate(packed, size, log);
      if (content.length !== size || crcOf(content) !== crc) throw log.refusal(DAMAGED_ARCHIVE, 1, name);
      return content;
    };
    return { name, size, start, read };
  });
  if (u32(at) === INDEX_ENTRY) throw new RangeError('more entries than counted');
  return entries;
}

export function isWorkbook(bytes: Uint8Array): boolean {
  const index = isZip(bytes) && attempt(() => zipEntries(bytes, new ProblemLog('system')));
  return index && index.ok && index.value.some(({ name }) => name === 'xl/workbook.xml');
}

/** The files of a zip. Each is unpacked, and checked against its size and CRC, only when it is read. */
export function zipEntries(bytes: Uint8Array, log: ProblemLog, hasFolders = false): Entry[] {
  try {
    const index = zipIndex(bytes, log);
    // Declared sizes allow a quick refusal. A false one fails when its entry is read.
    checkSizes({ unpacked: index.reduce((total, entry) => total + entry.size, 0) }, log);
    return index.filter(({ name }) => hasFolders || !name.endsWith('/'));
  } catch (error) {
    throw error instanceof RangeError ? log.refusal(DAMAGED_ARCHIVE, 1) : error;
  }
}
