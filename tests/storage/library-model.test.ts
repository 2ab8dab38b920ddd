import fc from 'fast-check';
import { openDB } from 'idb';
import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { reportKey, experimentIdOf } from '../../src/engine/experiment/setup.ts';
import { addFiles, addRecords, addExperiment, inTurn, renameFile } from '../../src/engine/library/edits.ts';
import { fileRefOf, RECORD_LISTS } from '../../src/engine/library/records.ts';
import { checksumOf } from '../../src/engine/primitives/checksum.ts';
import * as API from '../../src/services/api.ts';
import { withDatabase, write } from '../../src/storage/database.ts';
import { LibraryStore } from '../../src/storage/library-store.ts';
import { Trash } from '../../src/storage/trash.ts';
import { leaveNoStorage } from '../support/fake-storage.ts';
import { restored } from '../support/services.ts';

leaveNoStorage();

const FILES = ['a', 'b', 'c', 'd', 'e'].map((name, i) => ({
  record: {
    id: checksumOf(Buffer.from(name)),
    name: `${name}.conllu`,
    size: 1,
    format: null,
    opening: name,
    role: 'system',
    addedAt: i,
  },
  blob: new Blob([name]),
}));
const [[, REPORT]] = (await restored(readFileSync('tests/fixtures/backup-v1.zip'))).snapshot.reports;
const YAML =
  'title: T\nlanguage: L\ntagsets: [{ id: t, datasets: [{ id: d, tasks: [UPOS], test: { file: g } }] }]';

let isFull = false;
let clock = 0;
const { put } = IDBObjectStore.prototype;

/** As in a browser, a full disk refuses what is added, and lets things be deleted. */
beforeEach(() => {
  isFull = false;
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...args) {
    if (isFull && this.name === 'contents') throw new DOMException('Full.', 'QuotaExceededError');
    return put.apply(this, args);
  });
});
afterEach(() => vi.restoreAllMocks());

const clear = () =>
  write(async (transaction) =>
    Promise.all([...transaction.objectStoreNames].map((name) => transaction.objectStore(name).clear())),
  );

/** One tab. It hears of the other's writes only when it is told to look. */
function openTab() {
  const store = new LibraryStore();
  const change = (files, edit = inTurn(), reports = []) =>
    store.change({ edit: inTurn(addFiles(files.map(({ record }) => record)), edit), files, reports });
  return {
    store,
    trash: new Trash(store),
    deletions: [],
    add: (file) => change([file]),
    score(gold, systems) {
      const setup = {
        gold: fileRefOf(gold.record),
        systems: systems.map(({ record }) => fileRefOf(record)),
        options: {},
      };
      const reports = setup.systems.map((system) => reportKey(setup.gold, system, {}));
      const run = { ...setup, id: experimentIdOf(setup), createdAt: clock++, reports };
      const edit = inTurn(addExperiment(run), (records) => ({ ...records, workspace: setup }));
      return change(
        [gold, ...systems],
        edit,
        reports.map((key) => [key, REPORT]),
      );
    },
    benchmark(id, gold) {
      const record = {
        id,
        createdAt: clock++,
        yaml: YAML,
        gold: { 't/d/test': { slot: fileRefOf(gold.record), source: '' } },
      };
      return change([gold], addRecords('benchmarks', [record]));
    },
    submit(benchmark, file) {
      const results = { d: { system: fileRefOf(file.record), gold: fileRefOf(FILES[0].record), scores: {} } };
      const record = {
        id: `s${clock}`,
        benchmark,
        tagset: 't',
        createdAt: clock++,
        details: { model: 'm' },
        tasks: null,
        published: true,
        results,
      };
      return change([file], addRecords('submissions', [record]));
    },
  };
}

