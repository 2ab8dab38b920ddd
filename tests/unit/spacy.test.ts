import { expect, test } from 'vitest';
import { column, read, refusal, texts } from '../support/read-structured.ts';

const DOC = {
  text: '😀 ok\n\nGo!',
  sents: [
    { start: 0, end: 6 },
    { start: 6, end: 9 },
  ],
  tokens: [
    { id: 0, start: 0, end: 1, head: 1, dep: 'dep' },
    { id: 1, start: 2, end: 4, head: 1, dep: 'ROOT' },
    { id: 2, start: 4, end: 6, head: 1, dep: 'dep' },
    { id: 3, start: 6, end: 8, head: 3, dep: 'ROOT' },
    { id: 4, start: 8, end: 9, head: 3, dep: 'punct' },
  ],
};

test('slices by code points and counts heads across the document', () => {
  const { corpus } = read(DOC);
  expect([texts(corpus), column(corpus, 'deprel')]).toEqual([['😀 ok', 'Go!'], 'dep root root punct']);
  expect([...corpus.words.head]).toEqual([1, -1, -1, 2]);
});

test('reads documents in a list or one a line', () => {
  for (const content of [[DOC, DOC], `${JSON.stringify(DOC)}\n\n${JSON.stringify(DOC)}\n`])
    expect(read(content).corpus.documents.map(({ sentence }) => sentence)).toEqual([0, 2]);
});

test('is recognised behind a long text', () => {
  const { format, corpus } = read({ text: 'a'.repeat(70000), tokens: [{ id: 0, start: 0, end: 70000 }] });
  expect([format, corpus.traits.sentenceEnds]).toEqual(['spacy', false]);
});

test('offsets that do not fit the text are refused', () => {
  expect(refusal({ ...DOC, text: `oh ${DOC.text}` })).toBe('spacy-offsets:1');
});
