import { expect, test } from 'vitest';
import { holm } from '../../src/engine/experiment/run-statistics.ts';
import { compare } from '../../src/engine/index.ts';
import { inFolder } from '../support/command.ts';
import { listed, REFERENCE, referenceFiles, toy } from '../support/experiments.ts';
import { inProcess } from '../support/in-process.ts';
import { hasShared } from '../support/shared.ts';

const near = (value: number | null, within = 1e-6) =>
  value === null ? null : expect.toSatisfy((found) => Math.abs(found - value) < within, `near ${value}`);
const spreads = (scores) =>
  Object.fromEntries(
    Object.entries(scores).map(([metric, { mean, sd }]) => [metric, { mean: near(mean), sd: near(sd) }]),
  );

function expectReference(found, { systems, pooled = {}, tests, datasets }) {
  expect(found.datasets).toEqual(datasets);
  expect(found.systems.map(({ name }) => name)).toEqual(
    Object.keys(systems).sort((a, b) => systems[b].macro.LAS.mean - systems[a].macro.LAS.mean),
  );
  for (const system of found.systems) {
    expect(system.macro).toMatchObject(spreads(systems[system.name].macro));
    for (const { name, scores } of system.datasets)
      expect(scores).toMatchObject(spreads(systems[system.name].datasets[name]));
    for (const [metric, value] of Object.entries(pooled[system.name] ?? {}))
      expect(system.pooled[metric].mean).toEqual(near(value));
  }
  for (const { system, metric, difference, pSentences, pRuns } of tests)
    expect(
      found.tests.find((each) => each.system === system && each.metric === metric && !each.dataset),
    ).toMatchObject({
      difference: near(difference),
      pSentences: near(pSentences, 0.04),
      pRuns: near(pRuns),
    });
}

test.skipIf(!hasShared).each(REFERENCE.experiments)('the command: $about', (experiment) =>
  inFolder(referenceFiles(experiment), async (cwd) => {
    const run = async (...flags: string[]) =>
      JSON.parse((await inProcess(['compare', 'gold', 'systems', '--json', ...flags], { cwd })).stdout);
    const { tests } = await run('--metric=LAS,UPOS', '--baseline', experiment.baseline, '--draws=5000');
    expectReference({ ...(await run('--metric=LAS,UPOS,Words,BLEU,UPOS-macro')), tests }, experiment);
  }),
);

test.skipIf(!hasShared)(
  'the library: a gain that is clear on sentences and not on runs is not significant',
  () => {
    const experiment = REFERENCE.experiments[1];
    const files = listed(referenceFiles(experiment));
    const found = compare(files.slice(0, 4), files.slice(4), {
      metrics: ['LAS', 'UPOS', 'Words', 'BLEU', 'UPOS-macro'],
      baseline: 'small',
      draws: 200,
    });
    expectReference(found, experiment);
    expect(found.tests[0]).toMatchObject({
      metric: 'LAS',
      dataset: null,
      p: found.tests[0].pRuns,
      significant: false,
    });
  },
);

test.skipIf(!hasShared)('few differences get the exact p of the permutation test', () => {
  for (const { gains, p } of REFERENCE.fewDifferences.cases) {
    const worse = toy('text', (word) => word % 10 < (gains[Math.floor(word / 10)] ?? 0), 80);
    const gold = toy('text', undefined, 80);
    const { tests } = compare(listed({ gold }), listed({ a: gold, b: worse }), {
      baseline: 'b',
      metrics: ['UPOS'],
    });
    expect(tests).toMatchObject([{ test: 'permutation', pSentences: p }]);
  }
});

test.skipIf(!hasShared)('Holm’s correction', () => {
  expect(holm(REFERENCE.holm.p)).toEqual(REFERENCE.holm.adjusted.map((p) => near(p)));
});
