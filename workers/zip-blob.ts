import { ZipWriter } from '../src/engine/files/zip-writer.ts';
import { encodeUtf8 } from '../src/engine/formats/utf8.ts';
import { blobOf } from './blobs.ts';

/** Each Blob costs a message to the browser's main process, so small chunks share one. */
const BLOB_BYTES = 1 << 24;

/** A zip that grows outside the worker's heap. */
export class ZipBlob {
  private readonly blobs: Blob[] = [];
  private readonly chunks: Uint8Array[] = [];
  private waiting = 0;
  private readonly zip = new ZipWriter((chunk) => {
    this.chunks.push(chunk);
    if ((this.waiting += chunk.length) < BLOB_BYTES) return;
    this.blobs.push(blobOf(this.chunks.splice(0)));
    this.waiting = 0;
  });

  add(name: string, content: Uint8Array | string, options?: { compress: boolean }): void {
    this.zip.add(name, typeof content === 'string' ? encodeUtf8(content) : content, options);
  }

  finish(): Blob {
    this.zip.finish();
    return new Blob([...this.blobs, blobOf(this.chunks)], { type: 'application/zip' });
  }
}
