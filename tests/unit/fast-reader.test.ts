import fc from 'fast-check';
import { deepStrictEqual } from 'node:assert';
import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { afterEach, expect, test, vi } from 'vitest';
import { compileKernel, KERNEL_MODULE } from '../../scripts/compile-kernel.js';
import { type Column, valueAt } from '../../src/engine/corpus/corpus.ts';
import { conllu } from '../../src/engine/input/formats/conllu.ts';
import { type ReadCorpus, readCorpus } from '../../src/engine/input/read.ts';
import { PIECE_BYTES, streamConllu } from '../../src/engine/input/stream-conllu.ts';
import { isKnownUtf8 } from '../../src/engine/primitives/utf8.ts';
import { attempt, type Outcome, refused } from '../../src/engine/problems/refusal.ts';
import { blobOf } from '../../src/services/blobs.ts';
import { readInput } from '../../src/services/import/read-input.ts';
import { pairs, pairsUpTo, SEEDED } from '../support/arbitraries.ts';

const { load } = conllu;
afterEach(() => {
  conllu.load = load;
  vi.unstubAllGlobals();
});

const setColumn = (index: number, value: string) => (line: string) =>
  line.replace(new RegExp(`^((?:[^\t]*\t){${index}})[^\t]*`), `$1${value}`);

/** What hands, editors and other programs do to a line. */
const EDITS: ((line: string) => string)[] = [
  (line) => `${line}\r`,
  (line) => `${line}\t`,
  (line) => `${line}\n`,
  (line) => `${line}\n \n`,
  (line) => `${line}\n# a comment`,
  ...[
    '#sent_id=7',
    '# sent_id =  x ',
    '# newdoc',
    '# newdoc id = é',
    '# newdocs',
    '# sent_id id',
    '# sent_idx = 1',
    '# sent_id = _',
    '# newdoc identity=\u00a0b',
    '# text = a\tb',
  ].map((comment) => (line: string) => `${comment}\n${line}`),
  (line) => `${line}\n${line}`,
  (line) => ` ${line}`,
  (line) => `\ufeff${line}`,
  (line) => line.replaceAll('\t', '  '),
  (line) => line.split('\t').slice(0, 8).join('\t'),
  ...['0', '1', '01', '9', '2-1', '1-9', '1-', '1.', '1.1', '1-2-3', 'x'].map((id) => setColumn(0, id)),
  ...[' ', '', '_', '#', ' a', '\u00a0', '\u3000\u2009', '\ufeffa', 'a\x0bb', 'long'.repeat(9), '𝒜ż'].map(
    (form) => setColumn(1, form),
  ),
  setColumn(2, ''),
  ...['_', '', '-1', '99', '02', '99999999999', 'x'].map((head) => setColumn(6, head)),
  ...['', 'SpaceAfter=No|A=b', 'SpaceAfter=Nope', 'XSpaceAfter=No', 'A=b|Span=B-X', 'XSpan=O'].map((misc) =>
    setColumn(9, misc),
  ),
];

const editedFiles = fc
  .record({
    pair: pairsUpTo(40),
    edits: fc.array(fc.tuple(fc.nat(), fc.option(fc.constantFrom(...EDITS), { freq: 8 })), { maxLength: 3 }),
    lineEnd: fc.constantFrom('\n', '\n', '\r\n', '\r'),
    cut: fc.oneof(fc.constant(0), fc.nat(40)),
  })
  .map(({ pair, edits, lineEnd, cut }) => {
    const lines = pair.gold.split('\n');
    for (const [place, edit] of edits) {
      const at = place % lines.length;
      // No edit stands for a lost line.
      lines.splice(at, 1, ...(edit ? [edit(lines[at])] : []));
    }
    const text = lines.join(lineEnd);
    return text.slice(0, text.length - cut);
  });

/** Spells columns out, since the two readers may number their strings differently. */
function plain(key: string, value: unknown) {
  const column = value as Column | undefined;
  if (key === 'names' && column) return Array.from(column.ids, (_, i) => valueAt(column, i).trim());
  if (column?.ids instanceof Int32Array) return Array.from(column.ids, (_, i) => valueAt(column, i));
  return ArrayBuffer.isView(value) ? Array.from(value as Int32Array) : value;
}

function spelledOut(outcome: Outcome<ReadCorpus>) {
  const { notices } = outcome.ok ? outcome.value : outcome;
  return {
    corpus: outcome.ok ? JSON.parse(JSON.stringify(outcome.value.corpus, plain)) : null,
    notices: Object.fromEntries(notices.map(({ kind, count }) => [kind, count])),
  };
}

const whole = (text: string | Buffer) =>
  attempt(() => readCorpus({ name: 'a.conllu', bytes: Buffer.from(text) }, 'gold'));

