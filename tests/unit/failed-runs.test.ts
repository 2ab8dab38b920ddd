import fc from 'fast-check';
import { gzipSync } from 'fflate';
import { mkdirSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkedRequest, compareFiles } from '../../src/engine/experiment/compare-files.ts';
import { outputsOf } from '../../src/engine/experiment/experiment.ts';
import { FileTasks } from '../../src/engine/experiment/file-tasks.ts';
import { gateOf } from '../../src/engine/experiment/gate.ts';
import { compare } from '../../src/engine/index.ts';
import { checksumOf } from '../../src/engine/primitives/checksum.ts';
import { inFolder } from '../support/command.ts';
import { listed, scoring, toy } from '../support/experiments.ts';
import { inProcess } from '../support/in-process.ts';

const TEXTS = { en: 'english', pl: 'polska' };
/** Every word hangs on the first of its sentence. */
const withTrees = (conllu: string) =>
  conllu.replace(/^(\d+)((?:\t[^\t]*){5})\t[^\t]*\t[^\t]*/gm, (_, id, middle) =>
    id === '1' ? `${id}${middle}\t0\troot` : `${id}${middle}\t1\tdep`,
  );
const withoutTrees = (conllu: string) => conllu.replace(/\t(0\troot|1\tdep)/g, '\t_\t_');
const output = (dataset: string, seed: number) =>
  withTrees(toy(TEXTS[dataset], (word) => word % 97 < 9 + (seed % 2), 60));

const HEALTHY = Object.fromEntries(
  Object.keys(TEXTS).flatMap((dataset) => [
    [`gold/${dataset}.conllu`, withTrees(toy(TEXTS[dataset], undefined, 60))],
    ...['old', 'new'].flatMap((system) =>
      [1, 2, 3].map((seed) => [`${system}/seed${seed}/${dataset}.conllu`, output(dataset, seed)]),
    ),
  ]),
);

const SPOILED = {
  empty: (path: string) => ({ [path]: '' }),
  absent: () => ({}),
  'a cut-off gzip': (path: string, text: string) => ({
    [`${path}.gz`]: gzipSync(Buffer.from(text)).slice(0, 300),
  }),
  'cut short': (path: string, text: string) => ({ [path]: text.slice(0, text.lastIndexOf('\n\n1\t') + 2) }),
  'without trees': (path: string, text: string) => ({ [path]: withoutTrees(text) }),
  'a traceback': (path: string) => ({ [path]: 'Traceback (most recent call last):\nMemoryError\n' }),
  'of another text': (path: string) => ({ [path]: withTrees(toy('deutsch', undefined, 60)) }),
};

const sides = (files) => {
  const all = listed(files);
  return [true, false].map((isGold) => all.filter(({ path }) => path.startsWith('gold/') === isGold));
};

/** What `--fail-if-worse` finds, and the paths that are in the table or listed as left out. */
function compareWith(gold, systems, metric?: string) {
  const given = (files) =>
    files.map(({ path, content }) => ({
      name: path,
      content: Buffer.from(content),
      isLoose: false,
      above: 0,
    }));
  const steps = compareFiles(
    { gold: given(gold), system: given(systems) },
    checkedRequest({ metrics: metric ? [metric] : [], baseline: 'old' }, {}),
  );
  const tasks = new FileTasks({ read: (bytes) => bytes, keep: (bytes) => bytes, checksum: checksumOf });
  let step = steps.next();
  for (; !step.done; step = steps.next())
    for (const call of step.value.groups.flat()) step.value.onDone(call, tasks[step.value.task](call));
  const { experiment, notices } = step.value;
  const paths = [
    ...experiment.systems.flatMap((system) => outputsOf(system).map(({ pair }) => pair.system.name)),
    ...notices.filter(({ code }) => code === 'left-out').map(({ path }) => path),
  ];
  return { gate: gateOf(step.value, 'old', metric !== undefined), paths };
}

test('spoiling any one output never lets the gate pass, and no path vanishes', () => {
  expect(compareWith(...sides(HEALTHY), 'LAS').gate).toEqual({ faults: [], worse: [] });
  const outputs = Object.keys(HEALTHY).filter((path) => !path.startsWith('gold/'));
  fc.assert(
    fc.property(
      fc.constantFrom(...outputs),
      fc.constantFrom(...Object.keys(SPOILED)),
      fc.constantFrom('LAS', undefined),
      (path, how, metric) => {
        const { [path]: text, ...rest } = HEALTHY;
        const [gold, systems] = sides({ ...rest, ...SPOILED[how](path, text) });
        const { gate, paths } = compareWith(gold, systems, metric);
        expect([...gate.faults, ...gate.worse]).not.toEqual([]);
        expect(paths.map((each) => each.replace(/\.gz$/, '')).sort()).toEqual(
          systems.map((each) => each.path.replace(/\.gz$/, '')).sort(),
        );
      },
    ),
    { seed: 22, numRuns: 30 },
  );
});

