import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { afterEach, expect, test } from 'vitest';
import { conllu } from '../../src/engine/formats/conllu.ts';
import { readCorpus } from '../../src/engine/formats/read.ts';
import { streamConllu } from '../../src/engine/formats/stream-conllu.ts';
import { attempt } from '../../src/engine/problems/refusal.ts';
import { pairs, SEEDED } from '../support/arbitraries.ts';

const { load } = conllu;
afterEach(() => {
  conllu.load = load;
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
  (line) => `${line}\n${line}`,
  (line) => ` ${line}`,
  (line) => `\ufeff${line}`,
  (line) => line.replaceAll('\t', '  '),
  (line) => line.split('\t').slice(0, 8).join('\t'),
  ...['0', '1', '01', '9', '2-1', '1-9', 'x'].map((id) => setColumn(0, id)),
  ...[' ', '', '_', '#'].map((form) => setColumn(1, form)),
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
function read(text: string, reader: 'fast' | 'tolerant') {
  conllu.load = reader === 'fast' ? load : undefined;
  const outcome = attempt(() =>
    readCorpus({ name: 'a.conllu', bytes: new TextEncoder().encode(text) }, 'gold'),
  );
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
  const sample = readFileSync('public/samples/english-gold.conllu', 'utf8');
  for (let size = 2000; size < 2100; size++) expect(streamed(sample, size)).toEqual(read(sample, 'tolerant'));
  expect(streamed(sample.slice(0, -1), 2000)).toBeNull();
  fc.assert(
    fc.property(editedFiles, (text) => {
      const result = streamed(text, 1500);
      if (result) expect(result).toEqual(read(text, 'tolerant'));
    }),
    { ...SEEDED, numRuns: 500 },
  );
});
