import { spawnSync } from 'node:child_process';

/** Node cannot read a child's peak memory, so GNU time does. Homebrew calls it gtime. */
const TIME = ['time', 'gtime'].find((name) => /GNU/.test(spawnSync(name, ['--version']).stdout));

function measureOnce(command) {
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

/** Runs a whole process `runs` times. Gives the median wall time, the highest peak of resident memory, and its output. */
export function measure(command, runs) {
  const results = Array.from({ length: runs }, () => measureOnce(command)).sort(
    (a, b) => a.seconds - b.seconds,
  );
  return { ...results[runs >> 1], mebibytes: Math.max(...results.map((result) => result.mebibytes)) };
}
