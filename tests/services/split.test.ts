import { expect, test } from 'vitest';
import * as API from '../../src/services/api.ts';
import { tagged } from '../support/conllu.ts';
import { zipped } from '../support/samples.ts';
import { picked } from '../support/services.ts';

const words = (from: number, count: number) => Array.from({ length: count }, (_, i) => `word${from + i}`);
const marked = words(0, 50)
  .map((word) => `# newpar\n${tagged(`${word}/NOUN here/ADV`)}`)
  .join('');
const split = async (files) =>
  (await API.splitFiles(picked(files), { types: null, seed: 1 }, () => {})).summary;

test('a few files split alike, loose or in an archive', async () => {
  const files = Object.fromEntries(
    [0, 1, 2].map((n) => [`${n}.conllu`, tagged(...words(100 * n, 40).map((word) => `${word}/NOUN`))]),
  );
  for (const given of [files, { 'all.zip': zipped(files) }])
    expect((await split(given)).parts.map(({ sentences }) => sentences)).toEqual([96, 12, 12]);
});

test('raw text and copies beside a corpus are listed, and left out', async () => {
  const raw = words(0, 50)
    .map((word, i) => `${word}${i % 2 ? ' ' : ''}here\n`)
    .join('');
  const { sources, parts, notices } = await split({
    'c/a.conllu': marked,
    'c/a.txt': raw,
    'c/b.conllu': `# Again\n${marked}`,
  });
  expect(sources).toEqual([
    { name: 'c/a.conllu', sentences: 50, unit: 'paragraph' },
    { name: 'c/a.txt', sentences: 50, leftOut: 'it is plain text, beside annotated files' },
    { name: 'c/b.conllu', sentences: 50, leftOut: 'it has the same text as c/a.conllu' },
  ]);
  expect(parts.map(({ sentences }) => sentences)).toEqual([40, 5, 5]);
  expect(notices).toEqual([expect.stringContaining('2 files were left out')]);
});

test('a file without paragraphs, among files with them, is split by sentence', async () => {
  const { sources, parts } = await split({
    'a.conllu': marked,
    'b.conllu': tagged(...words(50, 50).map((word) => `${word}/X`)),
  });
  expect(sources.map(({ unit }) => unit)).toEqual(['paragraph', 'sentence']);
  expect(parts.map(({ sentences }) => sentences)).toEqual([80, 10, 10]);
});

test('text that is in two parts is reported', async () => {
  const repeating = words(0, 50)
    .map((word) => `# newpar\n${tagged(`${word}/NOUN`, 'Thanks/INTJ')}`)
    .join('');
  // Five paragraphs of two sentences, one of which every paragraph has.
  expect((await split({ 'a.conllu': repeating })).notices[0]).toContain(
    '5 of 10 test sentences are also in train',
  );
});

const RAGGED = 'id\ttitle\tyear\n1\tA tale\t1999\n2\tNews\t2001\n';
const BINARY = new Uint8Array([0xff, 0x00, 0xc3, 0x28, 0x00]);

test.each([
  ['metadata.tsv', RAGGED],
  ['metadata.tsv', 'a.conllu\tnews\nb.conllu\tlaw\n'],
  ['authors.db', BINARY],
])('%s beside a corpus is listed, and left out', async (name, content) => {
  const files = { [`c/${name}`]: content, 'c/text.conllu': marked };
  for (const given of [files, { 'c.zip': zipped(files) }]) {
    const { sources, parts } = await split(given);
    expect(sources.map(({ leftOut }) => leftOut)).toEqual([expect.stringContaining('metadata'), undefined]);
    expect(parts.map(({ sentences }) => sentences)).toEqual([40, 5, 5]);
  }
});

test('an unreadable file of the corpus itself stops the split', async () => {
  await expect(split({ 'c/a.conllu': marked, 'c/b.conllu': BINARY })).rejects.toThrow('c/b.conllu');
  await expect(split({ 'authors.db': BINARY })).rejects.toThrow('authors.db');
});
