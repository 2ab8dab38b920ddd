import { describe, expect, test } from 'vitest';
import { evaluate } from '../../src/engine/index.ts';
import { sentence, tagged } from '../support/conllu.ts';

const TAGS = ['DET', 'ADJ', 'NOUN', 'VERB', 'ADV'];
const SENTENCES = Array.from({ length: 30 }, (_, s) =>
  TAGS.map((tag, w) => ({ word: `w${'abcde'[w]}${s}`, tag, guess: w === 1 ? 'NOUN' : tag })),
);
const GOLD = tagged(...SENTENCES.map((words) => words.map(({ word, tag }) => `${word}/${tag}`).join(' ')));
const table = (row) =>
  SENTENCES.map((words) => `${words.map((word, i) => row(word, i).join('\t')).join('\n')}\n\n`).join('');
const jsonLines = (more) =>
  SENTENCES.map((words) =>
    JSON.stringify({
      tokens: words.map(({ word }) => word),
      upos: words.map(({ tag }) => tag),
      ...more(words.map(({ guess }) => guess)),
    }),
  ).join('\n');

describe('gold’s labels beside a prediction that cannot be read', () => {
  test.each([
    ['objects', jsonLines((tags) => ({ predictions: tags.map((entity) => ({ entity })) }))],
    ['special tokens', jsonLines((tags) => ({ predictions: ['[CLS]', ...tags, '[SEP]'] }))],
    ['one string', jsonLines((tags) => ({ output: tags.join(' ') }))],
    ['a nested object', jsonLines((upos) => ({ prediction: { upos } }))],
    [
      'CoNLL-U Plus',
      `# global.columns = ID FORM UPOS PRED:UPOS\n${table(({ word, tag, guess }, i) => [i + 1, word, tag, guess])}`,
    ],
  ])('are refused where it is named: %s', (_, system) => {
    expect(() => evaluate(GOLD, system)).toThrow(/"(predictions?|output|PRED:UPOS)" holds labels/);
  });

  test.each([
    ['lower case', ({ word, tag, guess }) => [word, tag, guess.toLowerCase()]],
    ['one tag for all', ({ word, tag }) => [word, tag, 'NOUN']],
  ])('are refused where it is not, unless the layout was set: %s', (_, row) => {
    expect(() => evaluate(GOLD, table(row))).toThrow('Column 3 holds labels');
    expect(evaluate(GOLD, table(row), { systemColumns: 'form,upos,-' }).metrics.UPOS.correct).toBe(150);
  });
});

test('words beside labels that gold does not share are refused, and the column is named', () => {
  const system = jsonLines((tags) => ({
    upos: undefined,
    mine: tags.map((tag) => `is ${tag.toLowerCase()}`),
  }));
  expect(() => evaluate(GOLD, system)).toThrow('Column "mine" holds labels');
});

test('a faultless output with confidences, offsets and a copy of gold is scored', () => {
  const system = jsonLines((tags) => ({
    score: tags.map((_, i) => 0.9 - i / 70),
    start: tags.map((_, i) => 4 * i),
    ok: tags.map(() => true),
    again: TAGS,
  }));
  expect(evaluate(GOLD, system).metrics.UPOS.correct).toBe(150);
});

test('a real prediction with an unused key is scored without a warning', () => {
  const { metrics, notices } = evaluate(
    GOLD,
    jsonLines((upos) => ({ upos, output: upos.join(' ') })),
  );
  expect([metrics.UPOS.correct, notices.filter(({ severity }) => severity !== 'info')]).toEqual([120, []]);
});

test('a root that heads itself in a table is a root', () => {
  const gold = sentence([
    { form: 'Dogs', upos: 'NOUN', head: 2, deprel: 'nsubj' },
    { form: 'bark', upos: 'VERB', head: 0, deprel: 'root' },
  ]);
  const system = 'id\ttext\tpos\thead\tdep\n1\tDogs\tNOUN\t2\tnsubj\n2\tbark\tVERB\t2\troot\n';
  expect(evaluate(gold, system)).toMatchObject({ comparable: true, metrics: { LAS: { correct: 2 } } });
});

test('an output that stops inside a sentence is said to end early, and its last words stay where they are', () => {
  const [whole, cut] = [tagged('a/X b/X', 'c/X d/X e/X', 'f/X c/X', 'g/X d/X'), tagged('a/X b/X', 'c/X d/X')];
  const differences = evaluate(whole, cut).notices.filter(({ code }) => code === 'text-differs');
  expect(differences).toMatchObject([
    { count: 1, message: expect.stringContaining('lacks the last 5 tokens') },
  ]);
});
