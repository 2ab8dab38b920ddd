import fc from 'fast-check';
import { expect, test } from 'vitest';
import { benchmarkOfExperiment } from '../../src/engine/benchmark/from-files.ts';
import { parseConfig } from '../../src/engine/benchmark/parse-config.ts';
import { withResults as withScores } from '../../src/engine/benchmark/results.ts';
import { DEFAULT_SAMPLING } from '../../src/engine/experiment/bootstrap.ts';
import { experimentOf } from '../../src/engine/experiment/experiment.ts';
import { withPairing } from '../../src/engine/experiment/pairing.ts';
import { onDataset, rankSystems, scopeOf, withResults } from '../../src/engine/experiment/ranking.ts';
import { baselineTests, pairedTests } from '../../src/engine/experiment/resamples.ts';
import { withGuessedRoles } from '../../src/engine/experiment/guess-gold.ts';
import { experimentTable } from '../../src/engine/experiment/experiment-table.ts';
import { bestCells } from '../../src/engine/experiment/score-table.ts';
import { EMPTY_SETUP, pairsOf } from '../../src/engine/experiment/setup.ts';
import { exportTable } from '../../src/engine/export/score-formats.ts';
import { compare } from '../../src/engine/index.ts';
import { seededRandom } from '../../src/engine/primitives/random.ts';
import { metricNamed } from '../../src/engine/scoring/metrics/metric.ts';
import * as API from '../../src/services/api.ts';
import { scoreSubmissions } from '../../src/services/benchmark/submissions.ts';
import { resampleAll, scoreAll } from '../../src/services/scoring/experiment.ts';
import { listed, toy } from '../support/experiments.ts';
import { context, leaderboardOf, picked, withBlob } from '../support/services.ts';

const TEXTS = { en: 'english', pl: 'polska', vi: 'tieng' };

/** As the first page takes one drop. */
async function firstPage(files: Record<string, string>, missingIsZero: boolean) {
  const imported = (await API.importFiles(picked(files), () => {})).files;
  const describe = ({ file }) => imported.find(({ id }) => id === file);
  const refs = imported.map((file) => withBlob(file).ref);
  const setup = withPairing(withGuessedRoles(EMPTY_SETUP, refs, describe), describe);
  const [pairs, results] = [pairsOf(setup), []];
  await scoreAll(
    pairs,
    undefined,
    (pair, { value }) => (results[pairs.indexOf(pair)] = value?.result ?? null),
    context,
  );
  return { setup, experiment: withResults(experimentOf(setup), setup, results, missingIsZero) };
}

/** Its data sets and submissions are in the opposite order. */
async function leaderboardFrom({ setup, experiment }, metric) {
  const { entries, ...record } = benchmarkOfExperiment('T', setup, experiment, metric);
  const { config } = parseConfig(record.yaml);
  config.tagsets[0].datasets.reverse();
  const drafts = entries
    .map((entry, i) => ({ ...entry, id: String(i), published: true, tasks: null }))
    .reverse();
  const updates = [];
  await scoreSubmissions({ record, config, submissions: drafts }, (update) => updates.push(update), context);
  return (await leaderboardOf({ record, config, submissions: withScores(drafts, updates) })).tagsets[0];
}

const experiments = fc.record({
  seed: fc.nat(),
  datasets: fc.subarray(Object.keys(TEXTS), { minLength: 1 }),
  // Below 50 the permutation test is used.
  sentences: fc.constantFrom(6, 30, 70),
  systems: fc.array(
    fc.record({
      runs: fc.constantFrom(1, 1, 3),
      fault: fc.constantFrom('none', 'none', 'none', 'changed word', 'missing'),
    }),
    { minLength: 2, maxLength: 4 },
  ),
  metric: fc.constantFrom('UPOS', 'UPOS-macro'),
  missingIsZero: fc.boolean(),
});

