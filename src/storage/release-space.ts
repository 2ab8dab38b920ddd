import { withDatabase } from './database.ts';

const PRESSURE_BYTES = 1 << 28;

/** Chromium counts its free space again only after a write that succeeds. This one changes nothing. */
export async function recountSpace(): Promise<void> {
  await withDatabase((database) => database.delete('settings', '')).catch(() => {});
}

/**
 * A browser keeps a deleted file's space until every Blob that was read from it has been collected, and
 * has no call to collect. A large buffer that is never touched costs no memory, and prompts a collection.
 */
export async function releaseSpace(): Promise<void> {
  const held = [new Blob()];
  const witness = new WeakRef(held[0]!);
  const buffers: ArrayBuffer[] = [];
  for (let tries = 0; tries < 12; tries++) {
    try {
      buffers[tries % 2] = new ArrayBuffer(PRESSURE_BYTES);
    } catch {
      return;
    }
    await new Promise((resolve) => setTimeout(resolve, 50));
    // The witness must grow old first: a young one goes in a minor collection, which leaves the files.
    if (tries === 2) held.pop();
    if (!witness.deref()) return;
  }
}
