import { describe, expect, test } from 'vitest';
import { evaluate } from '../../src/engine/index.ts';
import { parseLabelMap, PENN_TO_UPOS } from '../../src/engine/scoring/labels/label-map.ts';
import { sentence, tagged } from '../support/conllu.ts';

/** Each lemma is its form. */
const words = (...forms: string[]) => sentence(forms.map((form) => ({ form, lemma: form })));
const kinds = (report) => report.notices.map((notice) => notice.kind);

test('a file of nothing but a marker is refused, in either role', () => {
  const [text, marker] = [words('a', 'b') + words('c'), words('▁')];
  expect(() => evaluate(text, marker)).toThrow(/text/);
  expect(() => evaluate(marker, text)).toThrow(/text/);
});

describe('text clean-ups', () => {
  test.each([
    [
      'penn-escapes',
      ['He', 'said', '“', 'no', '”', '(', '1/2', ')'],
      ['He', 'said', '``', 'no', "''", '-LRB-', '1\\/2', '-RRB-'],
    ],
    ['penn-escapes', ['Say', '``', 'no', "''", 'now'], ['Say', '"', 'no', '"', 'now']],
    ['quoted-form', ['Say', '"', 'no', ',', 'now'], ['Say', '""""', 'no', '","', 'now']],
    [
      'underscore-for-space',
      ['see', 'my_file', 'at', '4 000', 'feet'],
      ['see', 'my_file', 'at', '4_000', 'feet'],
    ],
    ['subword-markers', ['un', 'do', 'it', '##', 'now'], ['un', '##do', 'it', '##', 'now']],
    ['subword-markers', ['un', 'do', 'it', 'now'], ['un@@', 'do', 'it', 'now']],
    ['subword-markers', ['un', 'do', '5', 'now'], ['▁un', 'do', '▁', '5', '▁now']],
    ['unicode-normalised', ['żółw', 'śpi'], ['żółw'.normalize('NFD'), 'śpi']],
  ])('%s: %j', (kind, gold, system) => {
    const report = evaluate(words(...gold), words(...system));
    expect(kinds(report)).toContain(kind);
    expect(report.comparable).toBe(true);
    expect(report.metrics.Lemmas).toMatchObject({
      correct: gold.length,
      gold: gold.length,
      system: gold.length,
    });
  });

  test('equal texts are left alone, as the official scorer leaves them', () => {
    const gold = sentence([{ form: '-LRB-', lemma: 'é' }]);
    const report = evaluate(gold, gold.replace('é', 'e\u0301'));
    expect(report.notices).toEqual([]);
    expect(report.metrics.Lemmas.correct).toBe(0);
  });

  test('a clean-up that brings nothing closer is not applied', () => {
    const report = evaluate(
      words('we', 'saw', 'my_file', 'there', 'today'),
      words('we', 'saw', 'there', 'today'),
    );
    expect(kinds(report)).toEqual(['text-dropped']);
  });

  test('gold without its text is named as such', () => {
    expect(() => evaluate(words('_', '_'), words('Otters', 'nap'))).toThrow(/without their text/);
  });
});

describe('labels', () => {
  const gold = tagged('Otters/NOUN nap/VERB ./PUNCT');

  test('letter case counts as wrong until the fix is asked for', () => {
    const system = tagged('Otters/noun nap/VERB ./Punct');
    const before = evaluate(gold, system);
    const after = evaluate(gold, system, { fixLabelCase: true });
    expect([before.metrics.UPOS.correct, after.metrics.UPOS.correct]).toEqual([1, 3]);
    expect(kinds(before)).toEqual(['label-case-upos']);
    expect(after.signature).not.toBe(before.signature);
  });

  test('Penn tags are mapped from UPOS, from XPOS, from a lone column, and in gold', () => {
    const penn = tagged('Otters/NNS nap/VBP ./.');
    const asXpos = sentence([
      { form: 'Otters', xpos: 'NNS' },
      { form: 'nap', xpos: 'VBP' },
      { form: '.', xpos: '.' },
    ]);
    for (const [a, b] of [
      [gold, penn],
      [gold, asXpos],
      [gold, 'Otters\tNNS\nnap\tVBP\n.\t.\n'],
      [penn, gold],
    ]) {
      expect(evaluate(a, b).metrics.UPOS.correct).toBe(0);
      expect(evaluate(a, b, { labelMap: PENN_TO_UPOS }).metrics.UPOS.correct).toBe(3);
    }
  });

  test('a lone column goes to the layer whose tags it shares', () => {
    const both = sentence([
      { form: 'Otters', upos: 'NOUN', xpos: 'NNS' },
      { form: 'nap', upos: 'VERB', xpos: 'VBP' },
    ]);
    const statuses = (a: string, b: string) =>
      ['UPOS', 'XPOS'].map((metric) => evaluate(a, b).metrics[metric].status);
    const [penn, ud] = ['Otters\tNNS\nnap\tVB\n', 'Otters\tNOUN\nnap\tVERB\n'];
    expect(statuses(both, penn)).toEqual(['not-predicted', 'scored']);
    expect(statuses(both, ud)).toEqual(['scored', 'not-predicted']);
    expect(statuses(penn, penn)).toEqual(['not-annotated', 'scored']);
    expect(statuses(ud, ud)).toEqual(['scored', 'not-annotated']);
  });

  test('a map file may use tabs, spaces or commas, and a mistake names its line', () => {
    expect(parseLabelMap('# my own tags\r\nNN\tNOUN\r\n#  SYM\n",",PUNCT\ndobj;obj\n')).toEqual([
      ['NN', 'NOUN'],
      ['#', 'SYM'],
      [',', 'PUNCT'],
      ['dobj', 'obj'],
    ]);
    const byId = { 0: 'O', 1: 'B-PER' };
    for (const json of [
      { model_type: 'bert', id2label: { 0: 'O', 1: 'B-PER' } },
      { 0: 'O', 1: 'B-PER' },
      ['O', 'B-PER'],
    ])
      expect(Object.fromEntries(parseLabelMap(JSON.stringify(json, null, 2)))).toEqual(byId);
    expect(() => parseLabelMap('{"model_type": "bert", "hidden_size": 768}')).toThrow('id2label');
    expect(() => parseLabelMap('{"id2label": {"0": "O"')).toThrow('JSON is damaged');
    expect(() => parseLabelMap('NN NOUN\nVB\n')).toThrow(/line 2/);
    expect(() => parseLabelMap('NN NOUN\nNN VERB\n')).toThrow(/second time/);
  });
});
