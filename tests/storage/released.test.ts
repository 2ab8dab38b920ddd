import { openDB } from 'idb';
import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test } from 'vitest';
import { pendingMetrics } from '../../src/engine/benchmark/custom-metric/pending.ts';
import { parseConfig } from '../../src/engine/benchmark/parse-config.ts';
import { unscoredFiles, withResults } from '../../src/engine/benchmark/results.ts';
import { outputIds, pairsOf, experimentIdOf } from '../../src/engine/experiment/setup.ts';
import { restore } from '../../src/engine/library/edits.ts';
import { guessedEncoding, upgradedReport } from '../../src/engine/library/migrations.ts';
import * as API from '../../src/services/api.ts';
import { groupCheckedFiles, scoreSubmissions } from '../../src/services/benchmark/submissions.ts';
import { loadJob } from '../../src/services/task-context.ts';
import { emptyStorage, leaveNoStorage } from '../support/fake-storage.ts';
import { releasedLibrary, RELEASES, writeDatabase } from '../support/released.ts';
import { blobs, context, leaderboardOf, restored } from '../support/services.ts';

leaveNoStorage();

const byId = (records) => Object.fromEntries(records.map((record) => [record.id, record]));
const without = (key: string, records) => Object.values(records).map(({ [key]: _, ...rest }) => rest);

/** Today's library, with its files ready to be scored. */
async function openLibrary(backup?: string) {
  const store = new (await import('../../src/storage/library-store.ts')).LibraryStore();
  expect(await store.refresh()).toEqual([]);
  if (backup) {
    const { snapshot, lost } = await restored(readFileSync(backup));
    expect(lost).toEqual([]);
    await store.change({ edit: restore(snapshot), files: snapshot.files, reports: snapshot.reports });
  }
  expect([store.unreadable, store.unsaved]).toEqual([null, null]);
  for (const { record, blob } of (await store.snapshot()).files) blobs.set(record.id, blob);
  return store;
}

async function openDatabase(dump) {
  await writeDatabase(dump);
  return openLibrary();
}

function benchmarkIn({ records: { benchmarks, submissions } }) {
  return { record: benchmarks[0], config: parseConfig(benchmarks[0].yaml).config, submissions };
}

/** Loads files as the page does. */
async function pageContext() {
  const store = await openLibrary();
  const load = async (ref) => {
    const { record, blob } = await store.file(ref.file);
    return { ref: { encoding: await guessedEncoding(record, blob), ...ref }, blob };
  };
  return { ...context, load };
}

async function scoredAgain(benchmark) {
  const updates = [];
  await scoreSubmissions(benchmark, (update) => updates.push(update), await pageContext());
  return { ...benchmark, submissions: withResults(benchmark.submissions, updates) };
}

/** Each score of a leaderboard, by its model, data set, measure and column. */
function scoresOf(leaderboard, fields: string[]) {
  const values = {};
  for (const { model, scores } of leaderboard.tagsets[0].rows)
    for (const [scope, { f1, alignedAccuracy, custom }] of Object.entries(scores)) {
      for (const [measure, columns] of Object.entries({ f1, alignedAccuracy }))
        for (const [column, score] of Object.entries(columns))
          values[`${model} ${scope} ${measure} ${column}`] = fields
            .flatMap((field) => score[field])
            .map((number) => number?.toFixed(12));
      values[`${model} ${scope} custom`] = Object.values(custom ?? {}).map(({ value }) => value);
    }
  return values;
}

/** A task that a model did not predict has no score today, and leaves it without an Average. */
const NOT_PREDICTED = /^untagged (polish|overall) \w+ (UPOS|Average)$/;

async function expectLeaderboard(benchmark, released, fields: string[]) {
  const today = await (fields.includes('interval')
    ? leaderboardOf(benchmark)
    : API.buildLeaderboard(benchmark));
  const [now, then] = [today, released].map((each) =>
    Object.fromEntries(Object.entries(scoresOf(each, fields)).filter(([key]) => !NOT_PREDICTED.test(key))),
  );
  expect(now).toEqual(then);
  expect([released.customMetrics, today.customMetrics]).toEqual([['BLEU'], ['BLEU (custom)']]);
  const untagged = ({ tagsets }) => tagsets[0].rows.find(({ model }) => model === 'untagged').scores.polish;
  expect(untagged(today).notPredicted).toEqual(untagged(released).notPredicted);
}

/** Each pair of each run, with the report that the release stored for it. */
const scoredPairs = (runs, reports) =>
  runs.flatMap((run) => pairsOf(run).map((pair, i) => ({ pair, report: reports[run.reports[i]] })));

/** The order of a macro average's classes means nothing, but it can change the last digit of their mean. */
const byClass = (scores) =>
  Object.entries(scores).map(([name, { classes, ...score }]) =>
    classes
      ? {
          name,
          ...score,
          value: score.value.toFixed(12),
          sums: Object.fromEntries(classes.map((each, i) => [each, score.sums.slice(3 * i, 3 * i + 3)])),
        }
      : { name, ...score },
  );

const isUtf16 = ({ pair }) => pair.system.name === 'chinese-utf16.conllu';
const isAbsent = ({ pair }) => pair.system.name.startsWith('bulky');

