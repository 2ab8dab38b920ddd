import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Node 20 optimises code too early for work of a few seconds. Later versions lack the flag. */
export const OPTIMISE_LATER = process.versions.v8.startsWith('11.3.') ? ['--interrupt-budget=1000000'] : [];

export function readJson(...path) {
  return JSON.parse(readFileSync(join(ROOT, ...path), 'utf8'));
}

/** Runs a program in the project's folder, on this terminal, and gives its exit status. */
export function run(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', ...options });
  if (error) console.error(`Cannot run ${program}: ${error.message}`);
  return status ?? 1;
}

/** Runs an installed package's command through Node, since Windows cannot spawn `.bin` shims without a shell. */
export function runTool(packageName, command, args, options) {
  const { bin } = readJson('node_modules', packageName, 'package.json');
  const script = join(ROOT, 'node_modules', packageName, typeof bin === 'string' ? bin : bin[command]);
  return run(process.execPath, [...OPTIMISE_LATER, script, ...args], options);
}

export function exitOnFailure(status) {
  if (status !== 0) process.exit(status);
}
