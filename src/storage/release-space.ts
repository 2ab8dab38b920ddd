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
  const witness = new WeakRef(new Blob());
  for (let tries = 0; tries < 10; tries++) {
    await new Promise((resolve) => setTimeout(resolve, 50));
    try {
      new ArrayBuffer(PRESSURE_BYTES);
    } catch {
      return;
    }
    await new Promise((resolve) => setTimeout(resolve, 50));
    if (!witness.deref()) return;
  }
}
