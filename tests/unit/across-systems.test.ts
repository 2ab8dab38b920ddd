import { describe, expect, test } from 'vitest';
import { sharedOutcomes, together } from '../../src/engine/analysis/across-systems.ts';
import { auditGold } from '../../src/engine/analysis/annotation/suspects.ts';
import { compareGroups } from '../../src/engine/analysis/breakdowns/word-groups.ts';
import { examplePage } from '../../src/engine/analysis/examples.ts';
import { examplesConllu, examplesCsv } from '../../src/engine/export/example-lists.ts';
import { toSvg } from '../../src/engine/export/picture-formats.ts';
import { textWidth, wrapText } from '../../src/engine/export/picture.ts';
import { toTikzDependency, treeOf, treePicture } from '../../src/engine/export/tree-formats.ts';
import { evaluate } from '../../src/engine/index.ts';
import { sum } from '../../src/engine/scoring/metrics/scores.ts';
import { totalOf } from '../../src/engine/scoring/metrics/sentence-counts.ts';
import { foldWords } from '../../src/ui/views/sentences/drawings.ts';
import { goldlens, inFolder } from '../support/command.ts';
import { sentence, tagged } from '../support/conllu.ts';
import { generatePair } from '../support/generate-pair.js';
import { inProcess } from '../support/in-process.ts';
import { scoredPair } from '../support/scored-pair.ts';

const across = (gold: string, ...systems: string[]) =>
  together(
    systems.map((system) => scoredPair(gold, system)),
    [],
  );
const hitsOf = (evaluation, selection) => examplePage(evaluation, { selection, page: 0 }).hits;

describe('every figure opens as many examples as it counts', () => {
  const { gold, system } = generatePair(3, 600);
  const both = across(gold, system, gold);

  test.each([
    'sentence length',
    'arc length',
    'arc direction',
    'depth',
    'relation',
    'UPOS',
    'XPOS',
    'id prefix',
    'document',
    'file',
  ] as const)('by %s', (by) => {
    const groups = compareGroups(both, by, 'LAS');
    const { correct, gold: words } = totalOf(both.counts.LAS);
    expect(sum(groups.map((group) => group.gold))).toBe(words);
    expect(sum(groups.map(({ systems }) => systems[0].missed))).toBe(words - correct);
    for (const {
      name,
      systems: [own, perfect],
    } of groups) {
      for (const items of ['missed', 'spurious'])
        expect(hitsOf(both, { kind: 'group', by, group: name, metric: 'LAS', items })).toBe(own[items]);
      expect(perfect).toMatchObject({ recall: 1, precision: 1, f1: 1 });
    }
  });
});

test('depth counts steps to the root, and the direction says where the head lies', () => {
  const chain = sentence(
    ['a', 'b', 'c'].map((form, head) => ({ form, head, deprel: head ? 'dep' : 'root' })),
  );
  const sizes = (by) =>
    compareGroups(across(chain, chain), by, 'UAS').map(({ name, gold }) => `${name}:${gold}`);
  expect([sizes('depth'), sizes('arc direction')]).toEqual([
    ['root:1', '1:1', '2:1'],
    ['head before:2', 'root:1'],
  ]);
});

test('genres are read from the start of the ids', () => {
  const gold = ['weblog-a_1', 'email-b_1', 'weblog-c_2']
    .map((id) => `# sent_id = ${id}\n${tagged('x/X')}`)
    .join('');
  expect(compareGroups(across(gold, gold), 'id prefix', 'UPOS')).toMatchObject([
    { name: 'weblog', gold: 2 },
    { name: 'email', gold: 1 },
  ]);
});

describe('three taggers', () => {
  const gold = tagged('a/DET b/NOUN c/VERB d/ADV');
  const systems = [
    tagged('a/DET b/ADJ c/NOUN d/ADV'),
    tagged('a/DET b/ADJ c/NOUN d/ADV'),
    tagged('a/DET b/ADJ c/VERB d/X'),
  ];
  const all = across(gold, ...systems);

  test('share some errors', () => {
    expect(sharedOutcomes(all, 'UPOS')).toMatchObject({
      all: 1,
      none: 1,
      alone: [{ first: 0 }, { first: 0 }, { first: 1, others: 1 }],
    });
    expect(hitsOf(all, { kind: 'shared', metric: 'UPOS', right: 'none' })).toBe(1);
  });

  test('outvote gold as often as the number of votes allows', () => {
    expect(auditGold(all).suspects).toEqual([
      { layer: 'UPOS', sentence: '1', line: 2, form: 'b', gold: 'NOUN', systems: 'ADJ', votes: 3 },
    ]);
    expect(auditGold(all, 2).counts).toEqual({ UPOS: 2 });
  });

  test('give both answers of a tie in any order, and check no layer with too few voters', () => {
    const [adjective, verb] = [tagged('b/ADJ'), tagged('b/VERB')];
    const answers = (...outputs) =>
      auditGold(across(tagged('b/NOUN'), ...outputs), 2).suspects.map(({ systems }) => systems);
    expect([answers(verb, verb, adjective, adjective), answers(adjective, verb, adjective, verb)]).toEqual([
      ['ADJ or VERB'],
      ['ADJ or VERB'],
    ]);
    const { counts, voters } = auditGold(across(tagged('b/NOUN'), verb, verb, tagged('b/_')), 3);
    expect([counts, voters]).toEqual([{}, { UPOS: 2 }]);
  });

  test('are folded where they answer alike', () => {
    const [shown] = examplePage(across(gold, ...systems, gold), {
      selection: { kind: 'all' },
      page: 0,
    }).examples;
    expect(foldWords(shown, ['upos'])).toMatchObject({
      asGold: [3],
      others: [{ systems: [0, 1] }, { systems: [2] }],
    });
  });

  test('are saved as rows, and as CoNLL-U that reads back', () => {
    const request = { selection: { kind: 'shared', metric: 'UPOS', right: 'none' } } as const;
    expect(examplesCsv(all, request, ['gold', 'x', 'y', 'z']).split('\r\n')[1]).toBe(
      '1,2,b,NOUN,b,ADJ,b,ADJ,b,ADJ,a b c d',
    );
    const saved = examplesConllu(all, request, 'system');
    expect([evaluate(systems[0], saved).metrics.UPOS.f1, saved.match(/^.*Mark=1/gm)]).toEqual([
      1,
      [expect.stringMatching(/^2\tb/)],
    ]);
  });
});

