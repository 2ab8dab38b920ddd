import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { alignedSentences } from '../../src/engine/benchmark/custom-metric/aligned-sentences.ts';
import { limitsFor } from '../../src/engine/benchmark/custom-metric/result.ts';
import { readCorpus } from '../../src/engine/input/read.ts';
import { evaluatePair } from '../../src/engine/scoring/evaluation.ts';
import { runInSandbox } from '../../src/services/benchmark/sandbox.ts';
import { dogsBark, tagged } from '../support/conllu.ts';

const read = (text: string) => readCorpus({ name: 'a.conllu', bytes: Buffer.from(text) }, 'gold');
const pairOf = (gold: string, system: string) => evaluatePair(read(gold), read(system), {});

const PAIR = pairOf(
  tagged('Ann/PROPN met/VERB Bob/PROPN', 'NewYork/PROPN sleeps/VERB'),
  tagged('Ann/PROPN met/VERB Bob/NOUN New/PROPN York/PROPN sleeps/PROPN'),
);
const EXAMPLE = /```js\n(.*?)```/s.exec(readFileSync('docs/custom-metrics.md', 'utf8'))![1];
/** Only the tests of the time limit may meet it, however slow the machine is. */
const run = (code: string, seconds = Infinity) =>
  runInSandbox(code, alignedSentences(PAIR), { ...limitsFor(0), seconds });

describe('a custom metric', () => {
  test('from the manual is scored as F1', async () => {
    expect(await run(EXAMPLE)).toEqual({ value: 2 / 7 });
  });

  test('may return a score, and end in a semicolon or a comment', async () => {
    expect(await run('(sentences) => 1 / sentences.length;\n')).toEqual({ value: 0.5 });
    expect(await run('() => 0 // none')).toEqual({ value: 0 });
  });

  test('gets matches and heads as indexes in its sentence', () => {
    const [, { gold, system }] = alignedSentences(PAIR);
    expect(gold.map(({ match }) => match)).toEqual([null, 2]);
    expect(system.map(({ match }) => match)).toEqual([null, null, 1]);
    const [, second] = alignedSentences(pairOf(dogsBark().repeat(2), dogsBark().repeat(2)));
    expect(second.system.map(({ head }) => head)).toEqual([1, -1]);
  });

  test.each([
    '() => { for (;;); }',
    '() => { for (;;) try { for (;;); } catch {} }',
    '() => ({ get correct() { for (;;); } })',
    '() => { throw { toString() { for (;;); } }; }',
  ])('is stopped in %s', async (code) => {
    expect(await run(code, 0.2)).toEqual({ error: expect.stringMatching(/stopped after/) });
  });

  test.each([
    ['() => { for (const all = []; ; ) all.push(new Uint8Array(1e6)); }', /64 MiB/],
    ['() => { for (let list = null; ; ) list = { list }; }', /64 MiB/],
    ['() => { for (globalThis.list = null; ; ) list = { list }; }', /64 MiB/],
    ['() => new ArrayBuffer(1e9)', /64 MiB/],
    ['function again() { return 1 + again(); }', /nested too deeply/],
    ['() => JSON.parse("[".repeat(1e6))', /nested too deeply/],
    ['() => { throw new Error("no verbs"); }', /Error: no verbs/],
    ['() => { throw "x".repeat(1e6); }', /\(x{200}\)/],
    ['() => {', /could not be read \(SyntaxError/],
    ['0.5', /not a function/],
    ['() => {}', /returned nothing/],
    ['() => null', /returned nothing/],
    ['() => "1"', /returned a string/],
    ['() => 95', /returned 95/],
    ['() => 0 / 0', /returned NaN/],
    ['async () => 1', /not a promise/],
    ['() => ({ correct: -1, gold: 1, system: 1 })', /three counts/],
    ['() => ({ get correct() { throw 1; }, gold: 1, system: 1 })', /three counts/],
    ['() => ({ correct: 2, gold: 1, system: 3 })', /2 correct/],
  ])('fails with a message in %s', async (code, message) => {
    expect(await run(code)).toEqual({ error: expect.stringMatching(message) });
  });

  test('cannot hold more than its memory, even if it catches the error', async () => {
    const share = `() => {
      const all = [];
      try { while (all.length < 256) all.push(new Uint8Array(2 ** 20)); } catch {}
      return all.length / 256;
    }`;
    const { value } = (await run(share)) as { value: number };
    expect(256 * value).toBeGreaterThan(48);
    expect(256 * value).toBeLessThan(64);
  });

  test('may recurse as deep as a tree goes', async () => {
    expect(await run('() => (function down(n) { return n ? down(n - 1) : 1; })(300)')).toEqual({ value: 1 });
  });

  test.each(['fetch', 'XMLHttpRequest', 'indexedDB', 'postMessage', 'importScripts', 'process', 'std', 'os'])(
    'sees no %s',
    async (name) => {
      expect(await run(`() => Function('return ${name}')()`)).toEqual({
        error: expect.stringContaining(`'${name}' is not defined`),
      });
    },
  );

  test('cannot import', async () => {
    expect(await run('() => import("./other.js")')).toHaveProperty('error');
    expect(await run('import other from "./other.js"')).toHaveProperty('error');
  });

  test('leaves nothing for the next', async () => {
    await run('() => (globalThis.left = 1)');
    expect(await run('() => globalThis.left ?? 0')).toEqual({ value: 0 });
  });

  test('copes with 150,000 words', async () => {
    const text = dogsBark({ upos: 'PROPN', feats: 'Case=Nom|Gender=Masc|Number=Plur' }).repeat(75_000);
    const sentences = alignedSentences(pairOf(text, text));
    expect(await runInSandbox(EXAMPLE, sentences, { ...limitsFor(300_000), seconds: Infinity })).toEqual({
      value: 1,
    });
  });
});
