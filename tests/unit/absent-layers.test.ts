import { expect, test } from 'vitest';
import { evaluate } from '../../src/engine/index.ts';
import { inFolder } from '../support/command.ts';
import { dogsBark } from '../support/conllu.ts';
import { inProcess } from '../support/in-process.ts';

const FILES = {
  'gold.tsv': 'Dogs\tNOUN\nbark\tVERB\n\nCats\tNOUN\nnap\tVERB\n',
  'tagger.tsv': 'Dogs\tNOUN\nbark\tNOUN\n\nCats\tNOUN\nnap\tVERB\n',
  'trees.conllu': dogsBark({ lemma: '_' }),
};
const printed = (line: string) =>
  inFolder(FILES, async (cwd) => (await inProcess(line.split(' '), { cwd })).stdout);

test('eval on a tagger’s table prints the layers that were scored', async () => {
  expect(await printed('eval gold.tsv tagger.tsv')).toMatch(
    /^Tokens F1 Score: 100.00\nSentences F1 Score: 100.00\nWords F1 Score: 100.00\nUPOS F1 Score: 75.00\n(AllTags.*\n)?$/,
  );
});

test.each([
  ['-v', 'UPOS       |     75.00 |     75.00 |     75.00 |     75.00'],
  ['-c', 'UPOS       |         3 |         4 |         4 |         4'],
])('eval %s on it prints a dash for an absent layer', async (flag, upos) => {
  expect((await printed(`eval ${flag} gold.tsv tagger.tsv`)).split('\n')).toEqual(
    expect.arrayContaining([
      upos,
      'Lemmas     |         – |         – |         – |         –',
      'LAS        |         – |         – |         – |         –',
      'ELAS       |         – |         – |         – |',
    ]),
  );
});

test('a pair that udeval accepts keeps its numbers for an absent layer', async () => {
  expect(await printed('eval -v trees.conllu trees.conllu')).toContain('Lemmas     |    100.00 |');
});

const CONLLX = dogsBark({ upos: 'N', deps: '_' });
const declared = (columns: string) => `# global.columns = ID FORM ${columns}\n`;

// Whether udeval of udtools 0.2.7 reads each.
test.each([
  ['CR LF', true, dogsBark().replaceAll('\n', '\r\n')],
  ['no relations', true, dogsBark({ deprel: '_' })],
  ['an empty last column', true, dogsBark().replaceAll('_\n', '\n')],
  ['CoNLL-X in ten columns', true, CONLLX],
  ['the usual columns declared', true, declared('LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC') + dogsBark()],
  ['no heads', false, dogsBark({ head: '_' })],
  ['a byte-order mark', false, `\ufeff${dogsBark()}`],
  ['CoNLL-X in eight columns', false, CONLLX.replaceAll('\t_\t_\n', '\n')],
  ['CoNLL-X with two roots', false, dogsBark({ upos: 'N', deps: '_', head: 0 })],
  ['other columns declared', false, `${declared('HEAD DEPREL')}1\tGo\t0\troot\n\n`],
])('udeval on a file with %s: %s', (_, accepts, file) => {
  expect(evaluate(file, file).udevalAccepts).toBe(accepts);
});
