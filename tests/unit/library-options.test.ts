import { expect, test } from 'vitest';
import { evaluate } from '../../src/engine/index.ts';
import { FORMAT_IDS } from '../../src/engine/input/read-options.ts';
import { FORMATS } from '../../src/engine/input/formats/registry.ts';
import { readLabelMap } from '../../src/engine/scoring/labels/label-map.ts';
import { tagged } from '../support/conllu.ts';

const gold = tagged('żółw/NOUN śpi/VERB');

test('an encoding applies to bytes, and leaves a string alone', () => {
  const report = evaluate(gold, gold, { systemEncoding: 'windows-1250' });
  expect(report.metrics.Words).toMatchObject({ correct: 2, system: 2 });
  expect(report.signature).not.toContain('encodings');
});

test('a wrong option is named, and not blamed on the file', () => {
  expect(() => evaluate(gold, gold, { goldFormat: 'conll-u' })).toThrow(/"conll-u" is not a format.*conllu/);
  expect(() => evaluate(gold, gold, { goldEncoding: 'polish' })).toThrow('"polish" is not a known encoding');
  expect(() => evaluate(gold, gold, { labelMap: { NN: 'NOUN' } })).toThrow('a list of [from, to] pairs');
});

test('the Penn map is chosen by name, as in the command', () => {
  const system = tagged('żółw/NN śpi/VBZ');
  expect(evaluate(gold, system).metrics.UPOS.correct).toBe(0);
  expect(evaluate(gold, system, { labelMap: 'penn' }).metrics.UPOS.correct).toBe(2);
});

test('a label map is read in either UTF-16, and refused in a legacy encoding', () => {
  const little = Buffer.from('\ufeffrzeczownik\tŻ\n', 'utf16le');
  for (const bytes of [little, Buffer.from(little).swap16()])
    expect(readLabelMap(bytes)).toEqual([['rzeczownik', 'Ż']]);
  expect(() => readLabelMap(Buffer.from('é\tX\n', 'latin1'))).toThrow('Save it as UTF-8');
});

test('the list of format ids is that of the registry', () => {
  expect(FORMAT_IDS).toEqual(FORMATS.map(({ id }) => id));
});
