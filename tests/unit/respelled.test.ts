import { describe, expect, test } from 'vitest';
import { wordsOf } from '../../src/engine/corpus/sentence.ts';
import { evaluate } from '../../src/engine/index.ts';
import { read, refusalOf } from '../support/read.ts';

const tabs = (text: string): string => text.replaceAll(' ', '\t');
const kinds = (file: string): string[] => read(file).notices.map(({ kind }) => kind);
const trees = (file: string): string[] =>
  read(file).sentences.map((sentence) =>
    wordsOf(sentence)
      .map(({ form, head, deprel }) => `${form} ${head} ${deprel}`)
      .join(', '),
  );
const OWLS = 'Owls 2 nsubj, hoot 0 root';
const CONLLU = tabs('1 Owls owl NOUN _ _ 2 nsubj _ _\n2 hoot hoot VERB _ _ 0 root _ _\n\n');

describe('a table without a header', () => {
  test.each([
    tabs('Owls NOUN 2 nsubj\nhoot VERB 0 root\n\n'),
    tabs('Owls nsubj 2\nhoot root 0\n\n'),
    tabs('1 Owls owl NOUN 2 nsubj\n2 hoot hoot VERB 0 root\n'),
    tabs('1. Owls NOUN 2 nsubj\n2. hoot VERB ROOT root\n'),
    '1,Owls,NOUN,2,nsubj\n2,hoot,VERB,0,root\n',
    '1.0,Owls,NOUN,2,nsubj\n2.0,hoot,VERB,0,root\n',
    '1,Owls,NOUN,2,nsubj\n,,,,\n2,hoot,VERB,0,root\n',
    '1 Owls NOUN 2 nsubj\n2 hoot VERB 0 root\n\n',
  ])('gives its heads, and names its columns: %j', (sentence) => {
    expect(trees(sentence.repeat(2))).toEqual([OWLS, OWLS]);
    expect(kinds(sentence.repeat(2))).toContain('as-columns');
  });
  test('keeps its lemmas, tags and features', () => {
    const file = tabs('1 Owls owl NOUN Number=Plur 2 nsubj\n2 hoot hoot VERB _ 0 root\n');
    expect(wordsOf(read(file).sentences[0])[0]).toMatchObject({
      lemma: 'owl',
      upos: 'NOUN',
      feats: 'Number=Plur',
    });
  });
  test('is refused when its heads count from 0', () => {
    expect(refusalOf(tabs('Owls NOUN 1 nsubj\nhoot VERB -1 root\n'.repeat(3)))?.kind).toBe('unclear-columns');
  });
});

test.each([
  ['root-as-head', CONLLU.replace('\t0\t', '\tROOT\t')],
  ['dotted-id', CONLLU.replace(/^\d/gm, '$&.')],
])('CoNLL-U is repaired: %s', (kind, sentence) => {
  expect(trees(sentence.repeat(2))).toEqual([OWLS, OWLS]);
  expect(kinds(sentence.repeat(2))).toEqual([kind]);
});

test('IDs that run on through a table do not join its sentences', () => {
  const file = 'id,form,head,deprel\n1,Owls,2,nsubj\n2,hoot,0,root\n\n3,Owls,4,nsubj\n4,hoot,0,root\n';
  expect(trees(file)).toEqual([OWLS, OWLS]);
});

test('a relation that slid into HEAD is not taken for 0', () => {
  expect(refusalOf(CONLLU.replace('_\t0\troot', '0\troot\t_'))).toMatchObject({ kind: 'bad-head', line: 2 });
});

test('a numbered line of prose is not a word', () => {
  expect(trees(`1.\tHere is the parse\n${CONLLU}`)).toEqual([OWLS]);
});

test.each([
  '{"tokens":["Owls","hoot"],"heads":[1,1],"deprels":["nsubj","root"]}\n'.repeat(2),
  '{"tokens":["Owls","hoot"],"heads":[1,-1],"deprels":["nsubj","root"]}\n'.repeat(2),
  '{"tokens":["Owls","hoot"],"heads":[2,0],"deprels":["nsubj","root"]}\n'.repeat(2),
  tabs('form head deprel\nOwls 1 nsubj\nhoot -1 root\n\nOwls 1 nsubj\nhoot -1 root\n'),
  tabs('id form head deprel\n0 Owls 1 nsubj\n1 hoot 1 root\n\n2 Owls 3 nsubj\n3 hoot 3 root\n'),
  tabs('id form head deprel\n1.1 Owls 2 nsubj\n1.2 hoot 0 root\n2.1 Owls 2 nsubj\n2.2 hoot 0 root\n'),
])('heads are read as they count: %j', (file) => {
  expect(trees(file)).toEqual([OWLS, OWLS]);
});

describe('the pieces of GPT-2', () => {
  test('are decoded, and stay separate tokens', () => {
    const { comparable, metrics } = evaluate('The café is naïve\n', 'The Ġcaf Ã© Ġis ĠnaÃ¯ve Ċ\n');
    expect(comparable).toBe(true);
    expect(metrics.Tokens).toMatchObject({ correct: 3, gold: 4, system: 5 });
  });
  test('are not Maltese letters', () => {
    const { notices } = evaluate('Ġorġ mar il- Ġnien illum\n', 'Ġorġ mar il- Ġ nien ilum\n');
    expect(notices.map(({ kind }) => kind)).not.toContain('byte-level-pieces');
  });
  test('do not excuse a wrong encoding', () => {
    expect(evaluate('The café is open now\n', 'The cafÃ© is open now\n').comparable).toBe(false);
  });
});

test('a tab inside a CSV cell is a space, as it will be when the file is saved', () => {
  expect(read(`form,upos\nNew\tYork,PROPN\n${'is,AUX\n'.repeat(5)}`).sentences[0].tokens[0].form).toBe(
    'New York',
  );
});

test('JSON may escape a character as two halves, but not give only one', () => {
  expect(read('{"tokens":["\\ud83d\\ude00"]}').sentences[0].tokens[0].form).toBe('😀');
  expect(refusalOf('{"tokens":["a",\n"\\ud83d"]}')).toMatchObject({ kind: 'json-half-character', line: 2 });
});
