import { expect, test } from 'vitest';
import { modelOf } from '../../src/engine/input/formats/udpipe.ts';
import { column, read, refusal, texts } from '../support/read-structured.ts';

const ROW = '1\tHi\thi\tINTJ\t_\t_\t0\troot\t_\t_\n';
const reply = (result: string): string => JSON.stringify({ model: 'toy-1', result }, null, 1);

test('reads the result and names the model', () => {
  const { corpus } = read(reply(`${ROW}\n${ROW}\n`));
  expect([texts(corpus), column(corpus, 'lemma'), modelOf(Buffer.from(reply(ROW.repeat(500))))]).toEqual([
    ['Hi', 'Hi'],
    'hi hi',
    'toy-1',
  ]);
  expect([...corpus.words.line]).toEqual([3, 3]);
});

test('problems point at the line of the result', () => {
  expect(refusal(reply('Hi there\n'))).toBe('udpipe-not-conllu:3');
  expect(refusal(reply(ROW.replace('\t0\t', '\tx\t')))).toBe('bad-head:3');
});