beforeEach(() => {
  emptyStorage();
  blobs.clear();
});

describe.each(RELEASES)('what %s stored', (release) => {
  const { dump, shown, leaderboard, stored, bytesOf } = releasedLibrary(release);

  describe.each(['database', 'backup'])('in its %s', (place) => {
    const isBackup = place === 'backup';
    const open = () => (isBackup ? openLibrary(`tests/fixtures/backup-${release}.zip`) : openDatabase(dump));

    test('opens whole', async () => {
      const { files, runs, reports, benchmarks, submissions } = await (await open()).snapshot();
      const expectKept = (records, store: string, changed: string) =>
        expect(byId(without(changed, records))).toEqual(byId(without(changed, stored(store))));
      expectKept(
        files.map(({ record }) => record),
        'files',
        isBackup ? 'statistics' : '',
      );
      expectKept(benchmarks, 'benchmarks', isBackup ? 'trustedCode' : '');
      expectKept(submissions, 'submissions', 'results');
      expect(byId(runs)).toEqual(stored('runs'));
      expect(Object.fromEntries(reports)).toEqual(stored('reports'));
      for (const { record, blob } of files.filter(({ record }) => !record.isAbsent))
        expect(Buffer.from(await blob.arrayBuffer()).equals(bytesOf(record.id)), record.name).toBe(true);
      for (const { id, results } of submissions)
        for (const [dataset, old] of Object.entries(stored('submissions')[id].results)) {
          const { goldlens, scores, notPredicted, notAnnotated, ...unchanged } = old;
          expect(results[dataset]).toMatchObject(unchanged);
          expect(results[dataset].signature).toBe(scores && `goldlens:${release}`);
          for (const [name, { f1 }] of Object.entries(scores ?? {}))
            expect(results[dataset].scores[name].value).toBe(f1);
        }
    });

    test('has the released leaderboard, before and after it is scored again', async () => {
      const benchmark = benchmarkIn(await open());
      expect(unscoredFiles(benchmark)).toHaveLength(10);
      await expectLeaderboard(benchmark, leaderboard, ['value', 'rank']);

      const again = await scoredAgain(benchmark);
      expect([unscoredFiles(again), pendingMetrics(again)]).toEqual([[], []]);
      await expectLeaderboard(again, leaderboard, ['value', 'rank', 'interval']);
    });
  });

  test('keeps its settings, and loses only the draws', async () => {
    expect([dump.version, Object.keys(stored('draws')).length > 0]).toEqual([2, true]);
    const store = await openDatabase(dump);
    expect(store.records.workspace).toEqual(stored('settings').workspace);
    const database = await openDB('goldlens');
    expect([...database.objectStoreNames]).toEqual(
      Object.keys(dump.stores).filter((name) => name !== 'draws'),
    );
    expect(await database.getAllKeys('settings')).toEqual(Object.keys(stored('settings')));
  });

  test('has the runs and outputs that its links name', async () => {
    const { runs } = (await openDatabase(dump)).records;
    expect(runs.map(experimentIdOf)).toEqual(runs.map(({ id }) => id));
    for (const { hash } of Object.values(shown).filter(({ hash }) => hash.startsWith('#/?'))) {
      const address = new URLSearchParams(hash.slice(3));
      const { systems } = byId(runs)[address.get('run')];
      expect(outputIds(systems)).toEqual(
        expect.arrayContaining(hash.match(/(?<==|%22)[0-9a-f]{8}\b/g) ?? []),
      );
    }
  });

  test('gives the same counts when its runs are scored again', async () => {
    const all = scoredPairs((await openDatabase(dump)).records.runs, stored('reports'));
    const page = await pageContext();
    expect(all.some(isUtf16)).toBe(true);
    for (const { pair, report } of all.filter((each) => !isAbsent(each))) {
      const { value } = await API.score(await loadJob(page, pair));
      expect(value.metrics, pair.system.name).toMatchObject(report.metrics);
    }
  });
});

describe('what only 0.2.0 stored', () => {
  const { dump, stored } = releasedLibrary('0.2.0');

  test('an upgraded report has the scores that scoring again gives', async () => {
    const all = scoredPairs((await openDatabase(dump)).records.runs, stored('reports'));
    expect(all.filter(isAbsent)).toHaveLength(2);
    for (const each of all.filter((each) => !isUtf16(each))) {
      // The files that did not fit are the English samples after many lines of comment.
      const name = each.pair.system.name.replace('bulky', 'english');
      const { pair } = isAbsent(each) ? all.find(({ pair }) => pair.system.name === name) : each;
      const { scores, unofficial } = (await API.score(await loadJob(context, pair))).value;
      const upgraded = upgradedReport(each.report);
      expect([byClass(upgraded.scores), upgraded.unofficial], name).toEqual([byClass(scores), unofficial]);
      expect(upgradedReport(upgraded)).toBe(upgraded);
    }
  });

  test('a submission that was checked but not scored is still waiting', async () => {
    const { record, config } = benchmarkIn(await openDatabase(dump));
    const checked = await (await import('../../src/storage/scratch.ts')).loadChecked(record.id);
    const { candidates } = groupCheckedFiles(config, checked);
    expect(candidates.map(({ files }) => [...files.keys()])).toEqual([['english', 'polish']]);
  });
});
