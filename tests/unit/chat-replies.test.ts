import { expect, test } from 'vitest';
import { evaluate } from '../../src/engine/index.ts';
import { DOGS_BARK, dogsBark } from '../support/conllu.ts';

const GOLD = dogsBark() + dogsBark();

function without(...columns: number[]): string {
  const cut = (line: string): string =>
    line
      .split('\t')
      .filter((_, i) => !columns.includes(i))
      .join('\t');
  return GOLD.split('\n').map(cut).join('\n');
}

// The system is gold less some columns, so a layer is right in all 2 × 2 words or in none.
test.each([
  [[4], 0, 4],
  [[5], 4, 0],
  [[4, 5], 0, 0],
  [[5, 9], 4, 0],
])('rows without the columns %j keep their trees', (columns, xpos, feats) => {
  const { metrics, notices } = evaluate(GOLD, without(...columns));
  expect([metrics.LAS, metrics.XPOS, metrics.UFeats].map(({ correct }) => correct)).toEqual([4, xpos, feats]);
  expect(notices.map(({ kind }) => kind)).toContain('skipped-column');
});

test('eight columns without XPOS and FEATS are not taken for CoNLL-X without heads', () => {
  const words = DOGS_BARK.length;
  const system = '1\tDogs\tdog\tNOUN\t2\tnsubj\t_\t_\n2\tbark\tbark\tVERB\t0\troot\t_\t_\n\n';
  expect(evaluate(dogsBark(), system).metrics.LAS.correct).toBe(words);
});

test('a row without its lemma is still refused', () => {
  expect(() => evaluate(GOLD, without(2))).toThrow();
});
