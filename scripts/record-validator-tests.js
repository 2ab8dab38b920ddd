/** Records what the official scorer counts when each validator test is scored against itself. */
import { spawnSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findUdeval } from '../tests/support/udeval.js';
import { ROOT } from './run.js';

const udeval = findUdeval();
const folder = join(ROOT, '../shared/data/validator-tests');

/** For each row of `udeval -c`: correct, gold, system and, unless blank, aligned. Null if it stops. */
function countsOf(name) {
  const path = join(folder, name);
  const { status, stdout } = spawnSync(udeval, ['-c', path, path], { encoding: 'utf8' });
  if (status !== 0) return null;
  const rows = stdout.trimEnd().split('\n').slice(2);
  return rows.map((row) => row.match(/\d+/g).map(Number));
}

const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.conllu'));
const lines = names.sort().map((name) => `${JSON.stringify(name)}: ${JSON.stringify(countsOf(name))}`);
writeFileSync(join(ROOT, 'tests/fixtures/udeval-validator-counts.json'), `{\n${lines.join(',\n')}\n}\n`);
console.log('Recorded tests/fixtures/udeval-validator-counts.json');
