/** Questions about the bytes from one place up to another. */

import { byteAt } from './window';

export const NOT_A_NUMBER = -1;
export const UNDERSCORE = 0x5f;

const ZERO = 0x30;
const BAR = 0x7c;
const NO_SPACE = 'SpaceAfter=No';
const SPAN = 'Span=';

export function isUnset(from: i32, to: i32): boolean {
  return to - from === 1 && byteAt(from) === UNDERSCORE;
}

/** The value of one to eight digits. */
export function numberIn(from: i32, to: i32): i32 {
  if (from === to || to - from > 8) return NOT_A_NUMBER;
  let value = 0;
  for (let at = from; at < to; at++) {
    const digit = byteAt(at) - ZERO;
    if (<u32>digit > 9) return NOT_A_NUMBER;
    value = value * 10 + digit;
  }
  return value;
}

/** The place of the first such byte, or `to`. */
export function find(byte: i32, from: i32, to: i32): i32 {
  for (; from < to; from += 16) {
    const found = i8x16.bitmask(i8x16.eq(v128.load(from), i8x16.splat(<i8>byte)));
    if (found) return min(to, from + ctz(found));
  }
  return to;
}

function spells(at: i32, ascii: string): boolean {
  for (let i = 0; i < ascii.length; i++) if (byteAt(at + i) !== ascii.charCodeAt(i)) return false;
  return true;
}

/** With no ASCII letter, digit or `_` after it. */
export function spellsWord(at: i32, ascii: string): boolean {
  const next = byteAt(at + ascii.length);
  return spells(at, ascii) && <u32>(next - ZERO) > 9 && <u32>((next | 32) - 0x61) > 25 && next !== UNDERSCORE;
}

export function pastSpaces(at: i32): i32 {
  while (byteAt(at) === 0x20) at++;
  return at;
}

/** Bits of what a MISC field says. The first is as in the engine's `corpus.ts`. */
const NO_SPACE_AFTER = 2;
export const HAS_SPAN = 4;

export function flagsOfMisc(from: i32, to: i32): i32 {
  let flags = 0;
  while (to - from >= SPAN.length) {
    const end = find(BAR, from, to);
    if (end - from === NO_SPACE.length && spells(from, NO_SPACE)) flags |= NO_SPACE_AFTER;
    else if (spells(from, SPAN)) flags |= HAS_SPAN;
    from = end + 1;
  }
  return flags;
}

/** Whether the bytes are empty or open with a space separator (Unicode's class Zs). */
export function mayBeBlank(from: i32, to: i32): boolean {
  const opening = bswap(load<u32>(from)) >> 8;
  return (
    from === to ||
    opening >> 16 === 0x20 ||
    opening >> 8 === 0xc2a0 ||
    opening === 0xe19a80 ||
    (opening >= 0xe28080 && opening <= 0xe2808a) ||
    opening === 0xe280af ||
    opening === 0xe2819f ||
    opening === 0xe38080
  );
}
