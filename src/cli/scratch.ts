import { randomUUID } from 'node:crypto';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A private folder for what comes out of archives and pipes, so that it need not stay in memory. */
export class Scratch {
  constructor(readonly folder = join(tmpdir(), `goldlens-${randomUUID()}`)) {}

  /** Gives the new file's path. */
  keep(bytes: Uint8Array): string {
    const path = join(this.folder, randomUUID());
    mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    writeFileSync(path, bytes);
    return path;
  }

  removeAtExit(): this {
    process.on('exit', () => rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 }));
    process.on('SIGINT', () => process.exit(130));
    process.on('SIGTERM', () => process.exit(143));
    return this;
  }
}
