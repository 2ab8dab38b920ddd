/** Questions about the bytes from one place up to another. */

import { byteAt } from './window';

export const NOT_A_NUMBER = -1;

const ZERO = 0x30;
const BAR = 0x7c;
const NO_SPACE = 'SpaceAfter=No';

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
  while (from < to && byteAt(from) !== byte) from++;
  return from;
}

export function spells(at: i32, ascii: string): boolean {
  for (let i = 0; i < ascii.length; i++) if (byteAt(at + i) !== ascii.charCodeAt(i)) return false;
  return true;
}

/** Whether one of the items of a MISC field is `SpaceAfter=No`. */
export function saysNoSpace(from: i32, to: i32): boolean {
  while (to - from >= NO_SPACE.length) {
    const end = from + NO_SPACE.length;
    if ((end === to || byteAt(end) === BAR) && spells(from, NO_SPACE)) return true;
    from = find(BAR, from, to) + 1;
  }
  return false;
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

/** As strict as `TextDecoder`: no overlong form, no surrogate, nothing past U+10FFFF. */
export function isUtf8(from: i32, to: i32): boolean {
  while (from < to) {
    const lead = byteAt(from++);
    if (lead < 0x80) continue;
    const following = lead < 0xe0 ? 1 : lead < 0xf0 ? 2 : 3;
    if (lead < 0xc2 || lead > 0xf4 || from + following > to) return false;
    const second = byteAt(from);
    if (second < (lead === 0xe0 ? 0xa0 : lead === 0xf0 ? 0x90 : 0x80)) return false;
    if (second > (lead === 0xed ? 0x9f : lead === 0xf4 ? 0x8f : 0xbf)) return false;
    for (const end = from + following; from < end; from++) if (byteAt(from) >> 6 !== 2) return false;
  }
  return true;
}
