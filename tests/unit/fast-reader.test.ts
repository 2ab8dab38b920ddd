import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { compileKernel, KERNEL_MODULE } from '../../scripts/compile-kernel.js';
import { conllu } from '../../src/engine/input/formats/conllu.ts';
import { readCorpus } from '../../src/engine/input/read.ts';
import { streamConllu } from '../../src/engine/input/stream-conllu.ts';
import { attempt } from '../../src/engine/problems/refusal.ts';
import { pairs, SEEDED } from '../support/arbitraries.ts';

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
  ...['#sent_id=7', '# sent_id =  x ', '# newdoc', '# newdoc id = é', '# newdocs', '# text = a\tb'].map(
    (comment) => (line: string) => `${comment}\n${line}`,
  ),
  (line) => `${line}\n${line}`,
  (line) => ` ${line}`,
  (line) => `\ufeff${line}`,
  (line) => line.replaceAll('\t', '  '),
  (line) => line.split('\t').slice(0, 8).join('\t'),
  ...['0', '1', '01', '9', '2-1', '1-9', '1-', '1.', '1.1', '1-2-3', 'x'].map((id) => setColumn(0, id)),
  ...[' ', '', '_', '#', ' a', '\u00a0', '\u3000\u2009', '\ufeffa', 'a\x0bb', 'long'.repeat(9)].map((form) =>
    setColumn(1, form),
  ),
  setColumn(2, ''),
  ...['_', '', '-1', '99', '02', '99999999999', 'x'].map((head) => setColumn(6, head)),
  ...['', 'SpaceAfter=No|A=b', 'SpaceAfter=Nope', 'XSpaceAfter=No'].map((misc) => setColumn(9, misc)),
];

const editedFiles = fc
  .record({
    pair: pairs,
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
function plain(_: string, value: unknown) {
  const { ids, values } = (value ?? {}) as { ids?: unknown; values?: string[] };
  if (ids instanceof Int32Array && values) return Array.from(ids, (id) => values[id]);
  return ArrayBuffer.isView(value) ? Array.from(value as Int32Array) : value;
}

/** Without `load`, `readCorpus` falls back on `sentences`. */
function read(text: string | Buffer, reader: 'fast' | 'tolerant') {
  conllu.load = reader === 'fast' ? load : undefined;
  const outcome = attempt(() => readCorpus({ name: 'a.conllu', bytes: Buffer.from(text) }, 'gold'));
  const { notices } = outcome.ok ? outcome.value : outcome;
  return {
    corpus: outcome.ok ? JSON.parse(JSON.stringify(outcome.value.corpus, plain)) : null,
    notices: Object.fromEntries(notices.map(({ kind, count }) => [kind, count])),
  };
}

test('the fast and the tolerant reader give the same corpus for a flawless file', () => {
  expect(load).toBeDefined();
  fc.assert(
    fc.property(pairs, ({ gold }) => {
      const fast = read(gold, 'fast');
      expect(fast.corpus.words.count).toBe(gold.match(/^\d+\t/gm)?.length);
      expect(fast).toEqual(read(gold, 'tolerant'));
    }),
    SEEDED,
  );
});

test('they give the same corpus and notices, or the same refusal, for an edited file', () => {
  fc.assert(
    fc.property(editedFiles, (text) => {
      expect(read(text, 'fast')).toEqual(read(text, 'tolerant'));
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
    expect(read(text, 'fast')).toEqual(read(text, 'tolerant'));
  }
});

test('they agree on many distinct values, and on a sentence larger than the window', () => {
  const word = (id: number, n: number) => `${id}\tform${n}\tłemma${n % 977}\tX\t_\t_\t${id - 1}\tdep\t_\t_\n`;
  const sentence = (length: number, from: number) =>
    `${Array.from({ length }, (_, i) => word(i + 1, from + i)).join('')}\n`;
  const short = Array.from({ length: 1500 }, (_, i) => sentence(7, 5 * i)).join('');
  const text = short + sentence(9000, 4000) + sentence(9, 20_000) + short;
  expect(read(text, 'fast').corpus.words.count).toBe(2 * 1500 * 7 + 9009);
  expect(read(text, 'fast')).toEqual(read(text, 'tolerant'));
});

test('they agree on which bytes are UTF-8', () => {
  const edges = [0x41, 0x80, 0x8f, 0x90, 0x9f, 0xa0, 0xbf, 0xc1, 0xc2, 0xe0, 0xe2, 0xed, 0xf0, 0xf4, 0xf5];
  const rest = '\t_\tX\t_\t_\t0\troot\t_\t_\n\n';
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...edges), { minLength: 1, maxLength: 4 }), (form) => {
      const bytes = Buffer.concat([`1\ta${rest}1\t`, form, rest].map((part) => Buffer.from(part)));
      expect(read(bytes, 'fast')).toEqual(read(bytes, 'tolerant'));
    }),
    { ...SEEDED, numRuns: 1500 },
  );
});

test('without WebAssembly the tolerant reader takes the whole file', () => {
  vi.stubGlobal('WebAssembly', undefined);
  expect(read(SAMPLE, 'fast')).toEqual(read(SAMPLE, 'tolerant'));
});

test('the committed kernel is current: `npm run kernel` writes it', async () => {
  expect(readFileSync(KERNEL_MODULE, 'utf8')).toBe(await compileKernel());
});

test('they agree on a stray blank line in a sentence without heads', () => {
  const word = (id: number, form: string) => `${id}\t${form}\t_\tX\t_\t_\t_\t_\t_\t_\n`;
  const text = `${word(1, 'a')}\n${word(1, 'b')}${word(2, 'c')}\n${word(3, 'd')}\n`;
  expect(read(text, 'fast').corpus.sentences.count).toBe(2);
  expect(read(text, 'fast')).toEqual(read(text, 'tolerant'));
});

test('streaming through a small buffer gives the same corpus, or gives up', () => {
  const streamed = (text: string, size: number) => {
    const bytes = Buffer.from(text);
    let at = 0;
    const next = (target: Uint8Array) => {
      const count = bytes.copy(target, 0, at);
      at += count;
      return count;
    };
    const result = streamConllu({ name: 'a.conllu', size: bytes.length, read: next }, 'gold', size);
    return (
      result && {
        corpus: JSON.parse(JSON.stringify(result.corpus, plain)),
        notices: Object.fromEntries(result.notices.map(({ kind, count }) => [kind, count])),
      }
    );
  };
  for (let size = 2000; size < 2100; size++) expect(streamed(SAMPLE, size)).toEqual(read(SAMPLE, 'tolerant'));
  expect(streamed(SAMPLE.slice(0, -1), 2000)).toBeNull();
  fc.assert(
    fc.property(editedFiles, (text) => {
      const result = streamed(text, 1500);
      if (result) expect(result).toEqual(read(text, 'tolerant'));
    }),
    { ...SEEDED, numRuns: 500 },
  );
});
