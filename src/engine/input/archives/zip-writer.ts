import { Zip, ZipDeflate, ZipPassThrough } from 'fflate';

/** A fixed date, so that the same files always give the same bytes. */
const MODIFIED = '2020-01-01T12:00:00';

/** Writes a zip an entry at a time, handing on its bytes as they come. */
export class ZipWriter {
  private readonly zip: Zip;

  constructor(onChunk: (chunk: Uint8Array) => void) {
    this.zip = new Zip((error, chunk) => {
      if (error) throw error;
      onChunk(chunk);
    });
  }

  add(name: string, bytes: Uint8Array, { compress = true } = {}): void {
    const entry = compress ? new ZipDeflate(name, { level: 3 }) : new ZipPassThrough(name);
    entry.mtime = MODIFIED;
    this.zip.add(entry);
    entry.push(bytes, true);
  }

  finish(): void {
    this.zip.end();
  }
}
