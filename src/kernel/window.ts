/** The part of a file that is being read, and where its fields end. Places in it are addresses. */

export const WINDOW_BYTES = 1 << 18;

/** A control byte that ends no field or line. Behind the data it stops a sentence that is cut short. */
const GUARD: u8 = 1;
const GUARD_BYTES = 128;
const BLOCK_BYTES = 64;

/** Not cleared, so a part that is never used costs nothing. */
export function integers(count: i32): StaticArray<i32> {
  return changetype<StaticArray<i32>>(heap.alloc(count << 2));
}

export const window = <i32>heap.alloc(WINDOW_BYTES + GUARD_BYTES);

/** The places of all tabs, line breaks and other bytes below 14, in order. */
export const stops = integers(WINDOW_BYTES + GUARD_BYTES);

export function byteAt(place: i32): i32 {
  return load<u8>(place);
}

/** A bit for each stop among 16 bytes. */
function stopBits(place: i32): u64 {
  return <u64>i8x16.bitmask(i8x16.lt_u(v128.load(place), i8x16.splat(14)));
}

/** Fills `stops` for this many bytes of data. Dozens of guards follow the last. */
export function findStops(length: i32): void {
  memory.fill(window + length, GUARD, GUARD_BYTES);
  let count = 0;
  for (let block = window; block < window + length + BLOCK_BYTES; block += BLOCK_BYTES) {
    let bits =
      stopBits(block) |
      (stopBits(block + 16) << 16) |
      (stopBits(block + 32) << 32) |
      (stopBits(block + 48) << 48);
    for (; bits; bits &= bits - 1) stops[count++] = block + <i32>ctz(bits);
  }
}
