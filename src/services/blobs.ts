import { isZip } from '../engine/input/archives/zip.ts';
import { checksumOf } from '../engine/primitives/checksum.ts';

/** All that reading needs of a Blob, so that the command can pass files on disk. */
export interface ReadableBlob {
  readonly size: number;
  slice(start: number, end: number): ReadableBlob;
  arrayBuffer(): Promise<ArrayBuffer>;
  /** A file on disk gives its chunks in one buffer, which each overwrites. */
  stream(): { getReader(): { read(): Promise<{ value?: Uint8Array }> } };
}

export async function bytesOf(blob: ReadableBlob): Promise<Uint8Array> {
  return new Uint8Array(await blob.arrayBuffer());
}

export async function isZipBlob(blob: ReadableBlob): Promise<boolean> {
  return isZip(await bytesOf(blob.slice(0, 4)));
}

export function blobOf(parts: Iterable<Uint8Array | string>, type = ''): Blob {
  return new Blob([...parts] as (Uint8Array<ArrayBuffer> | string)[], { type });
}

/** SHA-256 in hexadecimal. */
export async function digest(bytes: Uint8Array): Promise<string> {
  // On plain http away from localhost there is no native digest.
  if (!crypto.subtle) return checksumOf(bytes);
  const hash = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes as Uint8Array<ArrayBuffer>));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
