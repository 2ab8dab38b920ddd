import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import { FileTasks } from '../engine/experiment/file-tasks.ts';
import type { Batch } from '../engine/experiment/runner.ts';
import type { Pair } from '../engine/experiment/setup.ts';
import { explained } from './read-file.ts';
import { Scratch } from './scratch.ts';

const scratch = new Scratch(workerData as string);
const tasks = new FileTasks<string>({
  read: (path) => explained(path, () => readFileSync(path)),
  keep: (bytes) => scratch.keep(bytes),
  checksum: (bytes) => createHash('sha256').update(bytes).digest('hex'),
});

parentPort?.on('message', async ([task, call]: [Batch['task'], { pair?: Pair }]) => {
  if (call.pair?.system.isTokenizer)
    tasks.loadTokenizer = (await import('../engine/scoring/subwords/tokenizer/load.ts')).loadTokenizer;
  parentPort?.postMessage(tasks[task](call as never));
});
