import { unzipSync } from 'fflate';
import { openDB } from 'idb';
import { readFileSync } from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import { addFiles, addExperiment, updateRecord } from '../../src/engine/library/edits.ts';
import { emptyStorage, leaveNoStorage } from '../support/fake-storage.ts';

leaveNoStorage();

const entries = unzipSync(readFileSync('tests/fixtures/backup-v1.zip'));
const json = (name: string) => JSON.parse(Buffer.from(entries[name]).toString());
const manifest = json('manifest.json');

/** Version 1 as it was released, written without any of today's code. Never edit this. */
async function writeVersion1() {
  const database = await openDB('goldlens', 1, {
    upgrade(created) {
      for (const name of ['files', 'runs']) created.createObjectStore(name, { keyPath: 'id' });
      for (const name of ['contents', 'reports', 'settings']) created.createObjectStore(name);
    },
  });
  for (const record of manifest.files) {
    await database.put('files', record);
    await database.put('contents', new Blob([entries[`files/${record.id}`]]), record.id);
  }
  for (const run of manifest.runs) await database.put('runs', run);
  for (const key of manifest.reports) await database.put('reports', json(`reports/${key}.json`), key);
  database.close();
}

async function openLibrary() {
  const store = new (await import('../../src/storage/library-store.ts')).LibraryStore();
  await store.refresh();
  return store;
}

const byKey = (items, key) => items.toSorted((a, b) => (key(a) < key(b) ? -1 : 1));

async function expectWhole() {
  await (await import('../../src/storage/commit.ts')).loadRecords();
  const snapshot = await (await openLibrary()).snapshot();
  const files = byKey(snapshot.files, ({ record }) => record.id);
  const [runs, reports] = [byKey(snapshot.runs, ({ id }) => id), byKey(snapshot.reports, ([key]) => key)];
  expect(files.map(({ record }) => record)).toEqual(manifest.files);
  for (const { record, blob } of files)
    expect(new Uint8Array(await blob.arrayBuffer())).toEqual(entries[`files/${record.id}`]);
  expect(runs).toEqual(manifest.runs);
  expect(reports).toEqual(manifest.reports.map((key) => [key, json(`reports/${key}.json`)]));
}

beforeEach(async () => {
  emptyStorage();
  await writeVersion1();
});

test('a version 1 database opens whole', expectWhole);

test('a later migration runs once, and keeps what was stored', async () => {
  const migration = vi.fn((database) => void database.createObjectStore('later'));
  (await import('../../src/storage/schema.ts')).MIGRATIONS.push(migration);
  await expectWhole();
  expect(migration).toHaveBeenCalledTimes(1);
});

test('a write that fails half-way stores nothing', async () => {
  const { write } = await import('../../src/storage/database.ts');
  const failing = write(async (transaction) => {
    await transaction.objectStore('files').clear();
    throw new Error('half-way');
  });
  await expect(failing).rejects.toThrow('half-way');
  await expectWhole();
});

test('a migration that fails half-way leaves the database as it was', async () => {
  const { MIGRATIONS } = await import('../../src/storage/schema.ts');
  MIGRATIONS.push(async (_, transaction) => {
    await transaction.objectStore('runs').clear();
    throw new Error('half-way');
  });
  await expect(expectWhole()).rejects.toThrow(/abort/i);
  MIGRATIONS.pop();
  await expectWhole();
});

test('a run that is scored again by a later version drops the reports that it replaces', async () => {
  const [run, ...others] = manifest.runs;
  await (
    await openLibrary()
  ).change({ edit: addExperiment({ ...run, reports: ['new'] }), reports: [['new', {}]] });
  const keys = await (await openDB('goldlens')).getAllKeys('reports');
  const kept = new Set(['new', ...others.flatMap((other) => other.reports).filter(Boolean)]);
  expect(new Set(keys)).toEqual(kept);
  expect(run.reports.some((key) => !kept.has(key))).toBe(true);
});

test('a file keeps the reading that it was last used with, and statistics only for that one', async () => {
  const store = await openLibrary();
  const [record] = manifest.files;
  const usedWith = async (more: object) => {
    await store.change({ edit: addFiles([{ ...record, ...more }]) });
    return (await openLibrary()).records.files.find(({ id }) => id === record.id);
  };
  await store.change({ edit: updateRecord('files', record.id, (known) => ({ ...known, statistics: null })) });
  expect(await usedWith({})).toEqual({ ...record, statistics: null });
  const reading = { encoding: 'koi8-r' };
  expect(await usedWith({ reading })).toEqual({ ...record, reading });
  expect(await usedWith({})).toEqual(record);
});

test('a version 1 database with a run that lacks its file opens without that run, and says so', async () => {
  const database = await openDB('goldlens', 1);
  const run = manifest.runs.find(({ systems }) => systems.length === 1);
  for (const store of ['files', 'contents']) await database.delete(store, run.systems[0].file);
  database.close();
  const store = await openLibrary();
  expect(await store.refresh()).toEqual([expect.stringContaining(`which needs ${run.systems[0].name}`)]);
  expect(store.records.runs).toEqual(manifest.runs.filter((other) => other !== run));
});
