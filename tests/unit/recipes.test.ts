import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { BIN, inFolder } from '../support/command.ts';
import { sampleText } from '../support/samples.ts';

const PYTHON = process.env.PYTHON ?? 'python3';
const hasPandas = spawnSync(PYTHON, ['-c', 'import pandas']).status === 0;
const canRun = hasPandas && process.platform !== 'win32';
if (!canRun && process.env.REQUIRE_PANDAS)
  throw new Error(`REQUIRE_PANDAS is set, but ${PYTHON} has no pandas.`);

const manual = readFileSync(new URL('../../docs/experiments.md', import.meta.url), 'utf8');

/** Runs the code under a heading of the manual. The careful sample has LAS 89.38 by udeval, and the hasty one 67.08. */
function run(heading: string, older = 'hasty', newer = 'careful') {
  const [, language, code] = /```(\w+)\n(.*?)```/s.exec(manual.split(`### ${heading}`)[1])!;
  const files = {
    'bin/goldlens': `#!/bin/sh\nexec "${process.execPath}" "${BIN}" "$@"\n`,
    'gold/en.conllu': sampleText('english-gold'),
    'old/seed1/en.conllu': sampleText(`english-${older}`),
    'new/seed1/en.conllu': sampleText(`english-${newer}`),
  };
  return inFolder(files, (cwd) => {
    chmodSync(join(cwd, 'bin/goldlens'), 0o755);
    const env = { ...process.env, PATH: join(cwd, 'bin') + delimiter + process.env.PATH };
    return spawnSync(language === 'sh' ? 'sh' : PYTHON, [language === 'sh' ? '-ec' : '-c', code], {
      cwd,
      env,
      encoding: 'utf8',
    });
  });
}

test.skipIf(!canRun)('the training loop', async () => {
  expect((await run('In a training loop')).stdout).toBe('89.38%\n');
});

test.skipIf(!canRun)('the check in CI passes a gain and fails a loss', async () => {
  expect((await run('As a check in CI')).status).toBe(0);
  expect((await run('As a check in CI', 'careful', 'hasty')).status).toBe(3);
});

test.skipIf(!canRun)('pandas', async () => {
  expect((await run('In pandas')).stdout).toMatch(/new +0.8938 +0.9605\nold +0.6708 +0.7921/);
});
