import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readAnswerFile, writeAnswerFile } from '../../src/engine/lab/answer-file.ts';
import { outcomeOf } from '../../src/engine/lab/questions.ts';
import { prepareLab } from '../../src/services/scoring/lab.ts';
import { GOLD as WE_CANT_GO } from '../support/baseline-toys.ts';
import { sentence, tagged } from '../support/conllu.ts';
import { sampleText } from '../support/samples.ts';
import { context, imported, withBlob } from '../support/services.ts';

async function labOn(gold: string, training?: string) {
  const files = {
    gold: (await imported('dev.conllu', gold)).ref,
    training: training ? (await imported('train.conllu', training)).ref : null,
  };
  return prepareLab(files, (file) => withBlob(file).ref, context);
}

const wrongIn = (lab, answers) =>
  lab.steps.flatMap(({ questions }) =>
    questions.flatMap((each) => (outcomeOf(each, answers) === 'wrong' ? each.id : [])),
  );

/**
 * Small learns the first sentence and calls any other word DET: 3 of 6. Large swaps "run" and "walk": 4 of 6,
 * with F1 of 1, 1, 0.5 and 0 for DET, PRON, NOUN and VERB. They differ in one sentence, so p is 1.
 */
const GOLD = tagged('the/DET run/NOUN', 'they/PRON walk/VERB', 'a/DET dog/NOUN');
const TRAINING = tagged('the/DET dog/NOUN', 'they/PRON run/VERB', 'a/DET walk/NOUN');
const FILE = readFileSync('tests/fixtures/lab-answers-v1.json', 'utf8');
const { answers: RIGHT } = JSON.parse(FILE);

const untagged = (text: string) => text.replace(/^(\d+\t[^\t]*\t[^\t]*)\t[^\t]*\t[^\t]*/gm, '$1\t_\t_');
const asXpos = (text: string) => text.replace(/\t([A-Z]+)\t_/g, '\t_\t$1');

test('a version 1 file opens, and its answers are right', async () => {
  const lab = await labOn(GOLD, TRAINING);
  expect(readAnswerFile(FILE, lab)).toEqual({ name: 'Student 1', answers: RIGHT });
  const outcomes = lab.steps.flatMap(({ questions }) => questions.map((each) => outcomeOf(each, RIGHT)));
  expect(outcomes.join(' ')).toBe(`${'right '.repeat(7)}free ${'right '.repeat(3)}blank`);
});

test('each wrong answer is found', async () => {
  const lab = await labOn(GOLD, TRAINING);
  const wrong = {
    ...{ first: '0.5', second: '66.7', goldTag: 'DET', systemTag: 'DET', count: '2', recall: 'half' },
    ...{ macro: '66.67', lead: '−16.67', p: '<0.001', significant: 'yes' },
  };
  for (const [id, answer] of Object.entries(wrong))
    expect(wrongIn(lab, { ...RIGHT, [id]: answer })).toEqual([id]);
});

test('either of two tied confusions is right, but not a mix of them', async () => {
  const lab = await labOn(GOLD, TRAINING);
  expect(wrongIn(lab, { goldTag: 'VERB', systemTag: 'NOUN', recall: '0' })).toEqual([]);
  expect(wrongIn(lab, { goldTag: 'VERB', systemTag: 'VERB', recall: '50' })).toEqual(['systemTag', 'recall']);
});

test('gold with XPOS alone is asked about XPOS', async () => {
  const lab = await labOn(asXpos(GOLD), asXpos(TRAINING));
  expect([lab.metric, wrongIn(lab, RIGHT)]).toEqual(['XPOS', []]);
});

test('without a training file, each half learns only from the other', async () => {
  // Each half has "run" and "walk" the other way round: 8 of 12 words are right.
  expect(wrongIn(await labOn(GOLD + TRAINING), { second: '66.67', count: '2' })).toEqual([]);
});

test('gold without tags gets two tokenizers', async () => {
  // Of 5 gold tokens, "We can't go." has 1 right of 3, and "We can ' t go ." 3 of 6.
  const lab = await labOn(untagged(WE_CANT_GO));
  const answers = {
    first: '25',
    second: '54.55',
    mistake: 'crossing',
    count: '1',
    precision: '50',
    recall: '60',
  };
  expect([lab.metric, wrongIn(lab, answers)]).toEqual(['Tokens', []]);
  expect(wrongIn(lab, { mistake: 'split' })).toEqual(['mistake']);
  const chinese = await labOn(untagged(sampleText('chinese-gold')));
  expect(chinese.baselines.map(({ name }) => name)).toEqual(['Punctuation', 'Characters']);
});

test.each([
  ['no tags for a tagger, and records no spacing', sentence([{ form: 'a' }, { form: 'b' }]), undefined],
  ['too few tagged sentences', tagged('a/DET dog/NOUN'), undefined],
  ['no tagged sentence but the gold’s own', GOLD, GOLD],
  ['lacks the gold’s layer', GOLD, asXpos(TRAINING)],
  ['confuses nothing', tagged('a/DET dog/NOUN'), TRAINING],
])('files that allow no lab are refused: %s', (message, gold, training) =>
  expect(labOn(gold, training)).rejects.toThrow(message),
);

test('a file that does not belong to the lab says why', async () => {
  const lab = await labOn(GOLD, TRAINING);
  const sheet = { name: 'Student 2', answers: RIGHT };
  const problemOf = (content: string) => readAnswerFile(content, lab).problem;
  expect(readAnswerFile(writeAnswerFile(sheet, lab), lab)).toEqual(sheet);
  expect(problemOf(writeAnswerFile(sheet, { ...lab, gold: lab.training }))).toContain('another gold: train');
  expect(problemOf(writeAnswerFile(sheet, { ...lab, training: null }))).toContain('no training file');
  expect(problemOf(FILE.slice(0, -20))).toContain('damaged');
  expect(problemOf(FILE.replace('"50"', '{ "right": true }'))).toContain('damaged');
  expect(problemOf(FILE.replace('"version": 1', '"version": 2'))).toContain('newer');
  expect(problemOf(GOLD)).toContain('not a file of lab answers');
});