/** Without `load`, `readCorpus` falls back on `sentences`. */
function read(text: string | Buffer, reader: 'fast' | 'tolerant') {
  conllu.load = reader === 'fast' ? load : undefined;
  const outcome = whole(text);
  conllu.load = load;
  return spelledOut(outcome);
}

test('the fast and the tolerant reader give the same corpus for a flawless file', () => {
  expect(load).toBeDefined();
  fc.assert(
    fc.property(pairs, ({ gold }) => {
      const fast = read(gold, 'fast');
      expect(fast.corpus.words.count).toBe(gold.match(/^\d+\t/gm)?.length);
      deepStrictEqual(fast, read(gold, 'tolerant'));
    }),
    SEEDED,
  );
});

test('they give the same corpus and notices, or the same refusal, for an edited file', () => {
  fc.assert(
    fc.property(editedFiles, (text) => {
      deepStrictEqual(read(text, 'fast'), read(text, 'tolerant'));
    }),
    { ...SEEDED, numRuns: 1000 },
  );
});

const SAMPLE = readFileSync('public/samples/english-gold.conllu', 'utf8');

test('they agree wherever the end of the kernel’s 256 KiB window falls, also on an oddity', () => {
  const row = (id: string, form: string) => `${id}\t${form}\t_\tX\t_\t_\t0\troot\t_\t_\r\n`;
  const flawless = `# sent_id = a\r\n${row('1-2', 'żб')}${row('1', 'ż')}${row('2', 'б')}\r\n`;
  const tail = `${flawless}${row(' 1', 'odd')}\r\n${flawless}`;
  for (let inside = 0; inside <= Buffer.byteLength(tail); inside++) {
    const padding = 2 ** 18 - Buffer.byteLength(`${flawless}# \r\n`) - inside;
    const text = `${flawless}# ${'x'.repeat(padding)}\r\n${tail}`;
    deepStrictEqual(read(text, 'fast'), read(text, 'tolerant'));
  }
});

test('they agree on many distinct values, and on a sentence larger than the window', () => {
  const word = (id: number, n: number) => `${id}\tform${n}\tłemma${n % 977}\tX\t_\t_\t${id - 1}\tdep\t_\t_\n`;
  const sentence = (length: number, from: number) =>
    `${Array.from({ length }, (_, i) => word(i + 1, from + i)).join('')}\n`;
  const short = Array.from({ length: 1500 }, (_, i) => sentence(7, 5 * i)).join('');
  const text = short + sentence(9000, 4000) + sentence(9, 20_000) + short;
  expect(read(text, 'fast').corpus.words.count).toBe(2 * 1500 * 7 + 9009);
  deepStrictEqual(read(text, 'fast'), read(text, 'tolerant'));
});

test('the kernel takes the same bytes for UTF-8 as Node does, also across the end of its window', () => {
  const edges = [
    0x41, 0x80, 0x8f, 0x90, 0x9f, 0xa0, 0xbf, 0xc0, 0xc1, 0xc2, 0xdf, 0xe0, 0xe2, 0xed, 0xf0, 0xf4, 0xf5,
    0xff,
  ];
  const letters = ['ż', '\u0800', '\ud7ff', '𝒜', '\u{10ffff}'].map((letter) => [...Buffer.from(letter)]);
  const parts = fc.oneof(fc.constantFrom(...letters), fc.array(fc.constantFrom(...edges), { maxLength: 4 }));
  const before = fc.oneof(
    { arbitrary: fc.nat(20), weight: 9 },
    { arbitrary: fc.nat(6).map((n) => 2 ** 18 - n), weight: 1 },
  );
  fc.assert(
    fc.property(before, fc.array(parts, { maxLength: 2 }), (length, tail) => {
      const bytes = Buffer.concat([Buffer.alloc(length, 'a'), Buffer.from(tail.flat())]);
      expect(isKnownUtf8(bytes)).toBe(isUtf8(bytes));
    }),
    { ...SEEDED, numRuns: 3000 },
  );
  for (const lead of edges)
    for (const second of edges)
      for (const rest of [[], [0x80], [0x80, 0x80]]) {
        const bytes = Buffer.from([lead, second, ...rest]);
        expect(isKnownUtf8(bytes), bytes.toString('hex')).toBe(isUtf8(bytes));
      }
});

test('without WebAssembly the tolerant reader takes the whole file', () => {
  const withKernel = read(SAMPLE, 'fast');
  vi.stubGlobal('WebAssembly', undefined);
  expect(read(SAMPLE, 'fast')).toEqual(withKernel);
});

test('the committed kernel is current: `npm run kernel` writes it', async () => {
  expect(readFileSync(KERNEL_MODULE, 'utf8')).toBe(await compileKernel());
});

