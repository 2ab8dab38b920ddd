import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { exitOnFailure, readJson, ROOT, run } from './run.js';

/** Scripts are off so that `prepare`, which may be the caller, does not run again. */
const NPM_CI = ['ci', '--ignore-scripts', '--include=dev', '--no-audit', '--no-fund'];
/** An outer `npm pack --dry-run` or `npm install --global` hands its settings down. */
const NOT_INHERITED = ['--no-dry-run', '--no-global'];

function isInstalled() {
  return Object.entries(readJson('package-lock.json').packages).every(
    ([folder, { version, optional, devOptional }]) =>
      folder === '' ||
      optional ||
      devOptional ||
      (existsSync(join(ROOT, folder, 'package.json')) &&
        readJson(folder, 'package.json').version === version),
  );
}

/** Installs the locked packages. If they are there already, it touches neither npm nor the network. */
export function ensureInstalled() {
  if (isInstalled()) return;
  console.log('Installing packages…');
  // Through a shell, because npm is a batch file on Windows.
  exitOnFailure(run(['npm', ...NPM_CI, ...NOT_INHERITED].join(' '), [], { shell: true }));
}
