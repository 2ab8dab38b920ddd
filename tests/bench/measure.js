import { spawnSync } from 'node:child_process';

/** Node cannot read a child's peak memory, so GNU time does. Homebrew calls it gtime. */
const TIME = ['time', 'gtime'].find((name) => /GNU/.test(spawnSync(name, ['--version']).stdout));

/** Runs a whole process. Gives its wall time, its peak of resident memory, and its output. */
export function measureOnce(command) {
  if (!TIME)
    throw new Error('Peak memory needs GNU time: the package "time" on Debian, "gnu-time" on Homebrew.');
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(TIME, ['--format', '\n%M %U %S', ...command], {
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(`${command.join(' ')} failed:\n${stderr}`);
  const [kibibytes, user, system] = stderr.trimEnd().split('\n').at(-1).split(' ').map(Number);
  return { seconds, processorSeconds: user + system, mebibytes: kibibytes / 1024, stdout };
}

/** The run with the median time, and the highest peak of memory in any. */
function median(results) {
  const middle = results.toSorted((a, b) => a.seconds - b.seconds)[results.length >> 1];
  return { ...middle, mebibytes: Math.max(...results.map(({ mebibytes = 0 }) => mebibytes)) };
}

export const measure = (command, runs) => median(Array.from({ length: runs }, () => measureOnce(command)));

/** Gives each checkout's median. They take turns, so that a change in the machine's load falls on all alike. */
export async function inTurns(roots, runs, runOnce) {
  const results = roots.map(() => []);
  for (let run = 0; run < runs; run++)
    for (const [i, root] of roots.entries()) results[i].push(await runOnce(root));
  return results.map(median);
}