test('they agree on a stray blank line in a sentence without heads', () => {
  const word = (id: number, form: string) => `${id}\t${form}\t_\tX\t_\t_\t_\t_\t_\t_\n`;
  const text = `${word(1, 'a')}\n${word(1, 'b')}${word(2, 'c')}\n${word(3, 'd')}\n`;
  expect(read(text, 'fast').corpus.sentences.count).toBe(2);
  deepStrictEqual(read(text, 'fast'), read(text, 'tolerant'));
});

test('a stream gives what the whole file gives, wherever its pieces end and whatever needs repair', async () => {
  await fc.assert(
    fc.asyncProperty(
      editedFiles,
      fc.constantFrom('', '\ufeff'),
      fc.integer({ min: 1, max: 300 }),
      async (edited, mark, size) => {
        const start = Buffer.from(`${mark}# sent_id = 1\n1\ta\t_\tX\t_\t_\t0\troot\t_\t_\n\n`);
        const bytes = Buffer.concat([start, Buffer.from(edited)]);
        const expected = whole(bytes);
        const chunks = [start];
        for (let at = start.length; at < bytes.length; at += size) chunks.push(bytes.subarray(at, at + size));
        const outcome = await streamConllu(
          { name: 'a.conllu', size: bytes.length, read: async () => chunks.shift() },
          'gold',
          40,
        ).then((value) => value && { ok: true as const, value }, refused);
        deepStrictEqual(outcome && spelledOut(outcome), spelledOut(expected));
      },
    ),
    { ...SEEDED, numRuns: 400 },
  );
});

/** More than one piece, with few words. It ends in a sentence that needs repair. */
const LARGE = `${SAMPLE}${`# ${'ż'.repeat(PIECE_BYTES / 8)}\n1\ta\t_\tX\t_\t_\t0\troot\t_\t_\n\n`.repeat(5)}1 b _ X _ _ 0 root _ _\n`;

async function readAsInput(bytes: Uint8Array) {
  let [hash, passes] = [createHash('sha256'), 0];
  const sizes: number[] = [];
  const watch = () => {
    [hash, passes] = [createHash('sha256'), passes + 1];
    return (chunk: Uint8Array) => sizes.push(hash.update(chunk) && chunk.length);
  };
  const outcome = await readInput({ name: 'a.conllu', content: blobOf([bytes]) }, 'gold', { watch });
  return { outcome, passes, checksum: hash.digest('hex'), largest: Math.max(...sizes) };
}

test('a large file with an odd sentence is read once, gzipped or not; a gzip of two members gives the same', async () => {
  const bytes = Buffer.from(LARGE);
  const [expected, checksum] = [spelledOut(whole(bytes)), createHash('sha256').update(bytes).digest('hex')];
  expect(expected.notices).toEqual({ 'spaces-for-tabs': 1, 'missing-blank-line': 1 });
  const twoMembers = Buffer.concat(
    [bytes.subarray(0, 999), bytes.subarray(999)].map((part) => gzipSync(part)),
  );
  const results = [
    await readAsInput(bytes),
    await readAsInput(gzipSync(bytes)),
    await readAsInput(twoMembers),
  ];
  for (const result of results)
    expect([spelledOut(result.outcome), result.checksum]).toEqual([expected, checksum]);
  expect(results.slice(0, 2).map(({ passes }) => passes)).toEqual([1, 1]);
  expect(results[1].largest).toBeLessThan(PIECE_BYTES);
});

test.each([
  ['a comment', '# text = ÿ\n1\ta\t_\tX\t_\t_\t0\troot\t_\t_\n\n'],
  ['MISC', '1\ta\t_\tX\t_\t_\t0\troot\t_\tÿ\n\n'],
  ['an empty node', '0.1\tÿ\t_\tX\t_\t_\t_\t_\t_\t_\n1\ta\t_\tX\t_\t_\t0\troot\t_\t_\n\n'],
])('a large file is refused for bytes that are not UTF-8 in %s near its end', async (_, tail) => {
  const bytes = Buffer.concat([Buffer.from(`${LARGE}\n`), Buffer.from(tail, 'latin1')]);
  for (const given of [bytes, gzipSync(bytes)])
    expect((await readAsInput(given)).outcome).toMatchObject({
      ok: false,
      notices: [{ kind: 'not-utf8', line: LARGE.split('\n').length + 1 }],
    });
});

test('a large gzip with a wrong checksum is refused as damaged', async () => {
  const packed = gzipSync(LARGE);
  packed[packed.length - 6] ^= 1;
  expect((await readAsInput(packed)).outcome).toMatchObject({
    ok: false,
    notices: [{ kind: 'damaged-archive' }],
  });
});
