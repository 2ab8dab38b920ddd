import { createHash } from 'node:crypto';
import { readFileSync, rmSync } from 'node:fs';
import { vi } from 'vitest';
import { main } from '../../src/cli/main.ts';
import { Scratch } from '../../src/cli/scratch.ts';
import { FileTasks } from '../../src/engine/experiment/file-tasks.ts';
import { runSteps } from '../../src/services/scoring/run-steps.ts';

/** Does the work of a comparison's threads on this one. Calls and results are copied, as they are between threads. */
function withoutThreads(scratch: Scratch) {
  const tasks = new FileTasks<string>({
    read: (path) => readFileSync(path),
    keep: (bytes) => scratch.keep(bytes),
    checksum: (bytes) => createHash('sha256').update(bytes).digest('hex'),
  });
  const host = {
    threadCount: 1,
    signal: new AbortController().signal,
    onProgress: () => {},
    perform: async ({ task }, call) => structuredClone(tasks[task](structuredClone(call))),
  };
  return { scratch, run: (steps) => runSteps(steps, host) };
}

/**
 * Runs the command's source in this process, which is many times quicker than starting one. Use `goldlens` where the
 * process is the point, and for what is read once in a process: a pipe, and the file of `convert` or `sample`.
 */
export async function inProcess(args: string[], { cwd = '.' } = {}) {
  const printed = { stdout: '', stderr: '' };
  const [before, scratch] = [process.cwd(), new Scratch()];
  process.chdir(cwd);
  const spies = (['stdout', 'stderr'] as const).map((name) =>
    vi.spyOn(process[name], 'write').mockImplementation((text) => {
      printed[name] += text;
      return true;
    }),
  );
  try {
    const status = await main(args, async () => withoutThreads(scratch) as never);
    return { status, ...printed };
  } finally {
    for (const spy of spies) spy.mockRestore();
    process.chdir(before);
    rmSync(scratch.folder, { recursive: true, force: true });
  }
}
