import { describe, expect, test } from 'vitest';
import { sampleSentences } from '../../src/engine/corpus/sample.ts';
import { compare, evaluate } from '../../src/engine/index.ts';
import { readCorpus } from '../../src/engine/input/read.ts';
import { scoreAnswers } from '../../src/engine/prompts/answers.ts';
import { promptFor, type PromptTaskId, tasksFor } from '../../src/engine/prompts/prompts.ts';
import { goldlens } from '../support/command.ts';
import { samplePath, sampleText } from '../support/samples.ts';

const blocksOf = (text: string) => text.trim().split('\n\n');
const fileOf = (blocks: string[]) => blocks.map((block) => `${block}\n\n`).join('');
const rowsOf = (block: string) =>
  block
    .split('\n')
    .filter((line) => /^\d+\t/.test(line))
    .map((line) => line.split('\t'));

const GOLD = sampleText('english-gold');
const BLOCKS = blocksOf(GOLD);
const pick = (...places: number[]) => fileOf(places.map((i) => BLOCKS[i]));
const COVERED = { coveredOnly: true };

const SPANISH = `# sent_id = a
# text = Voy al mar.
1	Voy	ir	VERB	_	_	0	root	_	Gloss=go
2-3	al	_	_	_	_	_	_	_	_
2	a	a	ADP	_	_	4	case	_	_
3	el	el	DET	_	_	4	det	_	_
4	mar	mar	NOUN	_	_	1	obl	_	SpaceAfter=No
5	.	.	PUNCT	_	_	1	punct	_	_

1	Sí	sí	INTJ	_	_	0	root	_	_

`;

describe('the input for a tool', () => {
  const row = (id: string, form: string, misc = '_') => `${id}\t${form}${'\t_'.repeat(7)}\t${misc}\n`;
  test.each([
    ['text', 'Voy al mar. Sí\n'],
    ['sentences', 'Voy al mar.\nSí\n'],
    ['tokens', '{"id":"a","tokens":["Voy","a","el","mar","."]}\n{"id":"2","tokens":["Sí"]}\n'],
    [
      'blank',
      `# sent_id = a\n${row('1', 'Voy')}${row('2-3', 'al')}${row('2', 'a')}${row('3', 'el')}${row('4', 'mar', 'SpaceAfter=No')}${row('5', '.')}\n${row('1', 'Sí')}\n`,
    ],
  ])('%s', (kind, stdout) => {
    expect(goldlens(['convert', '-', '--to', kind], { input: SPANISH })).toEqual({
      status: 0,
      stdout,
      stderr: '',
    });
  });
});

