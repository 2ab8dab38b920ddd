import { expect, test } from 'vitest';
import { OFFICIAL_METRICS } from '../../src/engine/scoring/metrics/item-metrics.ts';
import { METRICS } from '../../src/engine/scoring/metrics/metric.ts';
import { goldlens, inFolder } from '../support/command.ts';
import { dogsBark, tagged } from '../support/conllu.ts';
import { toy } from '../support/experiments.ts';
import { inProcess } from '../support/in-process.ts';

const wrongIn = (text: string, every: number) => toy(text, (word) => word % every === 0, 100);
const FILES = {
  'gold/en.conllu': toy('english', undefined, 100),
  'gold/pl.conllu': toy('polska', undefined, 100),
  'old/en.conllu': wrongIn('english', 10),
  'old/pl.conllu': wrongIn('polska', 20),
  'new/en.conllu': wrongIn('english', 5),
  'new/pl.conllu': wrongIn('polska', 4),
  'half/en.conllu': wrongIn('english', 50),
};
const run = (line: string) => inFolder(FILES, (cwd) => inProcess(line.split(' '), { cwd }));

test('the table has a row for each folder, best first', async () => {
  const { stdout } = await inFolder(FILES, (cwd) => goldlens(['compare', 'gold', 'new', 'old'], { cwd }));
  expect(stdout).toMatch(/old +1 +90.00 +95.00 +92.50 +92.50\nnew +2 +80.00 +75.00 +77.50 +77.50\n/);
});

test('several metrics make one table, which can be turned and rounded', async () => {
  const { stdout } = await run('compare gold new old --metric UPOS,Words --transpose --decimals 0');
  // 92.5 and 77.5 are ties, and go to the even digit.
  expect(stdout.replace(/ +/g, ' ')).toContain(
    'UPOS and Words on 2 data sets\n old new\nData set UPOS Words UPOS Words\nen 90 100 80 100\npl 95 100 75 100\nMacro 92 100 78 100\n',
  );
});

test('a parser that has lost its trees does not pass on its tags', async () => {
  const files = {
    'gold.conllu': dogsBark(),
    'old.conllu': dogsBark({ lemma: 'x' }),
    'new.conllu': tagged('Dogs/NOUN bark/VERB'),
  };
  const line = 'compare gold.conllu old.conllu new.conllu --baseline old --fail-if-worse';
  const { status, stderr } = await inFolder(files, (cwd) => inProcess(line.split(' '), { cwd }));
  expect([status, stderr]).toEqual([3, expect.stringContaining('old predicts what LAS needs')]);
});

test('CSV has a line for each score', async () => {
  const { stdout } = await run('compare gold half --format csv --transpose --decimals 1');
  const { signature } = JSON.parse((await run('compare gold half --json')).stdout);
  expect(stdout.trim().split(/\r?\n/).slice(1)).toEqual([
    `half,1,en,UPOS,0.98,980,1000,1000,scored,true,,"${signature}"`,
    `half,1,pl,UPOS,,,,,missing,,,"${signature}"`,
  ]);
});

test.each([
  ['compare gold old new --baseline old --fail-if-worse', 3, 'new is 15.00 below old on UPOS'],
  ['compare gold old new --baseline new --fail-if-worse', 0, ''],
  ['compare gold old half --baseline old --fail-if-worse', 1, 'cannot test half'],
  ['compare gold old new --fail-if-worse', 2, 'needs --baseline'],
  ['compare gold old new --baseline none', 1, 'The systems are: new, old'],
  ['compare gold old --decimals 1.5', 2, '--decimals'],
  ['compare gold old --metric F2', 2, 'F2'],
  ['eval gold/en.conllu old/en.conllu --min UPOS=90 --min Tokens=100', 0, ''],
  [
    'eval gold/en.conllu old/en.conllu --min Tokens=100 --min UPOS=90.01',
    3,
    'UPOS is 90.00, below the minimum of 90.01',
  ],
  ['eval gold/en.conllu old/en.conllu --min LAS=0', 3, 'LAS is not annotated'],
  ['eval gold old', 0, 'pooled'],
])('%s exits with %i', async (line, status, message) => {
  expect(await run(line)).toMatchObject({ status, stderr: expect.stringContaining(message) });
});

test('the help names every metric outside the official table', async () => {
  const words = (await inProcess(['compare', '--help'])).stdout.split(/[\s,.]+/);
  const others = METRICS.map(({ name }) => name).filter((name) => !OFFICIAL_METRICS.includes(name));
  expect(words).toEqual(expect.arrayContaining(others));
});

test('each command has its own help', async () => {
  const [evalHelp, compareHelp] = [
    await inProcess(['eval', '--help']),
    await inProcess(['compare', '--help']),
  ];
  expect(
    [evalHelp, compareHelp].map(({ stdout: help }) => [help.includes('--min'), help.includes('--baseline')]),
  ).toEqual([
    [true, false],
    [false, true],
  ]);
});

test('audit gives the runs of a system one vote', async () => {
  // Every run of "ours" is wrong on the first word, and only one on the second. "other" is wrong on both.
  const files = {
    'gold.conllu': toy('english'),
    'ours/seed1/en.conllu': toy('english', (word) => word < 2),
    'ours/seed2/en.conllu': toy('english', (word) => word < 1),
    'ours/seed3/en.conllu': toy('english', (word) => word < 1),
    'other.conllu': toy('english', (word) => word < 2),
  };
  const audit = (...args: string[]) => inFolder(files, (cwd) => goldlens(['audit', ...args], { cwd }));
  const { voters, suspects } = JSON.parse(
    (await audit('--json', '--at-least', '2', ...Object.keys(files))).stdout,
  );
  expect(voters.UPOS).toBe(2);
  expect(suspects.map(({ layer, votes }) => [layer, votes])).toEqual([['UPOS', 2]]);
  expect((await audit(...Object.keys(files).slice(0, -1))).stderr).toContain('the runs of one');
});
