import { Zip, ZipDeflate, ZipPassThrough } from 'fflate';
import { encodeUtf8 } from '../../engine/primitives/utf8.ts';
import { blobOf, bytesOf } from '../blobs.ts';
import type { PickedFile } from '../files.ts';

/** Each Blob costs a message to the browser's main process, so small chunks share one. */
const BLOB_BYTES = 1 << 24;
/** A fixed date, so that the same files always give the same bytes. */
const MODIFIED = '2020-01-01T12:00:00';

/** A zip that grows outside the worker's heap. */
export class ZipBlob {
  private readonly blobs: Blob[] = [];
  private readonly chunks: Uint8Array[] = [];
  private waiting = 0;
  private readonly zip = new Zip((error, chunk) => {
    if (error) throw error;
    this.chunks.push(chunk);
    if ((this.waiting += chunk.length) < BLOB_BYTES) return;
    this.blobs.push(blobOf(this.chunks.splice(0)));
    this.waiting = 0;
  });

  add(name: string, content: Uint8Array | string, { compress = true } = {}): void {
    const entry = compress ? new ZipDeflate(name, { level: 3 }) : new ZipPassThrough(name);
    entry.mtime = MODIFIED;
    this.zip.add(entry);
    entry.push(typeof content === 'string' ? encodeUtf8(content) : content, true);
  }

  finish(): Blob {
    this.zip.end();
    return new Blob([...this.blobs, blobOf(this.chunks)], { type: 'application/zip' });
  }
}

export async function zipFiles(files: PickedFile[], options?: { compress: boolean }): Promise<Blob> {
  const zip = new ZipBlob();
  for (const { name, blob } of files) zip.add(name, await bytesOf(blob), options);
  return zip.finish();
}
