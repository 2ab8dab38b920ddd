/**
 * The hot loops, in AssemblyScript. `npm run kernel` compiles them to WebAssembly, and the engine's
 * `primitives/kernel.ts` loads that.
 */

import { VALUES } from './output';

export { sumColumns } from './sums';
export { isUtf8, WINDOW_BYTES, window } from './window';
export { nextLine, nextOffset, open, reachedEnd, run, sawCarriageReturn } from './sentences';
export * from './output';

/** With 16 bytes to spare, since bytes are read 16 at a time. */
export function allocate(bytes: i32): i32 {
  return <i32>heap.alloc(bytes + 16);
}

export function intern(field: i32, from: i32, to: i32): i32 {
  return VALUES[field].idOf(from, to);
}

/** With `_`. */
export function valueCount(field: i32): i32 {
  return VALUES[field].count + 1;
}

/** Gives where the list's starts lie, with its text behind them. The next allocation overwrites both. */
export function listValues(field: i32): i32 {
  const startBytes = 4 * (valueCount(field) + 1);
  const first = allocate(startBytes + listBytes(field));
  VALUES[field].list(changetype<StaticArray<i32>>(first), first + startBytes);
  heap.free(first);
  return first;
}

export function listBytes(field: i32): i32 {
  return VALUES[field].listBytes;
}
