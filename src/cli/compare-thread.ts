import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import { FileTasks } from '../engine/experiment/file-tasks.ts';
import type { Batch } from '../engine/experiment/runner.ts';
import type { Pair } from '../engine/experiment/setup.ts';
import { TELLING_BYTES } from '../engine/input/archives/packed-paths.ts';
import type { Role } from '../engine/problems/notice.ts';
import { readable } from '../services/import/plain-files.ts';
import { explained, readInto } from './read-file.ts';
import { Scratch } from './scratch.ts';

const scratch = new Scratch(workerData as string);
const tasks = new FileTasks<string>({
  read: (path) => explained(path, () => readFileSync(path)),
  keep: (bytes) => scratch.keep(bytes),
  checksum: (bytes) => createHash('sha256').update(bytes).digest('hex'),
});

interface FileOnDisk {
  content: string;
}

/** The files that a task reads. */
function pathsIn({ content, pair }: Partial<FileOnDisk> & { pair?: Record<Role, FileOnDisk> }): string[] {
  return [content, pair?.gold.content, pair?.system.content].filter((path) => path !== undefined);
}

parentPort?.on('message', async ([task, call]: [Batch['task'], never]) => {
  for (const name of pathsIn(call))
    await readable({ name, bytes: readInto(new Uint8Array(TELLING_BYTES), name) });
  if ((call as { pair?: Pair }).pair?.system.isTokenizer)
    tasks.loadTokenizer = (await import('../engine/scoring/subwords/tokenizer/load.ts')).loadTokenizer;
  parentPort?.postMessage(tasks[task](call));
});
