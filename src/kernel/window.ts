/** The part of a file that is being read, and where its fields end. Places in it are addresses. */

export const WINDOW_BYTES = 1 << 18;
/** No row is shorter than its ten stops. */
export const ROWS = WINDOW_BYTES / 10 + 1;

/** A control byte that ends no field or line. Behind the data it stops a sentence that is cut short. */
const GUARD: u8 = 1;
const GUARD_BYTES = 128;
const BLOCK_BYTES = 64;

/** Not cleared, so a part that is never used costs nothing. */
export function integers(count: i32): StaticArray<i32> {
  return changetype<StaticArray<i32>>(heap.alloc(count << 2));
}

/** Guards lie before it too. */
export const window = <i32>heap.alloc(GUARD_BYTES + WINDOW_BYTES + GUARD_BYTES) + GUARD_BYTES;
memory.fill(window - GUARD_BYTES, GUARD, GUARD_BYTES);

/** The places of all tabs, line breaks and other bytes below 14, in order. */
export const stops = integers(WINDOW_BYTES + GUARD_BYTES);

export function byteAt(place: i32): i32 {
  return load<u8>(place);
}

/** Where a field starts and ends, in the row that has this first stop. ID is field 0. */
export function startOf(row: i32, field: i32): i32 {
  return stops[row + field - 1] + 1;
}

export function endOf(row: i32, field: i32): i32 {
  return stops[row + field];
}

/** Fills `stops` for this many bytes of data. Dozens of guards follow the last. */
export function findStops(length: i32): void {
  memory.fill(window + length, GUARD, GUARD_BYTES);
  let count = 0;
  for (let block = window; block < window + length + BLOCK_BYTES; block += BLOCK_BYTES) {
    let bits: u64 = 0;
    for (let i = 0; i < BLOCK_BYTES; i += 16)
      bits |= (<u64>i8x16.bitmask(i8x16.lt_u(v128.load(block + i), i8x16.splat(14)))) << (<u64>i);
    for (; bits; bits &= bits - 1) stops[count++] = block + <i32>ctz(bits);
  }
}

function atLeast(bytes: v128, least: u8): v128 {
  return i8x16.ge_u(bytes, i8x16.splat(least));
}

/** The bytes that follow a `lead`, among the `wrong` ones. */
function after(before: v128, lead: u8, wrong: v128): v128 {
  return v128.and(i8x16.eq(before, i8x16.splat(lead)), wrong);
}

/** Of this many bytes in the window. As strict as `TextDecoder`: no overlong form, no surrogate, nothing past U+10FFFF. */
export function isUtf8(length: i32): boolean {
  memory.fill(window + length, GUARD, GUARD_BYTES);
  let faults = i8x16.splat(0);
  for (let at = window; at <= window + length; at += 16) {
    const bytes = v128.load(at);
    const before = v128.load(at - 1);
    const ofLonger = v128.or(atLeast(v128.load(at - 2), 0xe0), atLeast(v128.load(at - 3), 0xf0));
    const follows = i8x16.lt_s(bytes, i8x16.splat(-64));
    faults = v128.or(faults, v128.xor(follows, v128.or(atLeast(before, 0xc0), ofLonger)));
    faults = v128.or(faults, i8x16.lt_u(i8x16.sub(bytes, i8x16.splat(-64)), i8x16.splat(2)));
    if (!v128.any_true(atLeast(before, 0xe0))) continue;
    const fromA0 = atLeast(bytes, 0xa0);
    const from90 = atLeast(bytes, 0x90);
    faults = v128.or(faults, v128.or(after(before, 0xe0, v128.not(fromA0)), after(before, 0xed, fromA0)));
    faults = v128.or(faults, v128.or(after(before, 0xf0, v128.not(from90)), after(before, 0xf4, from90)));
    faults = v128.or(faults, atLeast(before, 0xf5));
  }
  return !v128.any_true(faults);
}
