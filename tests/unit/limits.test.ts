import { zipSync } from 'fflate';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { evaluate } from '../../src/engine/index.ts';
import { attempt } from '../../src/engine/problems/refusal.ts';
import { sentence, tagged } from '../support/conllu.ts';

const ONE_WORD = tagged('a');
const MIB = 2 ** 20;
const SLOW = 60_000;

/** The message of the limit that a pair is refused for, if any. */
function limitOf(gold: string, system: string | Uint8Array): string | undefined {
  const outcome = attempt(() => evaluate(gold, system));
  return outcome.ok ? undefined : outcome.notices.find(({ code }) => code === 'limit')?.message;
}

test('a small gzip that expands past 500 MiB is refused', { timeout: SLOW }, () => {
  const member = gzipSync(Buffer.alloc(50 * MIB, 'a'));
  expect(limitOf(ONE_WORD, Buffer.concat(Array<Buffer>(11).fill(member)))).toContain('500 MiB');
});

test('an archive may have 10,000 entries and no more', { timeout: SLOW }, () => {
  const zipOf = (entries: number): Uint8Array => {
    const names = Array.from({ length: entries }, (_, i) => `${i}.conllu`);
    const files = names.map((name, i) => [name, Buffer.from(i === 0 ? ONE_WORD : '')] as const);
    return zipSync(Object.fromEntries(files), { level: 0 });
  };
  expect(evaluate(ONE_WORD, zipOf(10_000)).metrics.Words.correct).toBe(1);
  expect(limitOf(ONE_WORD, zipOf(10_001))).toContain('10,000');
});

test('JSON and XML may nest 64 deep and no more', () => {
  const json = (depth: number): string =>
    `{"tokens":["a"],"x":${'['.repeat(depth - 1)}${']'.repeat(depth - 1)}}`;
  const token = '<tok><orth>a</orth><lex disamb="1"><base>a</base><ctag>x</ctag></lex></tok>';
  const xml = (depth: number): string =>
    `<chunkList><chunk type="s">${token}${'<a>'.repeat(depth - 2)}${'</a>'.repeat(depth - 2)}</chunk></chunkList>`;
  for (const nested of [json, xml]) {
    expect(evaluate(ONE_WORD, nested(64)).metrics.Words.correct).toBe(1);
    expect(limitOf(ONE_WORD, nested(65))).toContain('64');
  }
});

test('a multi-word region may have 5,000 × 5,000 words and no more', { timeout: SLOW }, () => {
  const region = (words: number, form: string): string =>
    `1-${words}\tabc${'\t_'.repeat(8)}\n${sentence(Array.from({ length: words }, () => ({ form })))}`;
  expect(evaluate(region(5000, 'a'), region(5000, 'b')).metrics.Words.correct).toBe(0);
  expect(limitOf(region(5000, 'a'), region(5001, 'b'))).toContain('25 million');
});

test('a chain of 100,000 heads with 5,000 tags is scored', { timeout: SLOW }, () => {
  const chain = sentence(
    Array.from({ length: 100_000 }, (_, i) => ({ form: 'a', xpos: `T${i % 5000}`, head: i, deprel: 'dep' })),
  );
  const { metrics } = evaluate(chain, chain);
  expect([metrics.XPOS.correct, metrics.LAS.correct]).toEqual([100_000, 100_000]);
});

test('a line or a sentence too large to hold is refused', { timeout: SLOW }, () => {
  expect(limitOf(ONE_WORD, Buffer.alloc(32 * MIB + 1, 'a '))).toContain('32 MiB');
  expect(limitOf(ONE_WORD, 'a '.repeat(3_000_001))).toContain('3 million');
});

test('a long run of blank lines is counted in full', () => {
  const { notices } = evaluate(ONE_WORD, ONE_WORD + '\n'.repeat(5000));
  expect(notices.find(({ kind }) => kind === 'extra-blank-line')?.count).toBe(5000);
});
