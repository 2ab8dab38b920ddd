import { zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { evaluate, Refusal } from '../../src/engine/index.ts';
import { describeText } from '../../src/engine/input/text-prefix.ts';
import { tagged } from '../support/conllu.ts';
import { differences } from '../support/differences.ts';
import { seededRandom } from '../support/random.js';
import { hasShared, sharedPath } from '../support/shared.ts';

const sample = readFileSync('public/samples/polish-gold.conllu');

function refusalOf(system: Uint8Array) {
  try {
    evaluate(sample, system);
  } catch (error) {
    if (error instanceof Refusal) return error.notices[0];
    throw error;
  }
  return null;
}

/** As a spreadsheet saves a sheet: every row padded to ten cells, and some cells quoted. */
function throughSpreadsheet(text: string, separator: string) {
  const cell = (value = '') => (/[",;]/.test(value) ? `"${value.replaceAll('"', '""')}"` : value);
  const row = (line: string) =>
    Array.from({ length: 10 }, (_, i) => cell(line.split('\t')[i])).join(separator);
  return `${text.trimEnd().split('\n').map(row).join('\r\n')}\r\n`;
}

describe.skipIf(!hasShared)('a real pair gives the expected counts when the system file is saved', () => {
  test.each<[string, (text: string) => string | Uint8Array]>([
    ['with CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['with CR', (text) => text.replaceAll('\n', '\r')],
    ['with a byte-order mark', (text) => `\ufeff${text}`],
    ['as UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['as big-endian UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['with decomposed accents', (text) => text.normalize('NFD')],
    ['with gzip', (text) => gzipSync(text)],
    [
      'as two gzip members',
      (text) => Buffer.concat([gzipSync(text.slice(0, 5000)), gzipSync(text.slice(5000))]),
    ],
    [
      'gzipped in a zip from a Mac',
      (text) =>
        zipSync({ 'out.conllu.gz': gzipSync(text), '__MACOSX/._out.conllu.gz': sample, 'README.md': sample }),
    ],
    ['by a spreadsheet, with tabs', (text) => throughSpreadsheet(text, '\t')],
    ['by a spreadsheet, with commas', (text) => throughSpreadsheet(text, ',')],
    ['by a spreadsheet, with semicolons', (text) => throughSpreadsheet(text, ';')],
  ])('%s', (_, save) => {
    const expected = JSON.parse(readFileSync(sharedPath('expected/pairs/conll18-pl_sz-HUJI.json'), 'utf8'));
    const report = evaluate(
      readFileSync(sharedPath(expected.gold)),
      save(readFileSync(sharedPath(expected.system), 'utf8')),
    );
    expect(differences(report, expected.report)).toEqual([]);
  });
});

describe('encodings other than UTF-8', () => {
  const gold = tagged('a/X', 'łąka/NOUN „/PUNCT');
  const legacy = Buffer.from(gold.replace('łą', '\xb3\xb9').replace('„', '\x84'), 'latin1');

  test('are refused with the line', () => {
    expect(() => evaluate(gold, legacy)).toThrow(/system file, line 3: These bytes are not UTF-8/);
  });

  test.each([
    ['in a comment', Buffer.from('# text = \xe9\n1\ta\t_\t_\t_\t_\t_\t_\t_\t_\n\n', 'latin1'), 1],
    ['in JSON', Buffer.from('{"tokens":\r["\xe9"]}', 'latin1'), 2],
    ['in XML', Buffer.from('<cesAna>\r\n<tok><orth>\xe9</orth></tok></cesAna>', 'latin1'), 2],
    [
      'far after a true U+FFFD',
      Buffer.concat([Buffer.from(`\ufffd\n${'żą\n'.repeat(50_000)}`), legacy]),
      50_004,
    ],
    ['as a character that was cut', Buffer.from('a b\nż').subarray(0, -1), 2],
  ])('are refused %s', (_, bytes, line) => {
    expect(refusalOf(bytes)).toMatchObject({ code: 'encoding', kind: 'not-utf8', line });
  });

  test.each([gold, tagged('a/X b/X')])('are not guessed: UTF-16 with no mark has to be named', (text) => {
    const bytes = Buffer.from(text, 'utf16le').swap16();
    expect(refusalOf(bytes)?.remedy).toContain('UTF-16');
    expect(evaluate(text, bytes, { systemEncoding: 'utf-16be' }).metrics.UPOS.f1).toBe(1);
  });

  test('give way to a byte-order mark', () => {
    const marked = Buffer.from(`\ufeff${gold}`);
    expect(evaluate(gold, marked, { systemEncoding: 'windows-1250' }).comparable).toBe(true);
  });

  test('do not keep a file from being paired', () => {
    expect(describeText({ name: 'a', bytes: legacy })).toMatchObject({ format: 'CoNLL-U', opening: 'aka' });
  });

  test('are asked for in a zip, while a binary file beside the data is left out', () => {
    const raw = Buffer.from('a b c .\n');
    expect(refusalOf(zipSync({ 'a.conllu': legacy, 'a.txt': raw }))?.kind).toBe('not-utf8');
    const model = Uint8Array.from({ length: 256 }, (_, byte) => byte);
    const { notices } = evaluate(gold, zipSync({ 'a.conllu': Buffer.from(gold), 'model.bin': model }));
    expect(notices).toMatchObject([{ kind: 'left-out-file', part: 'model.bin' }]);
  });

  test('are read once named', () => {
    expect(evaluate(gold, legacy, { systemEncoding: 'windows-1250' }).metrics.UPOS.correct).toBe(3);
    const quoted = tagged('“/PUNCT €/SYM');
    const western = Buffer.from(quoted.replace('“', '\x93').replace('€', '\x80'), 'latin1');
    expect(evaluate(quoted, western, { systemEncoding: 'windows-1252' }).comparable).toBe(true);
  });
});

describe('archives', () => {
  test.each([
    ['gzip', gzipSync(sample)],
    ['zip', zipSync({ 'a.conllu': sample })],
  ])('a flipped bit or a cut in a %s is never misread', (_, packed) => {
    const random = seededRandom(11);
    const whole = evaluate(sample, sample).metrics;
    let refused = 0;
    for (let run = 0; run < 200; run++) {
      const bytes = Uint8Array.from(packed);
      bytes[4 + random.below(bytes.length - 4)] ^= 1 << random.below(8);
      if (refusalOf(bytes)) refused++;
      else expect(evaluate(sample, bytes).metrics).toEqual(whole);
      expect(refusalOf(packed.subarray(0, 4 + random.below(packed.length - 4)))?.kind).toBe(
        'damaged-archive',
      );
    }
    expect(refused).toBeGreaterThan(150);
  });

  test('the files of a zip are one corpus, in the order of their names', () => {
    const gold = zipSync({
      'doc10.conllu': Buffer.from(tagged('c/X d/X')),
      'doc2.conllu': Buffer.from(tagged('a/X b/X')),
    });
    expect(evaluate(gold, tagged('a/X b/X', 'c/X d/X')).metrics.UPOS).toMatchObject({ correct: 4, gold: 4 });
    const [notice] = evaluate(tagged('a/X b/X', 'c/X e/X'), gold).notices;
    expect(notice).toMatchObject({ code: 'text-differs', part: 'doc10.conllu', line: 2 });
  });

  test('what cannot be unpacked is named', () => {
    expect(refusalOf(zipSync({ 'a.zip': zipSync({ 'a.conllu': sample }) }))?.kind).toBe('nested-archive');
    expect(refusalOf(zipSync({ '[Content_Types].xml': sample }))?.kind).toBe('office-file');
    const many = Object.fromEntries(Array.from({ length: 10_001 }, (_, i) => [`${i}.txt`, new Uint8Array()]));
    expect(refusalOf(zipSync(many, { level: 0 }))?.kind).toBe('too-many-entries');
  });
});
