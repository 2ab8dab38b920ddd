import { zipSync } from 'fflate';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { evaluate } from '../../src/engine/index.ts';
import { attempt } from '../../src/engine/problems/refusal.ts';
import { sentence, tagged } from '../support/conllu.ts';
import { read, refusalOf } from '../support/read.ts';

const ONE_WORD = tagged('a');
const MIB = 2 ** 20;

/** The message of the limit that a pair is refused for, if any. */
function limitOf(gold: string, system: string | Uint8Array): string | undefined {
  const outcome = attempt(() => evaluate(gold, system));
  return outcome.ok ? undefined : outcome.notices.find(({ code }) => code === 'limit')?.message;
}

test('a small gzip that expands past 500 MiB is refused', () => {
  const member = gzipSync(Buffer.alloc(50 * MIB, 'a'));
  expect(limitOf(ONE_WORD, Buffer.concat(Array<Buffer>(11).fill(member)))).toContain('500 MiB');
});

test('an archive may have 10,000 entries and no more', () => {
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

test('a multi-word region may have 5,000 × 5,000 words and no more', () => {
  const region = (words: number, form: string): string =>
    `1-${words}\tabc${'\t_'.repeat(8)}\n${sentence(Array.from({ length: words }, () => ({ form })))}`;
  expect(evaluate(region(5000, 'a'), region(5000, 'b')).metrics.Words.correct).toBe(0);
  expect(limitOf(region(5000, 'a'), region(5001, 'b'))).toContain('25 million');
});

test('a chain of 100,000 heads with 5,000 tags is scored', () => {
  const chain = sentence(
    Array.from({ length: 100_000 }, (_, i) => ({ form: 'a', xpos: `T${i % 5000}`, head: i, deprel: 'dep' })),
  );
  const { metrics } = evaluate(chain, chain);
  expect([metrics.XPOS.correct, metrics.LAS.correct]).toEqual([100_000, 100_000]);
});

test('a line or a sentence too large to hold is refused', () => {
  expect(limitOf(ONE_WORD, Buffer.alloc(32 * MIB + 1, 'a '))).toContain('32 MiB');
  expect(limitOf(ONE_WORD, 'a '.repeat(3_000_001))).toContain('3 million');
});

test('a long run of blank lines is counted in full', () => {
  const { notices } = evaluate(ONE_WORD, ONE_WORD + '\n'.repeat(5000));
  expect(notices.find(({ kind }) => kind === 'extra-blank-line')?.count).toBe(5000);
});

test('line numbers stay right after a long run of blank lines of any kind', () => {
  const blanks = '\n\r\n\r\r\n'.repeat(2000);
  const lineOfFault = (file: string): number | undefined => refusalOf(file)?.line;
  expect(lineOfFault(`${ONE_WORD}${blanks}1\tb\t_\t_\t_\t_\tx\t_\t_\t_\n`)).toBe(
    ONE_WORD.split('\n').length + 6000,
  );
  expect(read(`a b\n${blanks}c d\n`).sentences[1].tokens[0].words[0].line).toBe(6002);
});

test('a zip entry that is larger than it declares is refused', () => {
  const zip = Buffer.from(zipSync({ 'a.conllu': Buffer.from(ONE_WORD.repeat(1000)) }));
  zip.writeUInt32LE(ONE_WORD.length, zip.lastIndexOf('PK\x01\x02') + 24);
  expect(() => evaluate(ONE_WORD, zip)).toThrow('damaged');
});

test('gzips in a zip that say they hold over 4 GiB are refused unread', () => {
  // Their content is too short for what they declare, so reading one would find it damaged.
  const gzip = gzipSync(Buffer.alloc(MIB, 'a'), { level: 0 });
  gzip.writeUInt32LE(500 * MIB, gzip.length - 4);
  const zipOf = (count: number): Uint8Array =>
    zipSync(Object.fromEntries(Array.from({ length: count }, (_, i) => [`${i}.gz`, gzip])), { level: 0 });
  expect(limitOf(ONE_WORD, zipOf(9))).toContain('4 GiB');
  expect(() => evaluate(ONE_WORD, zipOf(8))).toThrow('damaged');
});

test('a token of JSON or XML has the limit of a line', () => {
  const token = 'a'.repeat(33 * MIB);
  expect(limitOf(ONE_WORD, `{"tokens":["${token}"]}`)).toContain('32 MiB');
  expect(limitOf(ONE_WORD, `<chunkList><tok><orth>${token}</orth></tok></chunkList>`)).toContain('32 MiB');
});

test('a sentence of JSON has the limit of any other', () => {
  expect(limitOf(ONE_WORD, `{"tokens":[${'"a",'.repeat(3e6)}"a"]}`)).toContain('3 million');
});

test.each([
  ['Stanza', '[', (form: string) => `[{"id":1,"text":"x"},{"id":2,"text":"${form}"}],`, ']'],
  ['pairs', '{"data":[', (form: string) => `[["x","X"],["${form}","X"]],`, ']}'],
  ['lists of tokens', '', (form: string) => `["x","${form}","y"]`, ''],
])('JSON too long to hold parsed keeps its words and lines: %s', (_, open, write, close) => {
  const forms = Array.from({ length: 40_000 }, (_, i) => `w${i}`);
  const { sentences } = read(`${open}${forms.map(write).join('\n')}${close}`);
  const found = sentences.map(({ tokens: [, { form, words }] }) => `${words[0].line} ${form}`);
  expect(found).toEqual(forms.map((form, i) => `${i + 1} ${form}`));
});

test('a long string of JSON is unescaped whole', () => {
  const reply = JSON.stringify({ result: ONE_WORD.repeat(3000) });
  expect(evaluate(ONE_WORD.repeat(3000), reply).metrics.Sentences.correct).toBe(3000);
});
