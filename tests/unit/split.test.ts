import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PARTS } from '../../src/engine/benchmark/split/assign.ts';
import type { TypeSource } from '../../src/engine/benchmark/split/paragraphs.ts';
import { readPassages } from '../../src/engine/benchmark/split/passages.ts';
import { splitCorpus } from '../../src/engine/benchmark/split/split.ts';
import { ProblemLog } from '../../src/engine/problems/problem-log.ts';
import { tagged } from '../support/conllu.ts';

const GENRE: TypeSource = { from: 'comment', key: 'genre' };
const SEEDED = { seed: 2024, numRuns: 60 };
const words = (count: number, form = 'w') => tagged(Array(count).fill(`${form}/X`).join(' '));

let serial = 0;
/** Sentences that no other has, since the splitter reports repeated text. */
const distinct = (count: number) => tagged(...Array.from({ length: count }, () => `w${serial++}/X w/X`));
const tenTimes = (write: () => string) => Array.from({ length: 10 }, write);

function split(files: Record<string, string>, types: TypeSource | null = null, seed = 1) {
  const read = Object.entries(files).map(([name, text]) =>
    readPassages({ name, bytes: Buffer.from(text) }, new ProblemLog('gold')),
  );
  const { summary, parts } = splitCorpus(read, { types, seed });
  return { summary, texts: PARTS.map((part) => Buffer.from(parts[part]).toString()) };
}

const corpora = fc
  .array(
    fc.record({
      type: fc.constantFrom('news', 'fiction', 'law'),
      lengths: fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1, maxLength: 3 }),
    }),
    { minLength: 1, maxLength: 150, size: 'max' },
  )
  .map((specs) =>
    specs.map(({ type, lengths }, i) => ({
      type,
      words: lengths.reduce((a, b) => a + b),
      text: `# newpar id = ${i}\n# genre = ${type}\n${lengths.map((length) => words(length, `w${i}.`)).join('')}`,
    })),
  );
const fileOf = (paragraphs: { text: string }[]) => ({
  'a.conllu': paragraphs.map(({ text }) => text).join(''),
});

describe.each([
  ['byName', null],
  ['byType', GENRE],
])('%s', (_, types) => {
  test('keeps each paragraph whole, in one part and in order, within one of 80/10/10', () => {
    fc.assert(
      fc.property(corpora, fc.nat(), (paragraphs, seed) => {
        const { texts } = split(fileOf(paragraphs), types, seed);
        const dealt = paragraphs.map((paragraph) => ({
          ...paragraph,
          part: texts.findIndex((text) => text.includes(paragraph.text)),
        }));
        expect(dealt.filter(({ part }) => part < 0)).toEqual([]);
        expect(texts).toEqual(
          [0, 1, 2].map((i) => fileOf(dealt.filter(({ part }) => part === i))['a.conllu']),
        );

        const groups = types
          ? ['news', 'fiction', 'law'].map((name) => dealt.filter(({ type }) => type === name))
          : [dealt];
        const tenths = groups.flatMap((group) => {
          const ranked = group.toSorted((a, b) => a.words - b.words);
          const cut = (i: number) => Math.floor((i * group.length) / 10);
          return Array.from({ length: 10 }, (_, i) => ranked.slice(cut(i), cut(i + 1)));
        });
        for (const bucket of [dealt, ...groups, ...tenths])
          [0.8, 0.1, 0.1].forEach((share, i) => {
            const count = bucket.filter(({ part }) => part === i).length;
            expect(Math.abs(count - share * bucket.length)).toBeLessThan(1);
          });
      }),
      SEEDED,
    );
  });

  test('repeats for a seed, and differs for another', () => {
    fc.assert(
      fc.property(corpora, fc.nat(), (paragraphs, seed) => {
        const first = split(fileOf(paragraphs), types, seed);
        expect(split(fileOf(paragraphs), types, seed)).toEqual(first);
        if (paragraphs.length > 50)
          expect(split(fileOf(paragraphs), types, seed + 1).texts).not.toEqual(first.texts);
      }),
      { ...SEEDED, numRuns: 15 },
    );
  });
});

test.each([null, GENRE])(
  'paragraphs with the same text land in one part, however they are tokenized (%j)',
  (types) => {
    const paragraphs = (genre: string, write: (i: number) => string) =>
      Array.from({ length: 40 }, (_, i) => `# newpar\n# genre = ${genre}\n${tagged(write(i))}`).join('');
    const corpus =
      paragraphs('news', (i) => `caf\u00e9/X n${i}/X`) + paragraphs('law', (i) => `cafe\u0301n${i}/X`);
    for (let seed = 0; seed < 5; seed++) {
      const numbers = split({ a: corpus }, types, seed).texts.map((text) => text.match(/n\d+/g)!);
      expect(numbers.map(({ length }) => length)).toEqual([64, 8, 8]);
      expect(numbers.map((each) => new Set(each).size)).toEqual([32, 4, 4]);
    }
  },
);

test('lines that the writer would tidy stay as they are', () => {
  const rest = '\t_'.repeat(8);
  const text = `#newpar\n1-2\tdel${rest}\n1\tde${rest}\n# stray\n2\tel${rest}\n2.1\tx${rest}\n\n7\tlate${rest}\n\n`;
  expect(split({ 'a.conllu': text }).texts[0]).toBe(text);
  expect(split({ 'a.conllu': `\ufeff${text.trim().replaceAll('\n', '\r\n')}` }).texts[0]).toBe(text);
});

test('another format is written as CoNLL-U', () => {
  expect(split({ 'a.txt': 'The/DET dog/NOUN barks/VERB\n' }).texts[0]).toContain('2\tdog\t_\tNOUN\t');
});

test('documents, and then sentences, stand in for paragraphs with a notice', () => {
  const outline = (files: Record<string, string>) => {
    const { unit, parts, notices } = split(files).summary;
    return [unit, parts.map(({ sentences }) => sentences), notices.length];
  };
  expect(outline({ a: tenTimes(() => `# newpar\n${distinct(3)}`).join('') })).toEqual([
    'paragraph',
    [24, 3, 3],
    0,
  ]);
  expect(outline({ a: tenTimes(() => `# newdoc\n${distinct(3)}`).join('') })).toEqual([
    'document',
    [24, 3, 3],
    1,
  ]);
  expect(outline({ ...tenTimes(() => distinct(3)) })[0]).toBe('document');
  expect(outline({ a: distinct(30) })).toEqual(['sentence', [24, 3, 3], 1]);
});

const typesOf = (files: Record<string, string>, source: TypeSource) =>
  split(files, source).summary.types.map(({ type, train, dev, test }) => `${type}:${train + dev + test}`);

test('a type is inherited within its document only', () => {
  const two = `# newpar\n${words(2)}`.repeat(2);
  expect(typesOf({ a: `# newdoc\n# genre = law\n${two}# newdoc\n${two}`, b: two }, GENRE)).toEqual([
    'law:2',
    ':4',
  ]);
});

test('the outermost folder that differs names the type', () => {
  const files = { 'c/law/1/a': distinct(1), 'c/law/2/a': distinct(1), 'c/news/a': distinct(1) };
  expect(typesOf(files, { from: 'folder' })).toEqual(['law:2', 'news:1']);
});

test('no words, no types and too few paragraphs are each explained', () => {
  expect(() => split({ a: '\n' })).toThrow('no words');
  expect(() => split({ a: words(2) }, GENRE)).toThrow('# genre');
  expect(() => split({ a: words(2) }, { from: 'folder' })).toThrow('No file lies in a folder');
  expect(split({ a: words(2) }).summary.complete).toBe(false);
});
