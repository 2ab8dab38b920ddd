import { spawnSync } from 'node:child_process';

/** The official scorer's command: the UDEVAL setting, or `udeval` on PATH. Exits with advice if it cannot run. */
export function findUdeval() {
  const command = process.env.UDEVAL || 'udeval';
  if (spawnSync(command, ['--help']).status === 0) return command;
  console.error(
    `Cannot run "${command}". Install conda-forge's udtools, and put udeval on PATH or in UDEVAL.`,
  );
  process.exit(1);
}
