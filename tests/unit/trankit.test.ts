import { expect, test } from 'vitest';
import { column, read, refusal, texts } from '../support/read-structured.ts';

const tokens = [
  {
    id: [1, 2],
    text: 'Zum',
    dspan: [0, 3],
    expanded: [
      { id: 1, text: 'zu' },
      { id: 2, text: 'dem' },
    ],
  },
  { id: 3, text: 'Zug', dspan: [4, 7] },
  { id: 4, text: '!', dspan: [7, 8] },
];

test.each([
  { text: 'Zum Zug!', sentences: [{ id: 1, tokens }] },
  { text: 'Zum Zug!', tokens },
])('expands tokens, shape %#', (content) => {
  const { corpus, format } = read(content);
  expect([format, texts(corpus), column(corpus, 'form')]).toEqual(['trankit', ['Zum Zug!'], 'zu dem Zug !']);
});

test('a sentence without tokens is refused', () => {
  expect(refusal({ sentences: [{ tokens }, { text: 'Lost' }] })).toBe('json-unknown-shape:1');
});
