import { describe, expect, test } from 'vitest';
import { metricsShown } from '../../src/engine/experiment/choose-metrics.ts';
import { evaluate } from '../../src/engine/index.ts';
import { sentence } from '../support/conllu.ts';
import { countsOf, GOLD, table } from '../support/entities.ts';

test.each([
  ['an underscore after the prefix', table(({ word, guess }) => `${word} ${guess.replace('-', '_')}`)],
  ['the prefix last', table(({ word, guess }) => `${word} ${guess.split('-').reverse().join('-')}`)],
  ['row numbers for words', table(({ id, guess }) => `${id}\t${guess}`)],
  [
    'a copy of gold in another scheme',
    table(({ word, gold, guess }) => `${word} ${gold.replace('I-', 'E-')} ${guess}`),
  ],
])('tags are scored with %s', (_, system) => expect(countsOf(system)).toEqual([2, 4, 3]));

test('tags in lower case mark spans too', () => {
  const [gold, system] = ['gold', 'guess'].map((side) =>
    table((row) => `${row.word}\t${row[side].toLowerCase()}`),
  );
  expect(countsOf(system, gold)).toEqual([2, 4, 3]);
});

test('a print loop with both labels is scored on the predicted one', () => {
  const rows = [
    'Ann B-PER B-PER',
    ', O O',
    'Lee B-PER O',
    'saw O O',
    'rain O O',
    'in O O',
    'Oslo B-LOC B-LOC',
  ];
  const written = (shape: string) => rows.map((row) => row.replace(/(.+) (.+) (.+)/, shape)).join('\n');
  expect(countsOf(written('word=$1, gold=$2, pred=$3'), written('$1\t$2'))).toEqual([2, 3, 2]);
});

test('a faultless output is scored though it copies gold’s chunks', () => {
  const file = table(({ word, pos, chunk, gold }) => `${word} ${pos} ${chunk} ${gold}`);
  expect(countsOf(file.replaceAll(' ', '\t'), file)).toEqual([4, 4, 4]);
});

test('a table of gold’s very words is not taken for a chat answer', () => {
  const tags = 'O O B-PER L-PER O O O O B-PER L-PER'.split(' ');
  const gold = tags.map((tag, i) => `word${'s'.repeat(i)}\t${tag}\n`).join('');
  expect(countsOf(gold.replaceAll('L-', 'I-'), gold)).toEqual([2, 2, 2]);
});

describe('a pipeline’s entities', () => {
  const entity = (label: string, word: string, start: number) => ({
    [label.includes('-') ? 'entity' : 'entity_group']: label,
    word,
    start,
    end: start + word.replace('##', '').length,
  });
  const lists = [[entity('PER', 'ann lee', 0), entity('LOC', 'new', 12)], [], [entity('LOC', 'oslo', 16)]];
  const lines = (values: unknown[]) => values.map((value) => JSON.stringify(value)).join('\n');

  test('are placed on gold’s sentences', () => {
    expect([lines(lists), JSON.stringify(lists)].map((system) => countsOf(system))).toEqual([
      [2, 4, 3],
      [2, 4, 3],
    ]);
  });
  test('are refused where the lists are not gold’s sentences', () => {
    expect(() => countsOf(lines([lists[0], lists[2]]))).toThrow('2 lists for gold’s 3 sentences');
    expect(() => countsOf(lines([lists[0], lists[2], []]))).toThrow('list 2 point at other words');
  });
  test('have a word’s pieces joined, though each begins a span', () => {
    const entities = [entity('B-ORG', 'Si', 3), entity('B-ORG', '##emens', 5)];
    expect(countsOf(lines([{ text: 'At Siemens', entities }]), 'At\tO\nSiemens\tB-ORG\n\n')).toEqual([
      1, 1, 1,
    ]);
  });
});

test.each([
  '<PER>Ann Lee</PER> saw <LOC>New</LOC> York\nNobody came to Siemens\nWe flew home to <LOC>Oslo</LOC>\n',
  'Ann <B-PER> Lee <E-PER> saw New <S-LOC> York\nNobody came to Siemens\nWe flew home to Oslo <S-LOC>\n',
])('spans that are marked inside the text are refused: %#', (system) => {
  expect(() => countsOf(system)).toThrow(/(spans|words) stand among/);
});

test('bare B and I are refused against spans with types', () => {
  expect(() => countsOf(table(({ word, guess }) => `${word}\t${guess[0]}`))).toThrow('a bare B and I');
});

test('a ranking by spans has no column for a tokenization that all systems have right', () => {
  const scores = Object.entries({ Tokens: 1, Sentences: 0.9, BLEU: 1, Spans: 0.4 }).map(
    ([name, value]) => [name, { value, status: 'scored' as const }] as const,
  );
  const shown = metricsShown([{ signature: '', scores: Object.fromEntries(scores) }]);
  expect(shown.map(({ name }) => name).sort()).toEqual(['Sentences', 'Spans']);
});

test('a colon is a word where two colons part the columns', () => {
  const layout = { systemColumns: 'form,upos', systemSeparator: '::' };
  const { metrics } = evaluate('a/DET :/PUNCT cat/NOUN\n', 'a::DET\n:::PUNCT\ncat::NOUN\n', layout);
  expect(metrics.UPOS).toMatchObject({ correct: 3, system: 3 });
});

test('a table from spaCy has its header and its root, though most relations are "dep"', () => {
  const forms = ['Old', 'dogs', 'bark', 'loudly'];
  const gold = sentence(
    forms.map((form, i) => ({ form, head: i === 2 ? 0 : 3, deprel: i === 2 ? 'root' : 'dep' })),
  );
  const rows = forms.map((form, i) => `${i}\t${form}\t2\t${i === 2 ? 'ROOT' : 'dep'}\n`);
  expect(evaluate(gold, `i\ttext\thead\tdep\n${rows.join('')}`).metrics.LAS).toMatchObject({
    correct: 4,
    system: 4,
  });
});

test('a short text with bars keeps the space inside a word', () => {
  const gold = sentence(['เด็ก ๆ', 'ไป', 'โรงเรียน', 'ทุก', 'วัน'].map((form) => ({ form })));
  expect(evaluate(gold, 'เด็ก ๆ|ไป|โรงเรียน|ทุก|วัน\n').metrics.Words).toMatchObject({ correct: 5, system: 5 });
});

test('with a separator alone, the prediction is still told from the copy of gold', () => {
  const system = table(({ word, gold, guess }) => `${word}~~${gold}~~${guess}`);
  expect(evaluate(GOLD, system, { systemSeparator: '~~' }).metrics.Spans).toMatchObject({
    correct: 2,
    system: 3,
  });
});
