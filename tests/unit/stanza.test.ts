import { expect, test } from 'vitest';
import { column, read, refusal, texts } from '../support/read-structured.ts';

const SENTENCE = [
  { id: [1, 2], text: 'Au', start_char: 0, end_char: 2 },
  { id: 1, text: 'à', upos: 'ADP', head: '3', feats: null },
  { id: [2], text: 'le', upos: 'DET', head: 3 },
  { id: [2, 1], text: 'gap' },
  { id: 3, text: 'lit', upos: 'NOUN', head: 0, start_char: 3, end_char: 6 },
  { id: 4, text: '!', head: 3, start_char: 6, end_char: 7 },
];

test.each([[[SENTENCE]], [{ sentences: [SENTENCE] }], [[[SENTENCE]]], [SENTENCE]])(
  'ranges, empty nodes and spacing, shape %#',
  (content) => {
    const { corpus, format } = read(content);
    expect([format, texts(corpus), column(corpus, 'upos')]).toEqual([
      'stanza',
      ['Au lit!'],
      'ADP DET NOUN _',
    ]);
    expect([...corpus.words.head]).toEqual([2, 2, -1, 2]);
  },
);

test('words know their lines', () => {
  expect([...read('[[\r\n{"id":1,"text":"a"},\r\n\r\n{"id":2,"text":"b"}]]').corpus.words.line]).toEqual([
    2, 4,
  ]);
});

test('a missing word is refused', () => {
  expect(refusal('[[{"id":1,"text":"a"},\n{"id":3,"text":"b"}]]')).toBe('json-bad-id:2');
  expect(refusal([SENTENCE.slice(0, 2)])).toBe('json-broken-range:1');
});
