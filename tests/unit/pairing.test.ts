import fc from 'fast-check';
import { gzipSync } from 'fflate';
import { createTar } from 'nanotar';
import { expect, test } from 'vitest';
import { compare } from '../../src/engine/index.ts';
import { listed, scoring, toy } from '../support/experiments.ts';
import { zipped } from '../support/samples.ts';

const GOLD = { 'gold/en_ewt.conllu': toy('english'), 'gold/pl_sz.conllu': toy('polska') };
const en = (right: number) => scoring('english', right);
const pl = (right: number) => scoring('polska', right);

/** Each system as its name, then its scores by data set and run. */
function tableOf(systems, gold: Record<string, string> = GOLD, options = {}) {
  return compare(listed(gold), listed(systems), { metrics: ['UPOS'], ...options }).systems.map(
    ({ name, datasets }) =>
      [
        name,
        ...datasets.map(
          ({ scores }) => scores.UPOS?.runs.map((score) => Math.round(100 * score)).join('/') ?? '-',
        ),
      ].join(' '),
  );
}

test.each([
  ['{s}/{d}.conllu'],
  ['out/{d}/{s}.conllu'],
  ['results/{s}_{d}.conllu'],
  ['{d}-{s}.conllu'],
  ['exp/{s}/{d}/predictions/test.conllu'],
])('%s names the system', (pattern) => {
  const path = (s: string, d: string) => pattern.replace('{s}', s).replace('{d}', d);
  expect(
    tableOf({
      [path('bert', 'en_ewt')]: en(90),
      [path('bert', 'pl_sz')]: pl(80),
      [path('lstm', 'en_ewt')]: en(70),
      [path('lstm', 'pl_sz')]: pl(60),
    }),
  ).toEqual(['bert 90 80', 'lstm 70 60']);
});

test('a run that is added in a folder of the system’s name joins it, unless it clashes', () => {
  const first = { 'all/new/seed1/a.conllu': en(90), 'all/old/seed1/a.conllu': en(70) };
  const gold = { 'en_ewt.conllu': toy('english') };
  expect(tableOf({ ...first, 'new/seed2/a.conllu': en(80) }, gold)).toEqual(['new 90/80', 'old 70']);
  expect(tableOf({ ...first, 'new/seed1/a.conllu': en(80) }, gold)).toHaveLength(3);
});

test('a student’s zip inside the class’s zip is opened', () => {
  const all = zipped({ 'ann/hw.conllu': en(90), 'bob/hw.zip': zipped({ 'hw.conllu': en(80) }) });
  expect(tableOf({ 'class.zip': all }, { 'en_ewt.conllu': toy('english') })).toEqual(['ann 90', 'bob 80']);
});

test('a pattern that puts two outputs in one cell is refused', () => {
  const systems = { 'new/1/en_ewt.conllu': en(90), 'new/2/en_ewt.conllu': en(80) };
  expect(() => tableOf(systems, GOLD, { pattern: '{system}/*/{dataset}.conllu' })).toThrow(
    'Put {run} where they differ',
  );
});

test('the text decides the data set, whatever the name says', () => {
  expect(tableOf({ 'a/en_ewt.conllu': pl(80), 'a/pl_sz.conllu': en(90) })).toEqual(['a 90 80']);
});

test.each([['{s}/seed{r}/out.conllu'], ['{s}_run-{r}.conllu'], ['fold_{r}/{s}.conllu']])(
  '%s names the run',
  (pattern) => {
    const path = (s: string, r: string) => pattern.replace('{s}', s).replace('{r}', r);
    const outputs = {
      [path('a', '2')]: en(90),
      [path('a', '10')]: en(80),
      [path('b', '2')]: en(70),
      [path('b', '10')]: en(60),
    };
    expect(tableOf(outputs, { 'gold.conllu': en(100) })).toEqual(['a 90/80', 'b 70/60']);
  },
);

test('a system given beside a folder of systems leaves their names as they are', () => {
  const outputs = { 'class/ana.conllu': en(90), 'class/bo.conllu': en(80), 'late.conllu': en(70) };
  expect(tableOf(outputs, { 'gold.conllu': en(100) })).toEqual(['ana 90', 'bo 80', 'late 70']);
});

test('a pattern overrules what the paths seem to say', () => {
  const outputs = { 'x/a/en.conllu': en(90), 'y/a/en.conllu': en(80), 'x/b/en.conllu': en(70) };
  expect(tableOf(outputs, { 'en.conllu': en(100) }, { pattern: '{run}/{system}/{dataset}.conllu' })).toEqual([
    'a 90/80',
    'b 70',
  ]);
});

