import { expect, test } from 'vitest';
import { recordsSpacing } from '../../src/engine/corpus/writers/raw-text.ts';
import { WRITERS } from '../../src/engine/corpus/writers/writers.ts';
import { readSentences } from '../../src/engine/input/read.ts';
import { ProblemLog } from '../../src/engine/problems/problem-log.ts';
import { read } from '../support/read.ts';

const tabs = (text: string): string => text.replaceAll(' ', '\t');
const save = (as: keyof typeof WRITERS, file: string): string =>
  [...WRITERS[as].write(read(file).sentences)].join('');

/** A sentence of forms, where a final `+` means no space after. */
function sentence(forms: string, comment = ''): string {
  const rows = forms
    .split(' ')
    .map(
      (form, i) =>
        `${i + 1} ${form.replace('+', '')} _ _ _ _ _ _ _ ${form.endsWith('+') ? 'SpaceAfter=No' : '_'}\n`,
    );
  return `${comment}${tabs(rows.join(''))}\n`;
}

const RICH = `# sent_id = a\n# note \n${tabs(`0.1 it _ _ _ _ _ _ 2:nsubj _
1-2 Dunno _ _ _ Typo=Yes _ _ _ SpaceAfter=No
1 Du do AUX _ _ 2 aux 2:aux Gloss=do
2 nno know VERB _ _ 0 root 0:root _
2.1 so _ _ _ _ _ _ 2:obj _
3 . . PUNCT _ _ 2 punct 2:punct _

`)}`;

test('CoNLL-U keeps every byte of a clean file', () => expect(save('conllu', RICH)).toBe(RICH));

test('CoNLL-X keeps only the words', () => {
  expect(save('conllx', RICH)).toBe(
    tabs('1 Du do AUX _ _ 2 aux _ _\n2 nno know VERB _ _ 0 root _ _\n3 . . PUNCT _ _ 2 punct _ _\n\n'),
  );
});

test.each([
  ['surface tokens', RICH, 'Dunno.\n'],
  ['no paragraph marks', sentence('Go+ .') + sentence('Now+ .+') + sentence('Yes'), 'Go. Now.Yes\n'],
  [
    'paragraphs',
    sentence('A', '# newdoc\n') + sentence('B+', '# newpar\n') + sentence('C', '# newdoc\n'),
    'A\n\nB\n\nC\n',
  ],
  ['Chinese', sentence('猫+ 睡+ 。') + sentence('狗+ 跑+ 。'), '猫睡。狗跑。\n'],
])('raw text with %s', (_, file, text) => expect(save('text', file)).toBe(text));

test('only a file with SpaceAfter=No records spacing', () => {
  expect([RICH, 'Go on .\n'].map((file) => recordsSpacing(read(file).sentences))).toEqual([true, false]);
});

test.each([
  ['Owls/NNS hoot/VBP', '1 Owls _ _ NNS'],
  ['Owls/NOUN hoot/VERB', '1 Owls _ NOUN _'],
])('a lone tag column is saved in the layer that its tags belong to: %s', (file, row) => {
  const sentences = readSentences({ name: '', bytes: Buffer.from(file) }, new ProblemLog('gold'));
  expect([...WRITERS.conllu.write(sentences)].join('')).toContain(tabs(row));
});