/** Written from the definition, without the code that keeps it true. */
function expectWhole(
  { files, runs, benchmarks, submissions, workspace },
  contents: string[],
  reports: string[],
) {
  const ids = files.map(({ id }) => id);
  expect(contents.toSorted()).toEqual(ids.toSorted());
  const refs = [
    ...[...runs, ...(workspace ? [workspace] : [])].flatMap(({ gold, systems }) =>
      [gold ?? [], systems].flat(),
    ),
    ...benchmarks.flatMap(({ gold }) => Object.values(gold).map(({ slot }) => slot)),
    ...submissions.flatMap(({ results }) => results.d?.system ?? []),
  ];
  expect(refs.filter(({ file }) => !ids.includes(file))).toEqual([]);
  expect(submissions.filter(({ benchmark }) => !benchmarks.some(({ id }) => id === benchmark))).toEqual([]);
  for (const run of runs) {
    expect(run.id).toBe(experimentIdOf(run));
    expect(run.reports).toEqual(run.systems.map((system) => reportKey(run.gold, system, {})));
  }
  const used = new Set(runs.flatMap((run) => run.reports));
  expect(reports.filter((key) => !used.has(key))).toEqual([]);
}

async function expectStoredWhole() {
  const database = await openDB('goldlens');
  const [files, runs, benchmarks, submissions] = await Promise.all(
    RECORD_LISTS.map((name) => database.getAll(name)),
  );
  const [contents, reports] = await Promise.all(
    ['contents', 'reports'].map((name) => database.getAllKeys(name)),
  );
  const workspace = await database.get('settings', 'workspace');
  database.close();
  expectWhole({ files, runs, benchmarks, submissions, workspace }, contents, reports);
}

const plain = async (snapshot) =>
  JSON.parse(
    JSON.stringify({
      ...snapshot,
      files: await Promise.all(snapshot.files.map(async ({ record, blob }) => [record, await blob.text()])),
    }),
  );

const pick = (items, n: number) => items[n % items.length];
const file = fc.constantFrom(...FILES);
const step = fc.oneof(
  fc.record({ kind: fc.constant('add'), file }),
  {
    weight: 3,
    arbitrary: fc.record({
      kind: fc.constant('score'),
      files: fc.shuffledSubarray(FILES, { minLength: 2, maxLength: 4 }),
    }),
  },
  fc.record({ kind: fc.constantFrom('benchmark', 'submit'), file, n: fc.nat(1) }),
  {
    weight: 4,
    arbitrary: fc.record({
      kind: fc.constant('delete'),
      list: fc.constantFrom('files', ...RECORD_LISTS),
      n: fc.nat(9),
    }),
  },
  {
    weight: 3,
    arbitrary: fc.record({ kind: fc.constantFrom('undo', 'undo', 'dismiss', 'rename'), n: fc.nat(9) }),
  },
  { weight: 2, arbitrary: fc.record({ kind: fc.constantFrom('fill', 'free', 'retry', 'look') }) },
);

async function take(tab, { kind, file, files, list, n }) {
  const { store, trash, deletions } = tab;
  if (kind === 'add') await tab.add(file);
  else if (kind === 'score') await tab.score(files[0], files.slice(1));
  else if (kind === 'benchmark') await tab.benchmark(`b${n}`, file);
  else if (kind === 'submit') await tab.submit(`b${n}`, file);
  else if (kind === 'fill' || kind === 'free') isFull = kind === 'fill';
  else if (kind === 'retry') await store.retry();
  else if (kind === 'look') await store.refresh();
  else if (kind === 'rename' && store.records.files.length > 0)
    await store.change({ edit: renameFile(fileRefOf(pick(store.records.files, n)), `new ${n}`) });
  else if (kind === 'delete' && store.records[list].length > 0) {
    const { id } = pick(store.records[list], n);
    const deletion = await trash.delete(list, id);
    if (deletion) deletions.push(deletion);
    // A full disk stops no deletion.
    if (deletion) expect(deletion.isStored).toBe(true);
  } else if ((kind === 'undo' || kind === 'dismiss') && deletions.length > 0) {
    const [deletion] = deletions.splice(n % deletions.length, 1);
    if (kind === 'undo') await trash.undo(deletion);
    else trash.forget(deletion);
  }
}

