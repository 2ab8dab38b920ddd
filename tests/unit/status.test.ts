import { describe, expect, test } from 'vitest';
import { evaluate } from '../../src/engine/index.ts';
import { dogsBark } from '../support/conllu.ts';

const FULL = dogsBark();

test('all 15 official metrics are scored when both files have every layer of a treebank', () => {
  const statuses = Object.values(evaluate(FULL, FULL).metrics).map((metric) => metric.status);
  expect(statuses).toEqual([...Array(15).fill('scored'), 'not-annotated']);
});

describe.each([
  ['lemma', ['Lemmas', 'BLEX']],
  ['upos', ['UPOS', 'MLAS']],
  ['xpos', ['XPOS']],
  ['feats', ['UFeats']],
  ['head', ['UAS', 'LAS', 'CLAS', 'MLAS', 'BLEX']],
  ['deprel', ['LAS', 'CLAS', 'MLAS', 'BLEX']],
  ['deps', ['ELAS', 'EULAS']],
] as const)('without %s', (column, affected) => {
  const lacking = dogsBark({ [column]: '_' });

  test.each([
    ['gold', 'not-annotated', lacking, FULL],
    ['the system', 'not-predicted', FULL, lacking],
    ['both', 'not-annotated', lacking, lacking],
  ])(`in %s, ${affected.join(', ')}: %s`, (_, status, gold, system) => {
    const { metrics, comparable } = evaluate(gold, system);
    for (const name of affected) expect(metrics[name].status, name).toBe(status);
    expect(metrics.Words.status).toBe('scored');
    expect(comparable).toBe(true);
  });
});

test('the counts stay official: any lemma is correct where gold has none', () => {
  const { Lemmas } = evaluate(dogsBark({ lemma: '_' }), FULL).metrics;
  expect(Lemmas).toMatchObject({ status: 'not-annotated', correct: 2, f1: 1 });
});

test('features without names leave UFeats not annotated', () => {
  const file = dogsBark({ feats: 'sg|nom|m2' });
  expect(evaluate(file, file).metrics.UFeats.status).toBe('not-annotated');
});

test('a tag layer has a status too', () => {
  const { tags } = evaluate(dogsBark({ xpos: '_' }), dogsBark({ deprel: '_' }));
  expect(tags).toMatchObject({
    upos: { status: 'scored' },
    xpos: { status: 'not-annotated' },
    deprel: { status: 'not-predicted' },
  });
});
