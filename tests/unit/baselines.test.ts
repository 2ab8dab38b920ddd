import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { runBaseline } from '../../src/engine/baselines/baseline.ts';
import {
  outputComment,
  systemName,
  tokenizerProblem,
  type Tokenizer,
} from '../../src/engine/baselines/config.ts';
import { splitText } from '../../src/engine/baselines/tokenizers.ts';
import { trainTagger } from '../../src/engine/baselines/tagger.ts';
import { likelyTraining } from '../../src/engine/baselines/training-files.ts';
import { writeConllu } from '../../src/engine/corpus/writers/conllu.ts';
import { writeRawText } from '../../src/engine/corpus/writers/raw-text.ts';
import { readCorpus, readSentences } from '../../src/engine/input/read.ts';
import { ProblemLog } from '../../src/engine/problems/problem-log.ts';
import { dogsBark, tagged } from '../support/conllu.ts';

const source = (text: string, name = 'a.conllu') => ({ name, bytes: new TextEncoder().encode(text) });
const read = (text: string) => readSentences(source(text), new ProblemLog('gold'));
const train = (text: string, name?: string) => trainTagger(readCorpus(source(text, name), 'gold').corpus);
const split = (text: string, tokenizer: Tokenizer) =>
  [...splitText(text, tokenizer)].map(({ tokens }) => tokens.map(({ form }) => form));
const pattern = (pattern: string): Tokenizer => ({ kind: 'pattern', pattern });
const SEGMENTER: Tokenizer = { kind: 'segmenter', locale: 'en' };

describe('tokenizers', () => {
  it.each<[Tokenizer, string, string]>([
    [{ kind: 'space' }, 'a,b\u00a0c  d', 'a,b|c|d'],
    [{ kind: 'punctuation' }, "it's $3.5", "it|'|s|$|3|.|5"],
    [{ kind: 'character' }, 'e\u0301𠮷 👍🏽x', 'e\u0301|𠮷|👍🏽|x'],
    [pattern('\\d+'), 'ab12 c d', 'ab|12|c|d'],
    [pattern('x*'), '𠮷axxb', '𠮷a|xx|b'],
    [pattern(' ?New York ?'), 'in New York now', 'in|New York|now'],
  ])('%j splits %s', (tokenizer, text, tokens) => {
    expect(split(text, tokenizer)).toEqual([tokens.split('|')]);
  });

  it('keep the text, whatever it is', () => {
    const unit = fc.constantFrom(...'aZ1 .。"𠮷\u0301\u200d\ufeff\u2028');
    const tokenizer = fc.constantFrom<Tokenizer>(
      ...(['space', 'punctuation', 'character'] as const).map((kind) => ({ kind })),
      SEGMENTER,
      ...['', '.', 'a*', ' ', '(?=1)'].map(pattern),
    );
    fc.assert(
      fc.property(fc.string({ unit, maxLength: 40 }), tokenizer, (text, each) => {
        expect(split(text, each).flat().join('')).toBe(text.replaceAll(' ', ''));
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it('segment a long text as if it were given whole', () => {
    const text = `${"It's 3.14, isn't it? 我们喜欢学习语言。".repeat(150)} ${'x'.repeat(3000)} end`;
    const whole = [...new Intl.Segmenter('en', { granularity: 'word' }).segment(text)];
    expect(split(text, SEGMENTER).flat()).toEqual(
      whole.map(({ segment }) => segment).filter((s) => s.trim()),
    );
  });

  it('end sentences by their own rule', () => {
    const sentences = split('Dr. Who, e.g. him. "Go!" 3.5 it is\n\n好。」再见', { kind: 'character' });
    expect(sentences.map((forms) => forms.join(''))).toEqual([
      'Dr.',
      'Who,e.g.him.',
      '"Go!"',
      '3.5itis',
      '好。」',
      '再见',
    ]);
  });

  it("do not see gold's sentences, and keep its spacing", () => {
    const output = [...runBaseline(read(tagged('a,b c', 'd')), { kind: 'punctuation' }, null)];
    expect(output).toHaveLength(1);
    expect([...writeRawText(output)].join('')).toBe('a,b c d\n');
  });

  it('explain a bad pattern or language code', () => {
    expect(tokenizerProblem(pattern('(a'))).toMatch(/not a valid regular expression/);
    expect(tokenizerProblem({ kind: 'segmenter', locale: 'e n' })).toMatch(/language code/);
    expect(tokenizerProblem(pattern('\\p{L}+'))).toBeNull();
  });
});

describe('the tagger', () => {
  it('breaks ties by overall frequency, then by name, in any order', () => {
    const items = 'a/X a/X a/NOUN b/ADJ b/X c/VERB c/ADV'.split(' ');
    for (const order of [items, items.toReversed()])
      expect(['a', 'b', 'c'].map(train(tagged(order.join(' ')))!.upos!)).toEqual(['X', 'X', 'ADV']);
  });

  it('falls back on case, then shape, then all distinct forms', () => {
    const { upos } = train(tagged('the/DET the/DET the/DET cat/NOUN dog/NOUN Ann/PROPN 1/NUM'))!;
    expect(['The', 'Bob', 'bird', '2.5', '?'].map(upos!)).toEqual(['DET', 'PROPN', 'NOUN', 'NUM', 'NOUN']);
  });

  it('learns only the layers that are there', () => {
    expect(train(dogsBark({ upos: '_' }))?.upos).toBeUndefined();
    expect(train(dogsBark({ upos: '_' }))?.xpos?.('bark')).toBe('VBP');
    expect(train('Dogs/NNS bark/VBP ./.\n', 'a.txt')?.xpos?.('bark')).toBe('VBP');
    expect(train(tagged('no tags'))).toBeNull();
  });

  it("keeps multi-word tokens and none of gold's annotation", () => {
    const range = `1-2\tDogsbark${'\t_'.repeat(8)}\n`;
    const output = runBaseline(read(range + dogsBark()), null, train(tagged('a/X')));
    expect([...writeConllu(output)].join('')).toBe(range + tagged('Dogs/X bark/X'));
  });
});

it('prefers train to dev, and never suggests the gold text or another treebank', () => {
  const [gold, ...files] = ['ga-test', 'en-train', 'ga-dev', 'ga-train'].map((id, i) => ({
    id,
    name: `${id}.conllu`,
    opening: String(i).repeat(9),
  }));
  expect(likelyTraining(gold, files)?.id).toBe('ga-train');
  expect(likelyTraining({ ...gold, opening: files[2].opening }, files)?.id).toBe('ga-dev');
  expect(likelyTraining(gold, [gold, files[0]])).toBeUndefined();
});

it('says how an output was made', () => {
  const recipe = { tokenizer: pattern('a/b'), training: { name: 'dev.conllu', heldOut: 3 } };
  expect(systemName(recipe.tokenizer, ['dev.conllu'])).toMatch(/^[^/]*trained on dev, [^/]*$/);
  expect(outputComment(recipe)).toMatch(/^# .*\/a\\\/b\/gu.*dev\.conllu.*3 words .* left out of training\n$/);
});
