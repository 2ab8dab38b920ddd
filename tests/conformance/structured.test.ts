import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { evaluate } from '../../src/engine/index.ts';
import { differences } from '../support/differences.ts';
import { read } from '../support/read-structured.ts';
import { hasShared, sharedPath } from '../support/shared.ts';

describe.skipIf(!hasShared)('real files in the structured formats', () => {
  test.each([
    ['stanza-french.json', 'stanza', { sentences: { count: 1 }, words: { count: 26 } }],
    [
      'trankit-german.json',
      'trankit',
      { sentences: { count: 3 }, tokens: { count: 46 }, words: { count: 47 } },
    ],
    ['concraft-test.dag', 'dag', { sentences: { count: 12 }, words: { count: 285 } }],
    ['nkjp-ann_morphosyntax.xml', 'tei', { sentences: { count: 1 }, words: { count: 39 } }],
  ])('%s', (name, format, corpus) => {
    expect(read(readFileSync(sharedPath('data/formats', name), 'utf8'))).toMatchObject({ format, corpus });
  });

  test('spaCy against a treebank', () => {
    const expected = JSON.parse(readFileSync(sharedPath('expected/cases/spacy-json.json'), 'utf8'));
    const report = evaluate(
      readFileSync(sharedPath(expected.gold)),
      readFileSync(sharedPath(expected.system)),
    );
    expect(differences(report, expected.report)).toEqual([]);
  });
});
