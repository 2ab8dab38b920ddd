const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** For bytes that `toUtf8` has checked, and for excerpts, where bad bytes show as U+FFFD. */
export function previewUtf8(bytes: Uint8Array): string {
  return decoder.decode(bytes);
}

export function encodeUtf8(text: string): Uint8Array<ArrayBuffer> {
  return new TextEncoder().encode(text);
}
