import { checksumOf } from '../src/engine/checksum.ts';
import { isZip } from '../src/engine/files/zip.ts';

export async function bytesOf(blob: Blob): Promise<Uint8Array> {
  return new Uint8Array(await blob.arrayBuffer());
}

export async function isZipBlob(blob: Blob): Promise<boolean> {
  return isZip(await bytesOf(blob.slice(0, 4)));
}

export function blobOf(parts: Iterable<Uint8Array | string>, type = ''): Blob {
  return new Blob([...parts] as BlobPart[], { type });
}

/** SHA-256 in hexadecimal. */
export async function digest(bytes: Uint8Array): Promise<string> {
  // On plain http away from localhost there is no native digest.
  if (!crypto.subtle) return checksumOf(bytes);
  const hash = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes as BufferSource));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export async function checksumOfBlob(blob: Blob): Promise<string> {
  return digest(await bytesOf(blob));
}
