import { checksumOf } from '../src/engine/checksum.ts';
import { detectFormat } from '../src/engine/formats/registry.ts';
import type { OnProgress } from '../src/engine/progress.ts';
import type { Accepted, Offered } from './protocol.ts';

async function digest(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  // On plain http away from localhost there is no native digest.
  if (!crypto.subtle) return checksumOf(bytes);
  const hash = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export async function intake(files: Offered[], onProgress: OnProgress): Promise<Accepted[]> {
  const accepted: Accepted[] = [];
  for (const { name, blob } of files) {
    onProgress({
      stage: `Opening ${name}`,
      fraction: files.length > 1 ? accepted.length / files.length : null,
    });
    const bytes = new Uint8Array(await blob.arrayBuffer());
    accepted.push({
      id: await digest(bytes),
      name,
      blob: new Blob([bytes]),
      format: detectFormat(bytes, name)?.name ?? null,
    });
  }
  return accepted;
}
