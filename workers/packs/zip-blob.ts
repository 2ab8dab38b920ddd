import { ZipWriter } from '../../src/engine/files/zip-writer.ts';
import { encodeUtf8 } from '../../src/engine/formats/utf8.ts';
import { blobOf } from '../blobs.ts';

/** A zip that grows outside the worker's heap. */
export class ZipBlob {
  private readonly chunks: Blob[] = [];
  private readonly zip = new ZipWriter((chunk) => this.chunks.push(blobOf([chunk])));

  add(name: string, content: Uint8Array | string): void {
    this.zip.add(name, typeof content === 'string' ? encodeUtf8(content) : content);
  }

  finish(): Blob {
    this.zip.finish();
    return new Blob(this.chunks, { type: 'application/zip' });
  }
}