test('after any steps in two tabs, nothing refers to a missing file, and a backup gives the same library', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(fc.nat(1), step), { maxLength: 20, size: 'max' }), async (steps) => {
      isFull = false;
      await clear();
      const tabs = [openTab(), openTab()];
      for (const [which, each] of steps) {
        await take(tabs[which], each);
        await expectStoredWhole();
        // As the app does before a backup. The other tab stays behind.
        const { store } = tabs[which];
        await store.refresh();
        const snapshot = await store.snapshot();
        expectWhole(
          store.records,
          snapshot.files.map(({ record }) => record.id),
          snapshot.reports.map(([key]) => key),
        );
        const backup = await restored(await API.writeBackup(snapshot, () => {}));
        expect(backup.lost).toEqual([]);
        expect(await plain(backup.snapshot)).toEqual(await plain(snapshot));
      }
      // Once there is room, all that a tab shows can be stored.
      isFull = false;
      const [{ store }, fresh] = [tabs[0], new LibraryStore()];
      await store.refresh();
      const shown = store.records;
      await store.retry();
      await fresh.refresh();
      expect([store.unsaved, fresh.records]).toEqual([null, shown]);
    }),
    { seed: 12, numRuns: 40 },
  );
});

test('undoing every deletion, in any order, gives the library back', async () => {
  const deletion = fc.tuple(fc.constantFrom('files', ...RECORD_LISTS), fc.nat(9), fc.nat(9));
  await fc.assert(
    fc.asyncProperty(fc.array(deletion, { minLength: 1, maxLength: 6 }), async (deletions) => {
      await clear();
      const tab = openTab();
      await tab.score(FILES[0], FILES.slice(1, 4));
      await tab.score(FILES[1], [FILES[4]]);
      await tab.benchmark('b', FILES[4]);
      await tab.submit('b', FILES[3]);
      const state = async () => {
        const { runs, reports, ...rest } = await plain(await tab.store.snapshot());
        return {
          ...rest,
          reports: reports.length,
          runs: runs.map(({ gold, systems }) => [gold, systems.map(({ name }) => name).sort()]),
        };
      };
      const before = await state();
      for (const [list, n] of deletions) await take(tab, { kind: 'delete', list, n });
      for (const [, , n] of deletions) await take(tab, { kind: 'undo', n });
      expect(await state()).toEqual(before);
    }),
    { seed: 12, numRuns: 100 },
  );
});

test('a run outlasts one of its systems, and Undo puts that back in its place', async () => {
  await clear();
  const { store, trash, score } = openTab();
  await score(FILES[0], FILES.slice(1, 4));
  const [run] = store.records.runs;
  const deletion = await trash.delete('files', FILES[2].record.id);
  expect(deletion.runs).toEqual({ deleted: 0, shortened: 1 });
  expect(store.records.runs.map(({ systems }) => systems.map(({ name }) => name))).toEqual([
    ['b.conllu', 'd.conllu'],
  ]);
  await trash.undo(deletion);
  expect(store.records.runs).toEqual([run]);
});

test('a benchmark that comes back after another tab deleted its files keeps its scores, and has no gold', async () => {
  await clear();
  const [first, second] = [openTab(), openTab()];
  await first.benchmark('b', FILES[0]);
  await first.submit('b', FILES[1]);
  const deletion = await first.trash.delete('benchmarks', 'b');
  await second.store.refresh();
  for (const { record } of FILES.slice(0, 2)) await second.trash.delete('files', record.id);
  await first.store.refresh();
  expect(await first.trash.undo(deletion)).toHaveLength(2);
  const { benchmarks, submissions } = first.store.records;
  expect([benchmarks[0].gold, Object.keys(submissions[0].results.d)]).toEqual([{}, ['gold', 'scores']]);
});

test('a connection that was closed without an event is opened again', async () => {
  await clear();
  const { store, add } = openTab();
  await withDatabase(async (database) => database.close());
  expect(await add(FILES[0])).toBe(true);
  await withDatabase(async (database) => database.close());
  expect(await (await store.file(FILES[0].record.id)).blob.text()).toBe('a');
});
