import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';

/** SHA-256 in hexadecimal. Hosts that have a native digest use that instead, for speed. */
export function checksumOf(bytes: Uint8Array): string {
  return bytesToHex(sha256(bytes));
}