test('the first page, compare and a benchmark give the same scores, ranks and p-values', async () => {
  const seen = { tests: 0, unranked: 0 };
  await fc.assert(
    fc.asyncProperty(
      experiments,
      async ({ seed, datasets, sentences, systems, metric: name, missingIsZero }) => {
        const [random, metric] = [seededRandom(seed), metricNamed(name)];
        const gold = Object.fromEntries(
          datasets.map((id) => [`gold/${id}.conllu`, toy(TEXTS[id], undefined, sentences)]),
        );
        const outputs = {};
        for (const [s, { runs, fault }] of systems.entries())
          for (let run = 1; run <= runs; run++)
            for (const id of datasets.slice(fault === 'missing' && s > 0 && datasets.length > 1 ? 1 : 0)) {
              const text = toy(TEXTS[id], () => random() < 0.2 + 0.01 * s, sentences);
              outputs[`out/tagger${'abcd'[s]}/${runs > 1 ? `seed${run}/` : ''}${id}.conllu`] =
                fault === 'changed word' ? text.replace(/\t\w+(\t[^\n]*\n+)$/, '\tother$1') : text;
            }

        const page = await firstPage({ ...gold, ...outputs }, missingIsZero);
        const board = await leaderboardFrom(page, metric);
        const scopes = page.experiment.datasets.map((_, d) => scopeOf(page.experiment, metric, d));
        const resamples = await resampleAll(page.experiment, scopes, DEFAULT_SAMPLING, context);
        const standings = rankSystems(page.experiment, scopeOf(page.experiment, metric));
        const commandWith = (baseline?: string) =>
          compare(listed(gold), listed(outputs), {
            metrics: [name],
            baseline,
            missing: missingIsZero ? 'zero' : undefined,
          });

        const expected = standings.map(({ system, score, rank }) => [
          system.name,
          rank,
          expect.closeTo(score.mean, 12),
        ]);
        const ofCommand = commandWith().systems.flatMap((each) =>
          each.macro ? [[each.name, each.rank, each.macro[name].mean]] : [],
        );
        expect(ofCommand).toEqual(expected);
        const onBoard = (model: string, scope = 'overall') =>
          board.rows.find((row) => row.model === model).scores[scope].f1[name];
        expect(
          standings.map(({ system: { name } }) => [name, onBoard(name).rank ?? null, onBoard(name).value]),
        ).toEqual(expected);
        expect(board.rows.filter(({ model }) => onBoard(model))).toHaveLength(standings.length);
        seen.unranked += standings.filter(({ rank }) => rank === null).length;

        const [first, second] = standings;
        if (!second?.rank) return;
        const tests = baselineTests(page.experiment, resamples, metric, first.system.name);
        expect(commandWith(first.system.name).tests).toEqual(tests);
        const testOn = (dataset: string | null) =>
          tests.find((each) => each.system === second.system.name && each.dataset === dataset);
        expect(onBoard(second.system.name).p).toBe(testOn(null).p);
        const last = onDataset(page.experiment, datasets.length - 1);
        const alone = await resampleAll(last, [scopeOf(last, metric)], DEFAULT_SAMPLING, context);
        const inPairs = pairedTests(last, alone, scopeOf(last, metric));
        const [a, b] = [first, second].map(({ system }) =>
          inPairs.standings.find((each) => each.system.id === system.id),
        );
        expect(inPairs.test(a, b).p).toBe(testOn(datasets.length > 1 ? datasets.at(-1) : null).p);
        expect(onBoard(a.system.name, datasets.at(-1)).interval).toEqual(a.interval);
        seen.tests++;
      },
    ),
    { seed: 21, numRuns: 25 },
  );
  expect(Math.min(seen.tests, seen.unranked)).toBeGreaterThan(5);
});

test('a ratio of which less is better needs no code of its own', () => {
  const metric = {
    name: 'Pieces',
    better: 'lower',
    unit: 'ratio',
    columns: ['pieces', 'gold'],
    score: ([a, b]) => a / b,
  };
  const outputOf = (...sums: number[]) => ({
    result: { scores: { Pieces: { value: metric.score(sums), status: 'scored', sums } } },
  });
  const system = (name: string, ...outputs) => ({ id: name, name, runs: [''], outputs: [outputs] });
  const experiment = {
    datasets: [{ name: 'a' }, { name: 'b' }],
    systems: [
      system('coarse', outputOf(10, 10), outputOf(45, 30)),
      system('fine', outputOf(20, 10), outputOf(90, 30)),
      system('half', outputOf(10, 10), null),
    ].reverse(),
    missingIsZero: true,
  };
  const table = experimentTable(experiment, metric, [metric]);
  expect(exportTable(table, 'text').rows.map((row) => row.map((cell) => cell.shown ?? cell))).toEqual([
    ['coarse', '1', '1.000', '1.500', '1.250', '1.375'],
    ['fine', '2', '2.000', '3.000', '2.500', '2.750'],
    ['half', '', '1.000', 'missing', 'incomplete', 'incomplete'],
  ]);
  expect(table.rows.map(({ cells }) => bestCells(table).has(cells[2]))).toEqual([true, false, false]);
});
