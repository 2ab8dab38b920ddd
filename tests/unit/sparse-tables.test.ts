import { expect, test } from 'vitest';
import { wordsOf } from '../../src/engine/corpus/sentence.ts';
import { evaluate } from '../../src/engine/index.ts';
import { sentence } from '../support/conllu.ts';
import { plainSentences, read } from '../support/read.ts';

const all = plainSentences();
const gold = all
  .map((words) => sentence(words.map(({ form, lemma, upos, xpos }) => ({ form, lemma, upos, xpos }))))
  .join('');
const count = all.flat().length;
const table = (row) =>
  all.map((words) => words.map((word, i) => `${row(word, i === words.length - 2)}\n`).join('')).join('\n');

test.each([
  ['MISC', '\tSpaceAfter=No', '\t'],
  ['MISC without its tab', '\tSpaceAfter=No', ''],
  ['MISC with underscores', '\tSpaceAfter=No', '\t_'],
  ['remarks', '\tcheck?', '\t'],
  ['remarks in CSV', ',check?', ','],
])('a mostly empty last column loses no word and is no tag: %s', (_, filled, empty) => {
  const { metrics, comparable } = evaluate(
    gold,
    table(({ form }, isJoined) => form + (isJoined ? filled : empty)),
  );
  expect([metrics.Words.correct, metrics.Words.system, comparable]).toEqual([count, count, true]);
  expect([metrics.UPOS.status, metrics.XPOS.status]).toEqual(['not-predicted', 'not-predicted']);
});

test('a title and a code fence are no words, but a first word with a space is one', () => {
  const body = table(({ form }, isJoined) => `${form}\t${isJoined ? 'SpaceAfter=No' : ''}`);
  for (const text of [`Our results\t\n\t\n${body}`, `\`\`\`tsv\n${body}\`\`\`\n`])
    expect(read(text).sentences.flatMap(wordsOf)).toHaveLength(count);
  const [{ tokens }] = read('Thủ đô\t\nlà\t\nnơi\t\nđẹp\t\nViệt Nam\tB-LOC\nvà\t\nLào\tB-LOC\n').sentences;
  expect(tokens[0].form).toBe('Thủ đô');
});

test.each([
  ['form\tmisc', '\tSpaceAfter=No', '\t'],
  ['form\tmisc', '\tSpaceAfter=No', ''],
  ['token\tupos', '\tNOUN', '\t'],
  ['Tokens', '\tSpaceAfter=No', '\t'],
])('every word is read under %j, with %j or %j', (top, filled, empty) => {
  const { sentences } = read(`${top}\n${table(({ form }, isJoined) => form + (isJoined ? filled : empty))}`);
  const formsOf = (words) => words.map(({ form }) => form);
  expect(sentences.map(wordsOf).map(formsOf)).toEqual(all.map(formsOf));
});

test('one SpaceAfter among features leaves them features', () => {
  const rows = table(({ form, upos }) => `${form}\t${upos}\tNumber=Sing`).replace(
    'Sing',
    'Sing|SpaceAfter=No',
  );
  expect(wordsOf(read(rows).sentences[1])[0].feats).toBe('Number=Sing');
});

test('MISC after a tag is not read as features', () => {
  const { sentences } = read(
    table(({ form, upos }, isJoined) => `${form}\t${upos}\t${isJoined ? 'SpaceAfter=No' : '_'}`),
  );
  expect(sentences[0].tokens.at(-2)).toMatchObject({ noSpaceAfter: true, words: [{ feats: '_' }] });
});

test('a title over a table that lacks one tag is skipped', () => {
  const rows = table(({ form, upos }) => `${form}\t${upos}`).replace('\tNOUN', '\t');
  const { metrics } = evaluate(gold, `Results\t\n${rows}`);
  expect([metrics.UPOS.correct, metrics.Words.system]).toEqual([count - 1, count]);
});
