/** Records the official scorer's answers for the generated pairs, so that the tests need no Python. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fingerprintOf, generatePair } from '../tests/support/generate-pair.js';
import { findUdeval } from '../tests/support/udeval.js';
import { ROOT } from './run.js';

const PAIRS = 200;
const FLAGS = [
  '',
  '-v',
  '-c',
  '--verbose',
  '--counts',
  '-c -v',
  '--no-enhanced',
  '-v --no-enhanced',
  '-c --no-enhanced',
];

const udeval = findUdeval();
const folder = mkdtempSync(join(tmpdir(), 'goldlens-record-'));

function printedBy(flags, pair) {
  const paths = ['gold', 'system'].map((role) => {
    writeFileSync(join(folder, role), pair[role]);
    return join(folder, role);
  });
  return execFileSync(udeval, [...flags.split(' ').filter(Boolean), ...paths], { encoding: 'utf8' });
}

/** For each row of `udeval -c`: correct, gold, system and, unless blank, aligned. */
function recordCounts(seed) {
  const pair = generatePair(seed);
  const rows = printedBy('-c', pair).trimEnd().split('\n').slice(2);
  return { seed, pair: fingerprintOf(pair), counts: rows.map((row) => row.match(/\d+/g).map(Number)) };
}

function recordTables(seed) {
  const pair = generatePair(seed);
  const tables = Object.fromEntries(FLAGS.map((flags) => [flags, printedBy(flags, pair)]));
  return { seed, pair: fingerprintOf(pair), tables };
}

function save(name, json) {
  writeFileSync(join(ROOT, 'tests/fixtures', name), `${json}\n`);
  console.log(`Recorded tests/fixtures/${name}`);
}

try {
  save('udeval-tables.json', JSON.stringify(recordTables(0), null, 2));
  const lines = Array.from({ length: PAIRS }, (_, seed) => JSON.stringify(recordCounts(seed)));
  save('udeval-counts.json', `[\n${lines.join(',\n')}\n]`);
} finally {
  rmSync(folder, { recursive: true });
}
