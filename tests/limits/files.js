/** Writes huge files from small recipes. A recipe lists parts: a text, or a text and how often it repeats. */
import { closeSync, mkdirSync, openSync, writeFileSync, writeSync } from 'node:fs';
import { dirname } from 'node:path';
import { constants, crc32, deflateRawSync } from 'node:zlib';

const CHUNK_BYTES = 1 << 22;

/** A chunk that repeats is the same object each time. */
function* chunksOf(recipe) {
  for (const part of recipe) {
    const [text, times] = Array.isArray(part) ? part : [part, 1];
    const unit = Buffer.from(text);
    const perChunk = Math.min(times, Math.ceil(CHUNK_BYTES / unit.length));
    const chunk = Buffer.alloc(perChunk * unit.length, unit);
    for (let left = times; left > 0; left -= perChunk)
      yield left >= perChunk ? chunk : chunk.subarray(0, left * unit.length);
  }
}

export function writePlain(path, recipe) {
  mkdirSync(dirname(path), { recursive: true });
  const file = openSync(path, 'w');
  for (const chunk of chunksOf(recipe)) writeSync(file, chunk);
  closeSync(file);
}

/** Deflate blocks that end on a byte can be joined, so a chunk that repeats is packed only once. */
function deflated(recipe) {
  const blocks = [];
  let [crc, size, previous] = [0, 0, undefined];
  for (const chunk of chunksOf(recipe)) {
    blocks.push(
      chunk === previous ? blocks.at(-1) : deflateRawSync(chunk, { finishFlush: constants.Z_FULL_FLUSH }),
    );
    [crc, size, previous] = [crc32(chunk, crc), size + chunk.length, chunk];
  }
  return { crc, size, packed: Buffer.concat([...blocks, Buffer.from([3, 0])]) };
}

const u16 = (...values) => Buffer.from(values.flatMap((value) => [value & 255, value >> 8]));
const u32 = (...values) => u16(...values.flatMap((value) => [value & 0xffff, value >>> 16]));

export function gzipped(recipe) {
  const { crc, size, packed } = deflated(recipe);
  return Buffer.concat([Buffer.from([0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 3]), packed, u32(crc, size)]);
}

/** Each entry is a name and a recipe, and perhaps a false size to declare. */
export function writeZip(path, entries) {
  const [body, index] = [[], []];
  let offset = 0;
  for (const [entryName, recipe, declared] of entries) {
    const name = Buffer.from(entryName);
    const { crc, size, packed } = deflated(recipe);
    const shared = [u16(20, 0, 8, 0, 33), u32(crc, packed.length, declared ?? size), u16(name.length, 0)];
    index.push(u32(0x02014b50), u16(20), ...shared, u16(0, 0, 0), u32(0, offset), name);
    body.push(Buffer.concat([u32(0x04034b50), ...shared, name, packed]));
    offset += body.at(-1).length;
  }
  const listed = Buffer.concat(index);
  const end = [
    u32(0x06054b50),
    u16(0, 0, entries.length, entries.length),
    u32(listed.length, offset),
    u16(0),
  ];
  writeFileSync(path, Buffer.concat([...body, listed, ...end]));
}
