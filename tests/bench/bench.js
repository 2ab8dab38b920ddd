import { availableParallelism, cpus, machine, totalmem, type } from 'node:os';
import { parseArgs } from 'node:util';
import { ensureBuilt } from '../../scripts/dist.js';
import { findUdeval } from '../support/udeval.js';

const OPTIONS = {
  repeat: { type: 'string', default: '12' },
  runs: { type: 'string', default: '5' },
  'no-udeval': { type: 'boolean' },
};

function readArguments(rows) {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (
    !positionals.every((name) => rows.includes(name)) ||
    ![values.repeat, values.runs].every((text) => /^[1-9]\d*$/.test(text))
  ) {
    throw new Error(`Usage: npm run bench -- [ROW…] [--repeat N] [--runs N] [--no-udeval]
  ROW          ${rows.join(', ')} (default: all)
  --repeat N   copies of the data in the large pair (default: 12)
  --runs N     runs of goldlens, whose median counts (default: 5)
  --no-udeval  leave out udeval and udapi`);
  }
  return {
    names: positionals.length > 0 ? positionals : rows,
    repeat: Number(values.repeat),
    runs: Number(values.runs),
    udeval: values['no-udeval'] ? undefined : findUdeval(),
  };
}

try {
  ensureBuilt();
  // Imported late: it needs Playwright, which a fresh clone has only now.
  const { ROWS } = await import('./rows.js');
  const settings = readArguments(Object.keys(ROWS));
  console.log(
    `\n${cpus()[0]?.model}, ${availableParallelism()} cores, ${(totalmem() / 2 ** 30).toFixed(0)} GiB; ${type()} ${machine()}; Node ${process.version}`,
  );
  for (const name of settings.names) {
    console.log(`\n${name}`);
    await ROWS[name](settings);
  }
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
