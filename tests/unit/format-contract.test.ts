import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { plainToken, wordsOf, type Sentence } from '../../src/engine/corpus/sentence.ts';
import { writeConllu } from '../../src/engine/corpus/writers/conllu.ts';
import { evaluate } from '../../src/engine/index.ts';
import { FORMATS } from '../../src/engine/input/formats/registry.ts';
import { LINE_WRITERS, type FixtureWriter, type Layer } from '../support/line-writers.ts';
import { read } from '../support/read.ts';
import { STRUCTURED_WRITERS } from '../support/structured-writers.ts';

const FIXTURES: Record<string, FixtureWriter> = { ...LINE_WRITERS, ...STRUCTURED_WRITERS };

const METRICS = {
  lemma: 'Lemmas',
  upos: 'UPOS',
  xpos: 'XPOS',
  feats: 'UFeats',
  head: 'UAS',
  deprel: 'LAS',
} as const;
const PAIRS = [
  ['english-gold', 'english-careful'],
  ['polish-gold', 'polish-system'],
  ['chinese-gold', 'chinese-system'],
];

const sample = (name: string): Sentence[] =>
  read(readFileSync(new URL(`../../public/samples/${name}.conllu`, import.meta.url))).sentences;

/** Where a format has no multi-word tokens, each word becomes a token. */
function fitted(sentences: Sentence[], layers: Layer[]): Sentence[] {
  if (layers.includes('multiword')) return sentences;
  return sentences.map((sentence) => ({
    ...sentence,
    tokens: sentence.tokens.flatMap((token) =>
      token.multiword ? token.words.map((word) => plainToken(word)) : token,
    ),
  }));
}

function content(sentences: Sentence[], layers: Layer[]) {
  const columns = layers.filter((layer) => layer !== 'multiword');
  return sentences.map((sentence) => ({
    tokens: sentence.tokens.map((token) => token.form),
    words: wordsOf(sentence).map((word) => [word.form, ...columns.map((column) => word[column] ?? '_')]),
  }));
}

// A table of morphs cannot hold sentences, and a chat answer has no words without its gold.
const IDS = FORMATS.map((format) => format.id).filter((id) => id !== 'morphs' && id !== 'answer');

describe.each(IDS)('the format %s', (id) => {
  test('has a fixture', () => expect(FIXTURES).toHaveProperty([id]));
  if (!FIXTURES[id]) return;
  const { layers, write } = FIXTURES[id];

  describe.each(PAIRS)('with %s', (goldName, systemName) => {
    const gold = fitted(sample(goldName), layers);
    const file = write(gold);

    test.each(['', 'download.bin', 'misnamed.txt'])('is read under the name %j', (name) => {
      const { format, sentences, notices } = read(file, name);
      expect(format).toBe(id);
      expect(content(sentences, layers)).toEqual(content(gold, layers));
      expect(notices.filter((notice) => notice.severity !== 'info')).toEqual([]);
    });

    test('survives a round trip through CoNLL-U', () => {
      const saved = [...writeConllu(read(file).sentences)].join('');
      expect(content(read(saved).sentences, layers)).toEqual(content(gold, layers));
    });

    test('scores as CoNLL-U does on the layers that it holds', () => {
      // Splitting multi-word tokens changes the text, so such pairs are scored against themselves.
      const other = fitted(sample(systemName), layers);
      const textOf = (sentences: Sentence[]): string =>
        sentences.flatMap((sentence) => sentence.tokens.map((token) => token.form)).join('');
      const system = textOf(other) === textOf(gold) ? other : gold;
      const asConllu = LINE_WRITERS.conllu.write;
      const expected = evaluate(asConllu(gold), asConllu(system)).metrics;
      const held = layers.filter((layer) => layer !== 'multiword').map((layer) => METRICS[layer]);
      for (const goldFile of [file, asConllu(gold)]) {
        const { metrics } = evaluate(goldFile, write(system));
        for (const metric of ['Tokens', 'Sentences', 'Words', ...held] as const)
          expect(metrics[metric], metric).toEqual(expected[metric]);
      }
    });
  });
});
