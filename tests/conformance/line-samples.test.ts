import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { wordsOf } from '../../src/engine/corpus/sentence.ts';
import { writeConllu } from '../../src/engine/corpus/writers/conllu.ts';
import { read } from '../support/read.ts';
import { hasShared, sharedPath } from '../support/shared.ts';

const readShared = (path: string) => read(readFileSync(sharedPath(path)));
const wordCount = (path: string): number => readShared(path).sentences.flatMap(wordsOf).length;
const namesIn = (folder: string): string[] =>
  hasShared ? readdirSync(sharedPath(folder), { recursive: true, encoding: 'utf8' }) : [];

describe.skipIf(!hasShared)('real files', () => {
  test.each([
    ['data/formats/conllueditor-test.conllup', 'conllup', 3, 37],
    ['data/kurdish/pos/gold.tsv', 'columns', 136, 2937],
  ])('%s has its stated counts', (path, format, sentences, words) => {
    expect(readShared(path)).toMatchObject({ format, sentences: { length: sentences } });
    expect(wordCount(path)).toBe(words);
  });

  test.each(namesIn('expected/pairs').filter((name) => name.startsWith('kurdish-')))(
    '%s has its token counts',
    (name) => {
      const { gold, system, report } = JSON.parse(readFileSync(sharedPath('expected/pairs', name), 'utf8'));
      expect(report.tokenization.tokens).toMatchObject({ gold: wordCount(gold), system: wordCount(system) });
    },
  );

  test.each(namesIn('data/ud').filter((name) => name.endsWith('test.conllu')))(
    '%s is saved byte for byte',
    (name) => {
      const file = readFileSync(sharedPath('data/ud', name), 'utf8');
      expect([...writeConllu(read(file).sentences)].join('') === file).toBe(true);
    },
  );
});
