import { describe, expect, test } from 'vitest';
import { evaluate } from '../../src/engine/index.ts';
import { attempt } from '../../src/engine/problems/refusal.ts';
import { dogsBark } from '../support/conllu.ts';
import { outline, read, refusalOf } from '../support/read.ts';

const tabs = (text: string): string => text.replaceAll(' ', '\t');
const kinds = (file: string): string[] => read(file).notices.map((notice) => notice.kind);

describe('CoNLL-U Plus', () => {
  test('may lack IDs, and have the token # first', () => {
    const file = read(`# global.columns = FORM UPOS\n${tabs('# SYM\n2 NUM\n\nGo VERB\n\n')}`);
    expect(outline(file)).toEqual(['#/SYM 2/NUM', 'Go/VERB']);
    expect(file.traits.multiwordTokens).toBe(false);
  });
  test('needs FORM', () => {
    expect(refusalOf('# global.columns = ID UPOS\n1\tX\n')).toMatchObject({
      kind: 'global-columns',
      line: 1,
    });
  });
  test('is not assumed from a declaration that a parser copied through', () => {
    expect(read(`# global.columns = ID FORM\n${dogsBark()}`).format).toBe('conllu');
  });
});

describe('CoNLL-X', () => {
  const PENN = tabs('1 Go go VB VB _ 0 ROOT _ _\n2 on on RP RP _ 0 ROOT _ _\n\n');
  test.each([
    ['other tags than UD has', PENN],
    ['eight columns', PENN.replaceAll('\t_\t_\n', '\n')],
    ['projective heads', PENN.replaceAll('\t_\t_\n', '\t0\tROOT\n')],
  ])('is known by %s, and may have several roots', (_, file) => {
    expect(read(file).format).toBe('conllx');
    expect(evaluate(file, file).comparable).toBe(true);
  });
  test('is not a UD file with two roots', () => {
    expect(read(dogsBark({ head: 0, deps: '_' })).format).toBe('conllu');
  });
  test.each([
    ['DEPS', '1 Go go VB VB _ 0 ROOT 0:root _\n\n'],
    ['a range', `1-2 Goon _ _ _ _ _ _ _ _\n${PENN}`],
  ])('is not a file with %s far from its start', (_, late) => {
    expect(read(PENN.repeat(3000) + tabs(late), 'a.conllx').format).toBe('conllu');
  });
});

describe('columns', () => {
  test.each([
    ['tabs', tabs('Owls NOUN\n, PUNCT\n\nHoot VERB\n')],
    ['spaces', 'Owls  NOUN\n,  PUNCT\n\nHoot VERB\n'],
    ['commas', 'Owls,NOUN\n",",PUNCT\n,\nHoot,VERB\n'],
    ['commas that nobody quoted', 'Owls,NOUN\n,,PUNCT\n\nHoot,VERB\n'],
    ['sep=;', 'sep=;\nOwls;NOUN\n,;PUNCT\n;\nHoot;VERB\n'],
    ['a title and a header', 'My tags;;\n;;\nPOS;Sentence;Word\nNOUN;1;Owls\nPUNCT;1;,\nVERB;2;Hoot\n'],
    [
      'a sentence named once',
      'Sentence #,Word,POS\nSentence: 1,Owls,NOUN\n,",",PUNCT\nSentence: 2,Hoot,VERB\n',
    ],
    ['unnamed sentence numbers', tabs('1 Owls NOUN\n1 , PUNCT\n2 Hoot VERB\n')],
    ['numbers spelled in two ways', 'sentence,token,tag\n1,Owls,NOUN\n１,",",PUNCT\n2.0,Hoot,VERB\n'],
    ['the tag first', tabs('NOUN Owls\nPUNCT ,\n\nVERB Hoot\n')],
    ['unnamed word numbers', tabs('1 Owls NOUN\n2 , PUNCT\n1 Hoot VERB\n')],
    ['the lemma before the tag', tabs('Owls owl NOUN\n, , PUNCT\n\nHoot hoot VERB\n')],
    ['all cells quoted', tabs('"Owls" "NOUN"\n"," "PUNCT"\n\n"Hoot" "VERB"\n')],
    [
      'Markdown',
      '| Token | Tag |\n|---|---|\n| Owls | NOUN |\n| , | PUNCT |\n\n| Token | Tag |\n|---|---|\n| Hoot | VERB |\n',
    ],
  ])('are read with %s', (_, content) => {
    const file = read(content);
    expect(outline(file)).toEqual(['Owls/NOUN ,/PUNCT', 'Hoot/VERB']);
    expect(file).toMatchObject({ format: 'columns', traits: { loneTags: true, sentenceEnds: true } });
  });
  test('from TreeTagger end at SENT and </s>', () => {
    const file = read(
      `<text id="a">\n<s>\n${tabs('Zork NP <unknown>\n. SENT .\n" `` "\n# SYM #\n</s>\ngo VV go\n')}`,
    );
    expect(outline(file)).toEqual(['Zork/NP ./SENT', '"/`` #/SYM', 'go/VV']);
    expect(file.sentences[0].tokens[0].words[0].lemma).toBe('_');
  });
  test('take layers and heads from a header', () => {
    const file = read('id,form,head,xpos\n1,Owls,2,NNS\n2,hoot,0,VBP\n');
    expect(file.sentences[0].tokens[0].words[0]).toMatchObject({ xpos: 'NNS', upos: '_', head: 2 });
    expect(file.traits.loneTags).toBe(false);
  });
  test('drop a quoted line break as a blank token', () => {
    expect(kinds('token,tag\nOwls,NOUN\n"\n",SPACE\nhoot,VERB\n')).toContain('blank-token');
  });
  test('name a sentence number that is no number', () => {
    expect(kinds('sentence,token,tag\n1,a,X\nNaN,b,X\n')).toContain('odd-sentence-number');
  });
  test('may have no sentence ends', () => {
    expect(read('a\tDET\nb\tNOUN\n').traits.sentenceEnds).toBe(false);
  });
  test.each([
    ['a,DET\nb,NOUN\n1,000,NUM\nc,X\n', 'cell-count', 3],
    [tabs('Owls NOUN 1 nsubj\nhoot VERB 1 ROOT\n'), 'unclear-columns', 1],
  ])('are refused when unclear: %j', (content, kind, line) => {
    expect(refusalOf(content)).toMatchObject({ kind, line });
  });
});