describe('agreement', () => {
  const agree = (...texts: string[]) =>
    inFolder(Object.fromEntries(texts.map((text, i) => [`${i}.conllu`, text])), (cwd) =>
      inProcess(['agree', ...texts.map((_, i) => `${i}.conllu`), '--json'], { cwd }),
    );

  test('is over the shared sentences, in any order', async () => {
    const { stdout } = await agree(
      tagged('a/X b/X', 'c/Y d/Y', 'only/X'),
      tagged('c/Y d/Y', 'else/X', 'more/X', 'a/X b/Y'),
    );
    const { sentences, files, layers } = JSON.parse(stdout);
    expect([sentences, files.map(({ otherSentences }) => otherSentences)]).toEqual([2, [1, 2]]);
    // By chance, κ has (2·1 + 2·3) / 16 = 1/2, and α has (3·2 + 5·4) / (8·7) = 13/28.
    expect(layers.upos).toMatchObject({
      observed: 0.75,
      kappa: 0.5,
      alpha: expect.closeTo((0.75 - 13 / 28) / (15 / 28), 12),
    });
  });

  test('leaves out sentences that are not annotated yet', async () => {
    const { stdout } = await agree(tagged('a/X b/X', 'c/_ d/_', 'e/X'), tagged('a/X b/Y', 'c/_ d/_', 'e/_'));
    expect(JSON.parse(stdout).layers.upos).toMatchObject({
      observed: 0.5,
      disagreements: 1,
      blankSentences: 2,
    });
  });

  test('on heads does not depend on the order of the files', async () => {
    // The last word hangs on the first in each file. Those are "a", "a" and "ab": one pair of three agrees.
    const [split, joined] = [
      ['a', 'b', 'c'],
      ['ab', 'c'],
    ].map((forms) =>
      sentence(forms.map((form, i) => ({ form, head: +(i > 0), deprel: i ? 'dep' : 'root' }))),
    );
    for (const files of [
      [split, split, joined],
      [joined, split, split],
    ])
      expect(JSON.parse((await agree(...files)).stdout).layers.head.observed).toBeCloseTo(1 / 3, 12);
  });

  test('gives the reason for a coefficient that is undefined', async () => {
    const { upos } = JSON.parse(
      (await agree(tagged('a/X b/X'), `# Again\n${tagged('a/X b/X')}`)).stdout,
    ).layers;
    expect(upos).toEqual({
      observed: 1,
      disagreements: 0,
      reason: expect.stringContaining('the same label'),
    });
  });

  test('of 100 files takes no memory for each pair', async () => {
    // One file differs in one head of each two: so 99 of the 4,950 pairs agree on half of the words.
    const text = (head: number) =>
      Array.from({ length: 1000 }, (_, i) =>
        sentence([
          { form: `w${i}`, head, deprel: 'dep' },
          { form: 'b', head: 0, deprel: 'root' },
        ]),
      ).join('');
    const files = Object.fromEntries(Array.from({ length: 100 }, (_, i) => [`${i}.conllu`, text(i ? 2 : 0)]));
    // A number for each pair and word would take 79 MB.
    const env = { ...process.env, NODE_OPTIONS: '--max-old-space-size=60' };
    const { stdout, stderr } = await inFolder(files, (cwd) =>
      goldlens(['agree', ...Object.keys(files), '--json'], { cwd, env }),
    );
    expect(stderr).not.toContain('out of memory');
    expect(JSON.parse(stdout).layers.head).toMatchObject({
      observed: expect.closeTo(0.99, 10),
      disagreements: 1000,
    });
  });

  test('refuses files with nothing in common', async () => {
    expect(await agree(tagged('a/X'), tagged('b/X'))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('No sentence is in all'),
    });
  });
});

test('a tree keeps its words as text, and has only the wrong arcs below', () => {
  const words = [
    { form: 'R&D', head: 2, deprel: 'nsubj' },
    { form: '<100%>', head: 0, deprel: 'root' },
  ];
  const pair = scoredPair(sentence(words), sentence([{ ...words[0], deprel: 'obj' }, words[1]]));
  const tree = treeOf(
    examplePage(pair, { selection: { kind: 'all' }, page: 0 }).examples[0].columns,
    'both',
    false,
  );
  const latex = toTikzDependency(tree);
  expect(latex).toContain(String.raw`{R\char38{}D} \& {\textless{}100\%\textgreater{}} \\`);
  expect(latex.match(/^.*edge below.*$/gm)).toEqual([expect.stringMatching(/\{2\}\{1\}\{obj\}$/)]);
  expect(toSvg(treePicture(tree), 'Tree')).toContain('>&#60;100%&#62;<');
});

test('a long label is wrapped, and loses no character', () => {
  const label =
    'experiments/xlm-roberta-large_lr0.00001/北京大学分词系统/averyveryverylongnamewithoutanybreak';
  const lines = wrapText(label, 120);
  expect([lines.join(''), lines.filter((line) => textWidth(line) > 120)]).toEqual([label, []]);
});