test('a missing output costs the rank, unless it is counted as 0', () => {
  const outputs = listed({ 'a/en_ewt.conllu': en(90), 'b/en_ewt.conllu': en(50), 'b/pl_sz.conllu': pl(30) });
  expect(compare(listed(GOLD), outputs).systems).toMatchObject([
    { name: 'b', rank: 1 },
    { name: 'a', rank: null, macro: null },
  ]);
  expect(compare(listed(GOLD), outputs, { missing: 'zero' }).systems[0]).toMatchObject({
    name: 'a',
    macro: { UPOS: { mean: 0.45, marks: ['zero'] } },
  });
});

test('of two gold files with one text, the name chooses, or else nothing is scored', () => {
  const gold = { 'v1.conllu': en(100), 'v2.conllu': en(95) };
  expect(tableOf({ 'a/v2.conllu': en(90) }, gold)).toEqual(['a - 95']);
  expect(() => tableOf({ 'a/out.conllu': en(90) }, gold)).toThrow('has the text of several gold files');
});

test.each([
  [(name: string) => `class/${name}.conllu`],
  [(name: string, i: number) => `class/${name}/homework ${i % 7}.conllu`],
])('thirty students are thirty rows, and copies are pointed out', (pathOf) => {
  const students = Array.from({ length: 30 }, (_, i) => [pathOf(`s${100 + i}`, i), en(99 - Math.min(i, 28))]);
  const { systems, notices } = compare(
    listed({ 'gold.conllu': en(100) }),
    listed({ 'class.zip': zipped(Object.fromEntries(students)) }),
  );
  expect(systems.map(({ name }) => name)).toEqual(students.map((_, i) => `s${100 + i}`));
  expect(notices.filter(({ code }) => code === 'identical')).toMatchObject([
    { path: expect.stringContaining('s128'), message: expect.stringContaining('s129') },
  ]);
});

const rawText = (conllu: string) => [...conllu.matchAll(/^\d+\t(\S+)/gm)].map(([, form]) => form).join(' ');
const OUTPUTS = {
  'task/big/seed1/en_ewt.conllu': en(90),
  'task/big/seed1/pl_sz.conllu': pl(80),
  'task/big/seed2/en_ewt.conllu': en(88),
  'task/big/seed2/pl_sz.conllu': pl(84),
  'task/small/en_ewt.conllu': en(70),
  'task/small/pl_sz.conllu': pl(60),
  'task/late/en_ewt.conllu': en(75),
};
const OTHERS = {
  'task/00-gold-standard/en_ewt.conllu': en(100),
  'task/00-gold-standard/pl_sz.conllu': pl(100),
  'task/raw-input/en_ewt.txt': rawText(en(100)),
  'task/small/train.log': 'epoch 1 loss 0.52\nepoch 2 loss 0.31\n',
  'task/small/config.json': '{"layers": 2}',
};

test('gold, inputs, logs and settings among the systems are left out, and listed', () => {
  expect(tableOf({ ...OUTPUTS, ...OTHERS })).toEqual(['big 90/88 80/84', 'small 70 60', 'late 75 -']);
  const { notices } = compare(listed(GOLD), listed({ ...OUTPUTS, ...OTHERS }));
  const leftOut = notices.filter(({ code }) => code === 'left-out').map(({ path }) => path);
  expect(leftOut).toEqual(
    expect.arrayContaining(Object.keys(OTHERS).filter((path) => !path.includes('small'))),
  );
});

test('order and packaging never change a result', () => {
  const bytes = (text: string) => new TextEncoder().encode(text);
  // This writer may leave out the empty blocks that end a tar.
  const tar = (files) =>
    Buffer.concat([
      createTar(files.map(([name, text]) => ({ name, data: bytes(text) }))),
      new Uint8Array(1024),
    ]);
  const packers = [
    (files) => files,
    (files) => files.map(([path, text]) => [`${path}.gz`, gzipSync(bytes(text))]),
    (files) => [['task.zip', zipped(Object.fromEntries(files))]],
    (files) => [['task.tar', tar(files)]],
    (files) => [['task.tgz', gzipSync(tar(files))]],
  ];
  const resultOf = (gold, systems) => {
    const [a, b] = [gold, systems].map((files) => files.map(([path, content]) => ({ path, content })));
    return { ...compare(a, b, { baseline: 'small' }), notices: null };
  };
  const shuffled = (files) =>
    fc.shuffledSubarray(Object.entries(files), { minLength: Object.keys(files).length });
  const packer = fc.constantFrom(...packers);
  const expected = resultOf(Object.entries(GOLD), Object.entries(OUTPUTS));
  fc.assert(
    fc.property(
      shuffled(GOLD),
      shuffled({ ...OUTPUTS, ...OTHERS }),
      packer,
      packer,
      packer,
      fc.nat(12),
      (gold, all, pack, first, second, cut) => {
        const parts = [
          [first, all.slice(0, cut)],
          [second, all.slice(cut)],
        ] as const;
        expect(
          resultOf(
            pack(gold),
            parts.flatMap(([packed, files]) => (files.length > 0 ? packed(files) : [])),
          ),
        ).toEqual(expected);
      },
    ),
    { seed: 1, numRuns: 30 },
  );
});
