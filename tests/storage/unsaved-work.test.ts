import { afterEach, expect, test, vi } from 'vitest';
import { experimentIdOf, type Setup } from '../../src/engine/experiment/setup.ts';
import { addExperiment, addFiles, deleteRecord } from '../../src/engine/library/edits.ts';
import { fileRefOf } from '../../src/engine/library/records.ts';
import { checksumOf } from '../../src/engine/primitives/checksum.ts';
import { writeBackup } from '../../src/services/archive/backup.ts';
import { write } from '../../src/storage/database.ts';
import { LibraryStore } from '../../src/storage/library-store.ts';
import { leaveNoStorage } from '../support/fake-storage.ts';
import { restored } from '../support/services.ts';

leaveNoStorage();

const files = ['gold', 'a', 'b'].map((name, addedAt) => ({
  record: {
    id: checksumOf(Buffer.from(name)),
    name,
    size: name.length,
    format: null,
    opening: '',
    role: 'system',
    addedAt,
  },
  blob: new Blob([name]),
}));
const records = files.map(({ record }) => record);

afterEach(async () => {
  vi.restoreAllMocks();
  await write((transaction) =>
    Promise.all([...transaction.objectStoreNames].map((name) => transaction.objectStore(name).clear())),
  );
});

async function openTab() {
  const store = new LibraryStore();
  await store.refresh();
  return store;
}

async function contentsOfBackup(store: LibraryStore) {
  const { snapshot } = await restored(await writeBackup(await store.snapshot(), () => {}));
  return Promise.all(snapshot.files.map(({ record, blob }) => (record.isAbsent ? null : blob.text())));
}

test('a backup holds the files for which storage had no room, while their tab has them', async () => {
  const { put } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...args) {
    if (this.name === 'contents') throw new DOMException('Full.', 'QuotaExceededError');
    return put.apply(this, args);
  });
  const tab = await openTab();
  const fallback = { edit: addFiles(records.map((record) => ({ ...record, isAbsent: true }))) };
  await tab.change({ edit: addFiles(records), files, fallback });
  expect(await contentsOfBackup(tab)).toEqual(['gold', 'a', 'b']);
  expect(await contentsOfBackup(await openTab())).toEqual([null, null, null]);
  await tab.change({ edit: deleteRecord('files', records[1].id) });
  expect(await contentsOfBackup(tab)).toEqual(['gold', 'b']);
});

test('a tab that has not heard of another’s name for a system keeps it, and can take it back later', async () => {
  const [gold, ...outputs] = records.map(fileRefOf);
  const name = async (tab: LibraryStore, ...names: (string | undefined)[]) => {
    const setup: Setup = {
      gold,
      systems: outputs.map((ref, i) => ({ ...ref, system: names[i] })),
      options: {},
    };
    const saved = { ...setup, id: experimentIdOf(setup), createdAt: 0, reports: [null, null] };
    const [seen] = tab.records.runs;
    await tab.change({ edit: (before) => ({ ...before, workspace: setup }) });
    await tab.change({ edit: addExperiment(saved, null, seen) });
  };
  const storedNames = async () => {
    const { runs, workspace } = (await openTab()).records;
    expect(workspace.systems).toEqual(runs[0].systems);
    return workspace.systems.map(({ system }) => system);
  };
  const first = await openTab();
  await first.change({ edit: addFiles(records), files });
  await name(first);
  const second = await openTab();
  await name(first, 'ours');
  await name(second, undefined, 'theirs');
  expect(await storedNames()).toEqual(['ours', 'theirs']);
  await name(second, undefined, 'theirs');
  expect(await storedNames()).toEqual([undefined, 'theirs']);
});
