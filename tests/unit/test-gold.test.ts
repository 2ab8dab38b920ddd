import { expect, test } from 'vitest';
import { whyTestGold } from '../../src/engine/library/test-gold.ts';
import { countKnownSentences } from '../../src/services/import/known-sentences.ts';

const benchmarks = [
  { gold: { 'ud/a/test': { slot: { file: 'hidden' } }, 'ud/a/dev': { slot: { file: 'open' } } } },
];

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
  [{ name: 'dev.conllu', shared: 2 }, 'has 2 sentences of a benchmark’s test set'],
])('a handout warns of all gold that is not known to be dev or train: %j', (file, reason) => {
  expect(whyTestGold({ id: 'other', ...file }, benchmarks, file.shared)).toEqual(
    reason && expect.stringContaining(reason),
  );
});

test('a test sentence is found anywhere in a file, with other tokens and decomposed accents', async () => {
  const file = (...sentences) => ({
    ref: { file: '', name: 'a.conllu' },
    blob: new Blob(
      sentences.map(
        (forms) => `${forms.map((form, i) => `${i + 1}\t${form}${'\t_'.repeat(8)}\n`).join('')}\n`,
      ),
    ),
  });
  const hidden = file(['Żółw', 'śpi', '.'], ['Kot', 'je', '.']);
  const files = [file(['Pies', 'je', '.'], ['Żółw'.normalize('NFD'), 'śpi.']), file(['Pies', 'je', '.'])];
  expect(await countKnownSentences(files, [hidden])).toEqual([1, 0]);
});