describe('word/TAG', () => {
  test.each(['1/2/NUM a_b/X //SYM\n', '1/2_NUM a_b_X /_SYM\n'])(
    'splits %j at the last separator',
    (content) => {
      expect(outline(read(content))).toEqual(['1/2/NUM a_b/X //SYM']);
      expect(read(content).format).toBe('word-tag');
    },
  );
  test('names an item without a tag', () => {
    expect(kinds('a/DET big owl/NOUN\n')).toEqual(['untagged-item']);
  });
});

describe('tokenized text', () => {
  test('splits at any white space, and counts lines to the last that is not blank', () => {
    const file = read('a\u00a0b\u3000c\n\nd  e\n\n\n');
    expect(outline(file)).toEqual(['a b c', 'd e']);
    expect(file.traits).toMatchObject({ sentenceLines: 3, multiwordTokens: false });
  });
  test.each([
    'Owls hoot\nCats purr\n',
    'học_sinh đi học\nsinh_viên đại_học\n',
    '[CLS] a b [SEP]\n',
    '<s> a b </s>\n',
    '" Yes , I do "\n" No , I go "\n',
    '猫在睡觉。\n狗在跑。\n',
  ])('is the format of %j', (content) => expect(read(content).format).toBe('text'));
  test('with one token a line says so when no blank line settles it', () => {
    expect(kinds('Owls\nhoot\n')).toEqual(['as-token-lines']);
  });
  test.each([
    '<!DOCTYPE html>\n<p>Not found</p>\n',
    '{"sentences": [{"tok',
    '[\n  [\n    {\n      "id',
    '\x7fELF\x02\x01\0\0',
    '%PDF-1.7\n',
    '(S (NP Barn owls) (VP hoot at night))\n',
    '1 Owls _ _ 2\n2 hoot _ _\n',
    '1\tOwls hoot at night .\n2\tCats purr all day .\n',
  ])('does not swallow %j', (content) => expect(refusalOf(content)).toBeDefined());
});

describe('one huge line', () => {
  /** The format, the number of tokens and the notices; or the refusal with its line. */
  function outcomeOf(content: string): string {
    const outcome = attempt(() => read(content));
    if (!outcome.ok) return `${outcome.notices[0].kind}:${outcome.notices[0].line}`;
    const { format, sentences, notices } = outcome.value;
    const tokens = sentences.flatMap((sentence) => sentence.tokens);
    return [format, tokens.length, ...notices.map(({ kind }) => kind)].join(' ');
  }
  const usual = {
    alone: 'text 4',
    inTsv: 'columns 3 extra-cells',
    inCsv: 'columns 2 not-a-row',
    inConllu: 'bad-head:4',
  };

  test.each<[string, Partial<typeof usual>]>([
    [' ', {}],
    ['"', {}],
    ['=', {}],
    ['1', {}],
    ['_', {}],
    ['<a', {}],
    [',', { inCsv: 'cell-count:3' }],
    ['"",', { inCsv: 'cell-count:3' }],
    ['\t', { inTsv: 'cell-count:3', inConllu: 'conllu 2 cut-short' }],
    ['|', { alone: 'unknown-layout:1' }],
    ['| ', { alone: 'unknown-layout:1' }],
    ['a ', { alone: 'text 300004' }],
    ['a/X ', { alone: 'word-tag 300004 untagged-item' }],
    ['[', { alone: 'json-too-deep:1', inCsv: 'json-too-deep:3' }],
  ])('of %j is read, skipped or refused', (unit, unusual) => {
    const line = `${unit.repeat(300_000)}x\t_\t_\t_`;
    expect({
      alone: outcomeOf(line),
      inTsv: outcomeOf(`a\tX\nb\tX\n${line}`),
      inCsv: outcomeOf(`a,X\nb,X\n${line}`),
      inConllu: outcomeOf(`${dogsBark()}1\ta\t_\t_\t_\t_\t${line}`),
    }).toEqual({ ...usual, ...unusual });
  });
});

test('a lone word with a slash is a token, not a word and its tag', () => {
  expect(outline(read('and/or\n'))).toEqual(['and/or']);
  expect(read('and/or\n').format).toBe('text');
});

test('one sentence that looks like a CoNLL row does not make the rest of a text prose', () => {
  const text = `${'It is so .\n'.repeat(30)}1 Fill in the gap _ 2 times\n`;
  expect(read(text).sentences).toHaveLength(30 + 1);
});
