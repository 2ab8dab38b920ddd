import { expect, test } from 'vitest';
import { plainToken, type Sentence } from '../../src/engine/corpus/sentence.ts';
import { detectFormat, FORMATS } from '../../src/engine/input/formats/registry.ts';
import { column, read, refusal } from '../support/read-structured.ts';
import { STRUCTURED_WRITERS } from '../support/structured-writers.ts';

const SENTENCE: Sentence = {
  tokens: [
    plainToken(
      { form: 'Żal', lemma: 'żal', upos: 'NOUN', xpos: 'subst', head: 0, deprel: 'root', line: 1 },
      true,
    ),
    plainToken({ form: '"', lemma: '"', upos: 'PUNCT', xpos: 'interp', head: 1, deprel: 'punct', line: 2 }),
  ],
};

test.each(Object.entries(STRUCTURED_WRITERS))('%s is recognised and read', (id, { write }) => {
  const { format, corpus } = read(write([SENTENCE, SENTENCE]));
  expect([format, corpus.sentences.count, column(corpus, 'lemma')]).toEqual([id, 2, 'żal " żal "']);
});

test.each(['stanza', 'trankit', 'spacy', 'udpipe', 'tei', 'xces'])(
  '%s is refused wherever it is cut',
  (id) => {
    const text = STRUCTURED_WRITERS[id].write([SENTENCE]).trimEnd();
    for (let length = 12; length < text.length; length++)
      expect(refusal(text.slice(0, length)), text.slice(0, length)).toMatch(/^(json|xml)-cut-short/);
  },
);

test.each([
  '[ 1 ] See above .\n',
  '[1]\nSee above .\n',
  '[ " Hello " , " bye " ] she wrote .\n',
  '[CLS] a b [SEP]\n',
  '{ a , b } is a set .\n',
  '[\tPUNCT\na\tDET\n',
  '[\n"\nHi\n"\n]\n',
  '<s> a b </s>\n<s> c </s>\n',
  '<text id="1">\n<s>\nA\tDT\ta\n</s>\n</text>\n',
  '<unk> went home .\n',
  '< 5 % came .\n',
  '1\t2\t2\tNUM\t_\t_\t0\troot\t_\t_\n',
])('%j is left to the line formats', (text) => {
  expect(
    FORMATS.slice(
      0,
      FORMATS.findIndex(({ id }) => id === 'conllup'),
    ),
  ).not.toContain(detectFormat(new TextEncoder().encode(text), ''));
});
