import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensureInstalled } from './install.js';
import { exitOnFailure, ROOT, runTool } from './run.js';

const SOURCE_FOLDERS = ['src', 'workers', 'public'];
const SOURCE_FILES = /^(index\.html|package.*\.json|tsconfig.*\.json|(vite|svelte)\..*config\.[jt]s)$/;
const OUTPUTS = ['goldlens.html', 'app/index.html', 'node/cli.js', 'types/engine/index.d.ts'];
const DIST = join(ROOT, 'dist');
const STAMP = join(DIST, 'sources.sha256');

function hashOfSources() {
  const nested = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(folder, name)),
  );
  const hash = createHash('sha256');
  for (const name of [...readdirSync(ROOT).filter((name) => SOURCE_FILES.test(name)), ...nested].sort()) {
    const path = join(ROOT, name);
    if (statSync(path).isFile()) hash.update(`${name}\0`).update(readFileSync(path));
  }
  return hash.digest('hex');
}

function isCurrent() {
  return (
    [STAMP, ...OUTPUTS.map((name) => join(DIST, name))].every(existsSync) &&
    readFileSync(STAMP, 'utf8') === hashOfSources()
  );
}

/** Builds the command and the library. */
export function buildNode() {
  ensureInstalled();
  exitOnFailure(runTool('vite', 'vite', ['build', '-c', 'vite.node.config.ts']));
}

/** Builds the single file, the app, the command, the library and its types. */
export function build() {
  ensureInstalled();
  const sources = hashOfSources();
  rmSync(STAMP, { force: true });
  exitOnFailure(runTool('vite', 'vite', ['build', '--mode', 'single-file']));
  exitOnFailure(runTool('vite', 'vite', ['build']));
  buildNode();
  rmSync(join(DIST, 'types'), { recursive: true, force: true });
  exitOnFailure(runTool('@typescript/native', 'tsc', ['-p', 'src/engine/tsconfig.types.json']));
  writeFileSync(STAMP, sources);
}

/** Builds only if a source has changed since the last build. */
export function ensureBuilt() {
  if (!isCurrent()) build();
}
