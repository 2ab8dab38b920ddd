import { existsSync } from 'node:fs';
import { availableParallelism, cpus, machine, totalmem, type } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { ensureBuilt } from '../../scripts/dist.js';
import { ROOT } from '../../scripts/run.js';
import { findUdeval } from '../support/udeval.js';

const USUAL_ROWS = ['million', 'pairs', 'intervals'];

const OPTIONS = {
  against: { type: 'string' },
  small: { type: 'boolean' },
  runs: { type: 'string', default: '5' },
  'no-udeval': { type: 'boolean' },
};

function readArguments(rows) {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (!positionals.every((name) => rows.includes(name)) || !/^[1-9]\d*$/.test(values.runs)) {
    throw new Error(`Usage: npm run bench -- [ROW…] [--against CHECKOUT] [--runs N] [--no-udeval] [--small]
  ROW                 ${rows.join(', ')} (default: ${USUAL_ROWS.join(', ')})
  --against CHECKOUT  time another built checkout in turns with this one, and give the ratios
  --runs N            runs of the command, whose median counts (default: 5); slower work runs at most 3 times
  --no-udeval         leave out udeval
  --small             try the default rows on little data`);
  }
  const against = values.against && resolve(process.env.INIT_CWD ?? '', values.against);
  if (against && !existsSync(join(against, 'dist/node/cli.js')))
    throw new Error(`${against} is not built. Run "npm ci" in it.`);
  return {
    names: positionals.length > 0 ? positionals : USUAL_ROWS,
    roots: against ? [ROOT, against] : [ROOT],
    small: values.small,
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
