import { closeSync, existsSync, mkdtempSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import manifest from '../../package.json';
import recorded from '../fixtures/udeval-tables.json';
import { goldlens, STACK_FRAME } from '../support/command.ts';
import { dogsBark } from '../support/conllu.ts';
import { fingerprintOf, generatePair } from '../support/generate-pair.js';
import { inProcess } from '../support/in-process.ts';

const pair = generatePair(recorded.seed);
const FILES = {
  ...pair,
  clean: dogsBark(),
  crlf: dogsBark().replaceAll('\n', '\r\n'),
  'two-roots': dogsBark({ head: 0 }),
  ids: [...'00120030'].map((id, i) => `word${'abcdefgh'[i]}\t${id}\n`).join(''),
  malformed: dogsBark({ head: 'x' }),
};

const cwd = mkdtempSync(join(tmpdir(), 'goldlens-cli-'));
for (const [name, content] of Object.entries(FILES)) writeFileSync(join(cwd, name), content);
afterAll(() => rmSync(cwd, { recursive: true }));

const run = (line: string) => inProcess(line.trim().split(/ +/), { cwd });
const spawned = (line: string, input?: string) => goldlens(line.split(' '), { cwd, input });

describe('exit status 0', () => {
  test.each(Object.entries(recorded.tables))('eval %s prints what udeval prints', async (flags, stdout) => {
    expect(fingerprintOf(pair), 'the generator has changed: run "npm run record"').toBe(recorded.pair);
    expect(await run(`eval ${flags} gold system`)).toMatchObject({ status: 0, stdout });
  });

  test('- is standard input', () => {
    expect(spawned('eval gold - -v', pair.system)).toMatchObject({
      status: 0,
      stdout: recorded.tables['-v'],
    });
  });

  test("--json prints the report of the built library's evaluate", async () => {
    const { evaluate } = await import(
      new URL(`../../${manifest.exports['.'].default}`, import.meta.url).href
    );
    const { status, stdout } = spawned('eval gold system --json');
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toEqual(evaluate(pair.gold, pair.system));
  });

  test('notices go to standard error only', async () => {
    const clean = await run('eval clean clean');
    expect(clean).toMatchObject({ status: 0, stderr: '' });
    expect(await run('eval clean crlf --strict')).toEqual({
      ...clean,
      stderr: expect.stringMatching(/^crlf:1: .*cleaned/),
    });
  });

  test('a table that is not comparable ends in UNOFFICIAL', async () => {
    expect(await run('eval clean two-roots -v')).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/\nUNOFFICIAL: .+\n$/),
    });
  });

  test('--multiple-roots-okay makes several roots comparable', async () => {
    const { status, stdout } = await run('eval clean two-roots --multiple-roots-okay --strict');
    expect(status).toBe(0);
    // One of the two heads is right.
    expect(stdout).toContain('LAS F1 Score: 50.00\n');
    expect(stdout).not.toContain('UNOFFICIAL');
  });

  test('--help and --version', async () => {
    expect(await run('--help')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('eval GOLD SYSTEM'),
    });
    expect(spawned('--version')).toMatchObject({ status: 0, stdout: `${manifest.version}\n` });
  });
});

test.each([
  [1, 'eval clean malformed', /^malformed:1: .*HEAD.*\n.*1\tDogs[^]*Give the ID/],
  [1, 'eval malformed clean --json', /^malformed:1: /],
  [1, 'eval clean two-roots --strict', /--strict/],
  [1, 'eval clean two-roots --strict --json', /--strict/],
  [1, 'eval clean missing', /missing.*no such file/],
  [2, 'eval', /two files/],
  [2, 'eval clean', /two files/],
  [2, 'eval clean clean --no-such-flag', /--no-such-flag/],
  [2, 'no-such-command', /no-such-command/],
  [2, '--port many', /--port/],
  [2, '--port 65536', /--port/],
  [2, '--host=', /--host takes an address/],
])('exit status %i, with a message and no stack trace: goldlens %s', async (status, line, message) => {
  const result = await run(line);
  expect(result).toEqual({ status, stdout: '', stderr: expect.stringMatching(message) });
  expect(result.stderr).not.toMatch(STACK_FRAME);
});

test.each([
  [1, 'eval clean malformed'],
  [2, 'eval clean'],
  [3, 'eval clean two-roots --min LAS=100'],
])('the process ends with status %i, and prints the same: goldlens %s', async (status, line) => {
  expect(spawned(line)).toEqual({ ...(await run(line)), status });
});

test('standard input may be longer than one read', () => {
  expect(spawned('eval clean - -c', '# padding\n'.repeat(300_000) + FILES.clean).stdout).toMatch(
    /^LAS +\| +2 \|/m,
  );
});

test.skipIf(!existsSync('/dev/zero'))('standard input without end is refused at the limit', () => {
  const endless = openSync('/dev/zero', 'r');
  const result = goldlens(['eval', 'clean', '-'], { cwd, stdio: [endless, 'pipe', 'pipe'] });
  closeSync(endless);
  expect(result).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^goldlens: cannot read -: This file .* 500 MiB/),
  });
});

describe('a file with gold and a prediction', () => {
  const both = 'token,gold,pred\nDogs,NOUN,NOUN\nbark,VERB,NOUN\n';

  test('is scored alone, and the missing layers are named on standard error', () => {
    const { stdout, stderr } = spawned('eval -c -', both);
    expect(stdout).toMatch(/^UPOS +\| +1 \| +2 \| +2 \|/m);
    expect(stderr).toMatch(/not-annotated.*LAS/);
  });

  test('is converted as its layout says', () => {
    const { stdout } = spawned('convert --columns form=token,upos=pred -', both);
    expect(stdout).toContain('2\tbark\t_\tNOUN\t');
  });
});

describe('flags in remedies', () => {
  test('a remedy names its flag in the terminal, and not in the report that the app shows', async () => {
    const { stdout } = await run('eval clean two-roots --json');
    expect(JSON.parse(stdout).notices[0].remedy).toBe('Leave one word with HEAD 0, or allow several roots.');
    expect((await run('eval clean two-roots')).stderr).toContain(
      'allow several roots (--multiple-roots-okay)',
    );
  });

  test('a remedy names only flags that its command takes', async () => {
    const { status, stderr } = await run('agree ids ids');
    expect(status).toBe(1);
    expect(stderr).toMatch(
      /^ids:1: error \[ambiguous\].*with a label map\. .*The flags are --columns, --item/ms,
    );
    expect((await run('eval ids ids')).stderr).toMatch(
      /label map \(--label-map\).*The flags are --gold-columns/,
    );
  });
});
