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

// Inside the fences stand exactly gold's two sentences of two words.
test.each([
  'Here are the tokens:\n```\nDogs bark\nDogs bark\n```\nHope it helps!',
  'Sure, here it is:\n\n```text\nDogs/NOUN bark/VERB\nDogs/NOUN bark/VERB\n```\nAsk if you need more.',
  'The first one:\n```\nDogs\nbark\n```\nThe second one:\n```\nDogs\nbark\n```\n',
  'Here it is:\n```\nDogs bark\nDogs bark',
])('prose and fences around plain lines are skipped: %j', (reply) => {
  const { comparable, metrics, notices } = evaluate(GOLD, reply);
  expect(comparable).toBe(true);
  expect([metrics.Words.correct, metrics.Words.system, metrics.Sentences.correct]).toEqual([4, 4, 2]);
  expect(notices.map(({ kind }) => kind)).toContain('prose');
});

test('a text that only quotes some code keeps every token', () => {
  const text = `Type this :\n\`\`\`\nls\n\`\`\`\n${'It works .\n'.repeat(10)}`;
  expect(evaluate(text, text).metrics.Words.gold).toBe(3 + 3 + 10 * 3);
});

test("a system's JSON Lines that stop in mid-record are scored on the whole ones", () => {
  const cut = '{"tokens":["Dogs","bark"]}\n{"tokens":["Dogs","ba';
  const { comparable, metrics, notices } = evaluate(GOLD, cut);
  expect([comparable, metrics.Words.correct, metrics.Words.gold]).toEqual([false, 2, 4]);
  expect(notices.map(({ code }) => code)).toContain('truncated');
  expect(() => evaluate(cut, GOLD)).toThrow();
});

test('heads under longer column names are read', () => {
  const table =
    '| ID | Word | Head Index | Dependency Label |\n|-|-|-|-|\n| 1 | Dogs | 2 | nsubj |\n| 2 | bark | 0 | root |\n';
  expect(evaluate(dogsBark(), table).metrics.LAS.correct).toBe(2);
});
