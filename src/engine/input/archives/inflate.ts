import crc32 from 'crc-32';
import { Gunzip, Inflate } from 'fflate';
import { concatBytes } from '../../primitives/bytes.ts';
import { checkSizes, DAMAGED_ARCHIVE, sizeLimit } from '../../problems/limits.ts';
import { ProblemLog } from '../../problems/problem-log.ts';
import { attempt, Refusal } from '../../problems/refusal.ts';

export const MAX_EXPANSION = 1032;
/** Deflate expands no more than that, so a push of this size cannot overshoot the limit by much. */
const PUSH_BYTES = 1 << 14;

/** fflate neither limits its output nor checks a CRC, so callers do both as they see each chunk. */
function drain(
  stream: Inflate | Gunzip,
  input: Uint8Array,
  log: ProblemLog,
  onChunk: Inflate['ondata'],
): void {
  stream.ondata = onChunk;
  try {
    for (let at = 0; at < input.length; at += PUSH_BYTES)
      stream.push(input.subarray(at, at + PUSH_BYTES), at + PUSH_BYTES >= input.length);
  } catch (error) {
    throw error instanceof Refusal ? error : log.refusal(DAMAGED_ARCHIVE, 1);
  }
}

/** Stops as soon as the output passes the `size` that the archive declares for it. */
export function inflate(deflated: Uint8Array, size: number, log: ProblemLog): Uint8Array {
  const content = new Uint8Array(size);
  let filled = 0;
  drain(new Inflate(), deflated, log, (chunk) => {
    if (filled + chunk.length > size) throw log.refusal(DAMAGED_ARCHIVE, 1);
    content.set(chunk, filled);
    filled += chunk.length;
  });
  return content.subarray(0, filled);
}

export const START_BYTES = 1 << 16;

/** The first bytes that a gzip or a zip's entry holds, unchecked. */
export function unpackedStart(packed: Uint8Array): Uint8Array {
  const chunks: Uint8Array[] = [];
  const stream = isGzip(packed) ? new Gunzip() : new Inflate();
  stream.ondata = (chunk) => void chunks.push(chunk.subarray(0, START_BYTES));
  try {
    stream.push(packed.subarray(0, PUSH_BYTES), false);
  } catch {
    // Reading the whole names the damage.
  }
  return concatBytes(chunks);
}

export function crcOf(bytes: Uint8Array, seed = 0): number {
  return crc32.buf(bytes, seed);
}

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/** What the last member of a gzip file says that it holds, or 0 if that cannot be true. */
export function declaredSize(bytes: Uint8Array): number {
  if (!isGzip(bytes) || bytes.length < 18) return 0;
  const size = new DataView(bytes.buffer, bytes.byteOffset).getUint32(bytes.length - 4, true);
  return size <= MAX_EXPANSION * bytes.length && !sizeLimit({ file: size }) ? size : 0;
}

/** Reads every member of a gzip file, and checks each against its trailer. */
export function gunzip(padded: Uint8Array, log: ProblemLog): Uint8Array {
  // Tapes and some uploads pad with zeros. A trailer ends in a size, which may itself have up to eight.
  const filled = padded.findLastIndex(Boolean) + 1;
  if (padded.length - filled <= 3) return gunzipExact(padded, log);
  const ends = [0, 1, 2, 3, 4, 9].map((zeros) => filled + zeros).filter((end) => end < padded.length);
  for (const end of [padded.length, ...ends.slice(0, -1)]) {
    const unpacked = attempt(() => gunzipExact(padded.subarray(0, end), new ProblemLog(log.file)));
    if (unpacked.ok) return unpacked.value;
    if (unpacked.notices[0].code === 'limit') return gunzipExact(padded.subarray(0, end), log);
  }
  return gunzipExact(padded.subarray(0, ends.at(-1)), log);
}

function gunzipExact(bytes: Uint8Array, log: ProblemLog): Uint8Array {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let crc = 0;
  let size = 0;
  const endMember = (end: number): void => {
    if (end < 18 || view.getInt32(end - 8, true) !== crc || view.getUint32(end - 4, true) !== size)
      throw log.refusal(DAMAGED_ARCHIVE, 1);
    crc = size = 0;
  };
  const stream = new Gunzip();
  stream.onmember = endMember;
  const chunks: Uint8Array[] = [];
  let total = 0;
  drain(stream, bytes, log, (chunk) => {
    checkSizes({ file: (total += chunk.length) }, log);
    chunks.push(chunk);
    crc = crcOf(chunk, crc);
    size += chunk.length;
  });
  endMember(bytes.length);
  return concatBytes(chunks);
}