test('seeds that collapse are not excused by the variance that they cause', () => {
  const collapsed = Object.fromEntries(
    Object.keys(TEXTS).flatMap((dataset) =>
      [2, 3].map((seed) => [
        `new/seed${seed}/${dataset}.conllu`,
        withTrees(toy(TEXTS[dataset], (word) => word % 2 === 0, 60)),
      ]),
    ),
  );
  const { gate } = compareWith(...sides({ ...HEALTHY, ...collapsed }), 'UPOS');
  // Of 600 words, old gets (70 + 63 + 70) / 3 wrong, and new (70 + 300 + 300) / 3.
  expect(gate.worse).toEqual([expect.stringContaining('new is 25.94 below old on UPOS')]);
});

test('a layer that no system has does not pass', () => {
  const files = Object.entries(HEALTHY).map(([path, text]) => [
    path,
    path.startsWith('gold/') ? text : withoutTrees(text),
  ]);
  expect(compareWith(...sides(Object.fromEntries(files)), 'LAS').gate.faults[0]).toContain('not predicted');
});

const GATE = 'compare gold old new --metric LAS --baseline old --fail-if-worse'.split(' ');

test('an empty folder is a failed run, for the table and the gate', async () => {
  const files = Object.fromEntries(Object.entries(HEALTHY).filter(([path]) => !/^new.seed[23]/.test(path)));
  await inFolder(files, async (cwd) => {
    for (const seed of ['seed2', 'seed3']) mkdirSync(join(cwd, 'new', seed));
    const { status, stdout, stderr } = await inProcess(GATE, { cwd });
    expect([status, stderr]).toEqual([1, expect.stringContaining('cannot test new/seed2 on en')]);
    expect(stdout).toMatch(/^new +.*missing/m);
  });
});

test('weights and broken links are listed, and stop nothing', async () => {
  await inFolder({ ...HEALTHY, 'new/seed1/model.safetensors': '' }, async (cwd) => {
    truncateSync(join(cwd, 'new/seed1/model.safetensors'), 2.2e9);
    symlinkSync('nowhere', join(cwd, 'new/latest'));
    const { status, stderr } = await inProcess(GATE, { cwd });
    expect(status).toBe(0);
    for (const name of ['model.safetensors', 'new/latest']) expect(stderr).toContain(name);
  });
});

test('an output that is cut short does not reach a minimum', async () => {
  const cut = SPOILED['cut short']('cut.conllu', HEALTHY['new/seed1/en.conllu']);
  const { status } = await inFolder({ ...HEALTHY, ...cut }, (cwd) =>
    inProcess(['eval', 'gold/en.conllu', 'cut.conllu', '--min', 'LAS=50'], { cwd }),
  );
  expect(status).toBe(3);
});

const GOLD = listed({ 'gold/en.conllu': scoring('english', 100), 'gold/pl.conllu': scoring('polska', 100) });
const namesIn = (files) => compare(GOLD, listed(files)).systems.map(({ name }) => name);

test('outputs whose paths differ in more than the data set are two systems', () => {
  expect(
    namesIn({
      'out/en/huji.conllu': scoring('english', 90),
      'out/pl/stanford.conllu': scoring('polska', 80),
    }),
  ).toEqual(['huji', 'stanford']);
});

test('a folder of <trained on>/<tested on> is refused with both patterns', () => {
  const files = ['en', 'pl'].flatMap((trained, i) =>
    ['en', 'pl'].map((tested) => [`x/${trained}/${tested}.conllu`, scoring(TEXTS[tested], 80 + i)]),
  );
  expect(() => namesIn(Object.fromEntries(files))).toThrow(
    '{system}/{dataset}.conllu or {dataset}/{system}.conllu',
  );
});

test('a backup copy is left out', () => {
  expect(
    namesIn({
      'a/en.conllu': scoring('english', 90),
      'a/en.conllu.bak': scoring('english', 70),
      'a/pl.conllu': scoring('polska', 80),
    }),
  ).toEqual(['a']);
});
