import { availableParallelism, cpus, machine, totalmem, type } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { buildNode } from '../../scripts/dist.js';
import { ROOT } from '../../scripts/run.js';
import { findUdeval } from '../support/udeval.js';
import { measure } from './measure.js';
import { ROWS } from './rows.js';

const USAGE = `Usage: npm run bench -- [ROW…] [--repeat N] [--runs N] [--no-udeval]
  ROW          ${Object.keys(ROWS).join(', ')} (default: all)
  --repeat N   copies of the data in each file (default: the row's own)
  --runs N     runs of goldlens, whose median counts (default: 5); udeval runs once
  --no-udeval  time goldlens alone`;

const OPTIONS = {
  repeat: { type: 'string' },
  runs: { type: 'string', default: '5' },
  'no-udeval': { type: 'boolean' },
};
const GOLDLENS = [process.execPath, join(ROOT, 'bin/goldlens.js'), 'eval'];

function readArguments() {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  const counts = [values.repeat ?? '1', values.runs];
  if (
    !positionals.every((name) => Object.hasOwn(ROWS, name)) ||
    !counts.every((text) => /^[1-9]\d*$/.test(text))
  )
    throw new Error(USAGE);
  return {
    names: positionals.length > 0 ? positionals : Object.keys(ROWS),
    repeat: values.repeat && Number(values.repeat),
    runs: Number(values.runs),
    udeval: values['no-udeval'] ? undefined : findUdeval(),
  };
}

function print(label, { seconds, mebibytes }, note) {
  const figures = `${seconds.toFixed(2).padStart(8)} s ${mebibytes.toFixed(0).padStart(6)} MiB`;
  console.log(`  ${label.padEnd(20)}${figures}  (${note})`);
}

function runRow(name, { repeat, runs, udeval }) {
  const row = ROWS[name];
  const { files, words } = row.input(repeat);
  const args = [...row.flags, ...files];
  console.log(`\n${name}: ${words.toLocaleString('en')} gold words`);

  const ours = measure([...GOLDLENS, ...args], runs);
  print(['goldlens eval', ...row.flags].join(' '), ours, `median of ${runs}`);
  if (row.against) {
    const other = measure([...GOLDLENS, ...row.flags, ...ROWS[row.against].input(repeat).files], runs);
    print(`on ${row.against}`, other, `median of ${runs}`);
    console.log(
      `  ${(ours.seconds / other.seconds).toFixed(2)}× the time, in ${(ours.mebibytes / other.mebibytes).toFixed(2)}× the memory.`,
    );
  }
  if (!udeval || row.udeval === false) return;

  const theirs = measure([udeval, ...args], 1);
  print(['udeval', ...row.flags].join(' '), theirs, 'one run');
  if (ours.stdout !== theirs.stdout)
    throw new Error(`The tables differ.\ngoldlens:\n${ours.stdout}\nudeval:\n${theirs.stdout}`);
  const speed = (theirs.seconds / ours.seconds).toFixed(1);
  const memory = ((100 * ours.mebibytes) / theirs.mebibytes).toFixed(1);
  console.log(`  The same table, ${speed}× as fast, in ${memory}% of the memory.`);
}

try {
  const settings = readArguments();
  buildNode();
  const hardware = `${cpus()[0]?.model}, ${availableParallelism()} cores, ${(totalmem() / 2 ** 30).toFixed(0)} GiB`;
  console.log(`\n${hardware}; ${type()} ${machine()}; Node ${process.version}`);
  for (const name of settings.names) runRow(name, settings);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
