import { expect, test } from 'vitest';
import { whyTestGold } from '../../src/engine/library/test-gold.ts';

const TEXT = 'Thenewferryleavestheharbouratsevenonweekdaysandreturnsbeforedark';
const hidden = { id: 'hidden', name: 'a.conllu', opening: TEXT };
const library = {
  files: [hidden],
  benchmarks: [
    { gold: { 'ud/a/test': { slot: { file: 'hidden' } }, 'ud/a/dev': { slot: { file: 'open' } } } },
  ],
};

test.each([
  [{ name: 'pl_pdb-ud-dev.conllu' }, null],
  [{ name: 'train2.tsv' }, null],
  [{ name: 'b.conllu', id: 'open' }, null],
  [{ name: 'en_ewt.conllu' }, 'may be a test set'],
  [{ name: 'devTest.conllu' }, 'named as a test set'],
  [
    { name: 'dev.conllu', origins: [{ url: 'https://example.org/ga_idt-ud-test.conllu' }] },
    'named as a test set',
  ],
  [{ name: 'dev.conllu', id: 'hidden' }, 'test gold of a benchmark'],
  [{ name: 'dev.conllu', opening: TEXT }, 'text of a benchmark’s test set'],
])('a handout warns of all gold that is not known to be dev or train: %j', (file, reason) => {
  expect(whyTestGold({ id: 'other', opening: 'Zrobiłbymtojeszczeraz', ...file }, library)).toEqual(
    reason && expect.stringContaining(reason),
  );
});
