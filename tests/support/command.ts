import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** It runs what is in `dist`, so build first. `npm test` does. */
export const BIN = fileURLToPath(new URL('../../bin/goldlens.js', import.meta.url));

/** A frame of a stack trace. */
export const STACK_FRAME = /^\s+at .*:\d+:\d+/m;

export function goldlens(
  args: string[],
  options: Pick<SpawnSyncOptions, 'cwd' | 'input' | 'env' | 'stdio'> = {},
) {
  // The time limit ends a command that serves when it should have stopped.
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
    encoding: 'utf8',
    timeout: 60_000,
    ...options,
  });
  return { status, stdout, stderr };
}

/** Runs `work` on a temporary folder with these files. */
export async function inFolder<T>(files: Record<string, string | Uint8Array>, work: (folder: string) => T) {
  const folder = mkdtempSync(join(tmpdir(), 'goldlens-test-'));
  try {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content);
    }
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
