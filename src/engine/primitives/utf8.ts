import { Kernel } from './kernel.ts';

const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** For bytes that `toUtf8` has checked, and for excerpts, where bad bytes show as U+FFFD. */
export function previewUtf8(bytes: Uint8Array): string {
  return decoder.decode(bytes);
}

export function encodeUtf8(text: string): Uint8Array<ArrayBuffer> {
  return new TextEncoder().encode(text);
}

let checker: Kernel | null | undefined;

/** Many times as fast as decoding. False also where there is no kernel to tell. */
export function isKnownUtf8(bytes: Uint8Array): boolean {
  if (!(checker ??= Kernel.start())) return false;
  for (let at = 0, length; at < bytes.length; at += length) {
    length = checker.show(bytes.subarray(at));
    if (!checker.exports.isUtf8(length)) return false;
  }
  return true;
}