describe('a sample', () => {
  test('has gold’s own lines, in their order', () => {
    const { stdout } = goldlens(['sample', samplePath('english-gold'), '--sentences', '7', '--seed', '3']);
    const drawn = blocksOf(stdout);
    expect(drawn).toHaveLength(7);
    expect(stdout).toBe(fileOf(BLOCKS.filter((block) => drawn.includes(block))));
  });

  test('gives each sentence the same chance', () => {
    const all = [...'abcde'].map((id) => ({ id, tokens: [{ form: id, words: [] }] }));
    const drawn = Array.from({ length: 2000 }, (_, seed) => sampleSentences(() => all, 2, seed)).flat();
    // 800 are expected, with a standard deviation of 22.
    for (const each of all)
      expect(Math.abs(drawn.filter((one) => one === each).length - 800)).toBeLessThan(80);
  });

  test.each([
    [['--sentences', '3'], 1, 'has 2 sentences'],
    [['--sentences', '0'], 2, 'whole number'],
  ])('is refused for %j', (flags, status, message) => {
    expect(goldlens(['sample', '-', ...flags], { input: SPANISH })).toMatchObject({
      status,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });
});

describe('an output for part of gold', () => {
  const wrong = (text: string) => text.replaceAll('\tNOUN\t', '\tVERB\t');

  test('scores as against those sentences alone, in any order', () => {
    const report = evaluate(GOLD, wrong(pick(9, 2, 14)), COVERED);
    expect(report).toMatchObject({ comparable: true, coverage: { sentences: 3, of: BLOCKS.length } });
    expect(report.metrics).toEqual(evaluate(pick(2, 9, 14), wrong(pick(2, 9, 14))).metrics);
  });

  test.each(['english-hasty', 'chinese-system', 'polish-system'])(
    '%s, which is complete, keeps its scores',
    (name) => {
      const pair = [sampleText(name.replace(/-.*/, '-gold')), sampleText(name)] as const;
      expect(evaluate(...pair, COVERED).metrics).toEqual(evaluate(...pair).metrics);
    },
  );

  test('leaves out a sentence that is cut short, also where the output has no sentence ends', () => {
    const forms = [3, 8, 9].flatMap((i) => rowsOf(BLOCKS[i]).map(([, form]) => form));
    const { coverage, metrics } = evaluate(GOLD, forms.slice(0, -2).join(' '), COVERED);
    expect(coverage?.sentences).toBe(2);
    expect(metrics.Words).toMatchObject({ f1: 1, gold: rowsOf(pick(3, 8)).length });
  });

  test('counts a rewritten word as wrong', () => {
    const { coverage, metrics, comparable } = evaluate(
      GOLD,
      pick(4, 6).replace('\tmayor\t', '\tzzz\t'),
      COVERED,
    );
    expect([coverage?.sentences, metrics.Words.gold - metrics.Words.correct, comparable]).toEqual([
      2,
      1,
      false,
    ]);
  });

  test('stays official where a token reaches into a sentence that is not covered', () => {
    const sentence = (text: string) =>
      text
        .split(' ')
        .map((form, i) => `${i + 1}\t${form}\t_\tX${'\t_'.repeat(6)}`)
        .join('\n');
    const gold = fileOf(['Otters juggle pebbles daily .', 'Herons merely watch them .'].map(sentence));
    const output = fileOf([sentence('Otters juggle pebbles daily.Herons merely')]);
    const { coverage, comparable, metrics } = evaluate(gold, output, COVERED);
    expect([coverage?.sentences, comparable]).toEqual([1, true]);
    // "daily." is neither of gold's last two tokens.
    expect(metrics.Tokens).toMatchObject({ correct: 3, gold: 5, system: 4 });
  });

  test('is refused if it has no sentence', () => {
    expect(() => evaluate(GOLD, SPANISH, COVERED)).toThrow(/no sentence of gold/);
  });

  test('is compared on the sentences that all systems have', () => {
    const { systems } = compare(
      [{ path: 'gold.conllu', content: GOLD }],
      [
        { path: 'out/a.conllu', content: wrong(pick(0, 1, 12, 13)) },
        { path: 'out/b.conllu', content: pick(12, 13, 15) },
        { path: 'out/c.conllu', content: sampleText('english-hasty') },
      ],
      { ...COVERED, metrics: ['UPOS'] },
    );
    const rows = rowsOf(pick(12, 13));
    expect(systems.map(({ datasets }) => datasets[0].coverage?.sentences)).toEqual([2, 2, 2]);
    expect(systems.find(({ name }) => name === 'a')?.macro?.UPOS?.mean).toBeCloseTo(
      rows.filter((row) => row[3] !== 'NOUN').length / rows.length,
    );
  });
});

describe('a chat model', () => {
  const read = (text: string) => readCorpus({ name: '', bytes: new TextEncoder().encode(text) }, 'gold');
  const gold = read(GOLD);
  const columns = (column: number) => (block: string) =>
    `${rowsOf(block)
      .map((row) => `${row[1]}\t${row[column]}\n`)
      .join('')}\n`;
  const ANSWERS: Record<PromptTaskId, (block: string) => string> = {
    upos: columns(3),
    xpos: columns(4),
    lemmas: columns(2),
    tree: (block) =>
      `${rowsOf(block)
        .map((row) => `${row[0]}\t${row[1]}\t_\t_\t_\t_\t${row[6]}\t${row[7]}\t_\t_\n`)
        .join('')}\n`,
    tokens: (block) => `${/^# text = (.*)/m.exec(block)![1].replace(/(?<=\S)([.,?!])(?= |$)/g, ' $1')}\n`,
  };
  const answer = (task: PromptTaskId, blocks: string[]) =>
    `\`\`\`\n${blocks.map(ANSWERS[task]).join('')}\`\`\``;
  const scored = (task: PromptTaskId, answers: Record<string, string>, on = gold) =>
    scoreAnswers(on, '0'.repeat(64), { task, size: 5 }, answers);

  test.each(tasksFor(gold.corpus))('answers for %s are scored on the prompts that have one', (task) => {
    const { problems, score } = scored(task, { 2: answer(task, BLOCKS.slice(10, 15)) });
    expect(problems).toEqual({});
    expect(score?.coverage).toEqual({ sentences: 5, of: BLOCKS.length });
    expect(score?.value).toBeGreaterThan(task === 'tokens' ? 0.8 : 0.9999);
  });

  test('a prompt does not change with the annotation of its sentences', () => {
    const swapped = read(
      GOLD.replace(/\t(NOUN|VERB)\t/g, (_, tag) => (tag === 'NOUN' ? '\tVERB\t' : '\tNOUN\t')),
    );
    const [first, second] = [gold, swapped].map(({ corpus }) =>
      promptFor(corpus, { task: 'upos', size: 5 }, 0),
    );
    expect(first).toBe(second);
    expect(first).toContain(
      rowsOf(BLOCKS[4])
        .map(([, form]) => form)
        .join('\n'),
    );
  });

  test('an answer may come as a Markdown table', () => {
    const rows = rowsOf(pick(0, 1, 2, 3, 4)).map((row) => `| **${row[1]}** | ${row[3]} |\n`);
    const { problems, score } = scored('upos', { 0: `Sure!\n\n| Word | Tag |\n|---|---|\n${rows.join('')}` });
    expect([problems, score?.value, score?.coverage?.sentences]).toEqual([{}, 1, 5]);
  });

  test('a faulty answer is named, and the others count', () => {
    const { problems, score } = scored('upos', {
      0: answer('upos', BLOCKS.slice(0, 5)).slice(0, -30),
      1: answer('upos', BLOCKS.slice(10, 15)),
      2: 'I cannot help with that.',
      3: answer('upos', BLOCKS.slice(15, 20)),
    });
    expect(Object.keys(problems)).toEqual(['0', '1', '2']);
    expect(problems[0]).toContain('4 of 5 sentences');
    expect(score?.coverage?.sentences).toBe(9);
  });

  test('gold’s multi-word tokens are put back, so that the result is official', () => {
    const { score } = scored(
      'upos',
      { 0: answer('upos', blocksOf(SPANISH)).replace('DET', 'PRON') },
      read(SPANISH),
    );
    expect(score?.unofficial).toBeUndefined();
    expect(score?.value).toBeCloseTo(5 / 6);
  });
});

test.each([
  ['upos', 'not-predicted', (rows: string[][]) => rows.map((row) => `${row[1]}\t${row[3]}\n`).join('')],
  ['tokens', 'scored', (rows: string[][]) => rows.map((row) => row[1]).join(' ')],
] as const)('a chat model gets no score for what the %s prompt gave it', (task, tokens, write) => {
  const gold = readCorpus({ name: '', bytes: new TextEncoder().encode(GOLD) }, 'gold');
  const answer = BLOCKS.slice(0, 5).map(rowsOf).map(write).join('\n');
  const { score } = scoreAnswers(gold, 'ab'.repeat(32), { task, size: 5 }, { 0: answer });
  for (const { metrics } of [
    evaluate(GOLD, score!.output, COVERED),
    evaluate(pick(0, 1, 2, 3, 4), score!.output),
  ])
    expect([metrics.Tokens.status, metrics.Sentences.status]).toEqual([tokens, 'not-predicted']);
});
