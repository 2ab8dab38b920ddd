import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';

/** SHA-256 of several pieces in a row. Hosts that have a native digest use that where they can, for speed. */
export class Checksum {
  private readonly hash = sha256.create();

  add(bytes: Uint8Array): this {
    this.hash.update(bytes);
    return this;
  }

  hex(): string {
    return bytesToHex(this.hash.digest());
  }
}

export function checksumOf(bytes: Uint8Array): string {
  return new Checksum().add(bytes).hex();
}
