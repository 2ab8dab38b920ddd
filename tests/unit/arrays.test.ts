import { expect, test } from 'vitest';
import { column, read, refusal, texts } from '../support/read-structured.ts';

test.each([
  ['{"tokens":["We","go"],"upos":["PRON","VERB"]}', false],
  ['[{"tokens":["We","go"],"tags":["PRON","VERB"],"lemmas":null}]', true],
  ['{"tokens":[["We","go"]],"pos_tags":[["PRON","VERB"]]}', true],
  ['{"names":["VERB","PRON"],"data":[{"tokens":["We","go"],"pos_tags":[1,0]}]}', true],
  ['[[["We","PRON"],["go","VERB"]]]', true],
  ['["We","PRON"]\n["go","VERB"]\n', true],
  ["[('We', 'PRON'), ('go', 'VERB')]", true],
  ['[{"word":"We","tag":"PRON"},{"word":"go","tag":"VERB"},]', true],
  ['Sure [1]:\n\n```json\n[["We","PRON"],\n["go","VERB"]]\n```\n[1] I chose "VERB".', true],
])('%s', (content, loneTags) => {
  const { corpus, format } = read(content);
  expect([format, texts(corpus), column(corpus, 'upos')]).toEqual(['arrays', ['We go'], 'PRON VERB']);
  expect(corpus.traits.loneTags).toBe(loneTags);
});

test('lists of tokens are sentences', () => {
  expect(texts(read([['We', 'go', 'on'], ['a\tb']]).corpus)).toEqual(['We go on', 'a b']);
});

test.each([
  ['{"tokens":["a"],"pos_tags":[7]}', 'json-class-ids:1'],
  ['{"tokens":["a","b"],\n"tags":["X"]}', 'json-uneven-lists:2'],
  ['[["a","X"],["b","X"],\n["c"]]', 'json-not-a-pair:2'],
  ['[["a","DET","a"],["b","NOUN","b"]]', 'json-not-a-pair:1'],
  ['[{"tokens":["a"]},\n{"tokens":["b\n', 'json-cut-short:2'],
  ['{"tokens":["a"]}\n"tokens":["b"]}\n', 'json-syntax:2'],
  ['{"tokens":["a"],\n"tokens":["b"]}', 'json-repeated-key:2'],
  ['{"name":"x"}', 'json-unknown-shape:1'],
  ['[{"id":1,"text":"A raw sentence."}]', 'json-unknown-shape:1'],
  ['[1, 2]', 'json-unknown-shape:1'],
  ['['.repeat(65), 'json-too-deep:1'],
])('refuses %s', (content, expected) => {
  expect(refusal(content)).toBe(expected);
});
