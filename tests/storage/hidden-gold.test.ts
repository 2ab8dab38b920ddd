import { beforeEach, expect, test } from 'vitest';
import { unloadedGold } from '../../src/engine/benchmark/gold.ts';
import { addFiles, addRecords, inTurn } from '../../src/engine/library/edits.ts';
import { withAwaitedGold } from '../../src/engine/library/hidden-gold.ts';
import { withDatabase, write } from '../../src/storage/database.ts';
import { LibraryStore } from '../../src/storage/library-store.ts';
import { leaveNoStorage } from '../support/fake-storage.ts';
import { SAMPLE_GOLD, SAMPLE_YAML, sampleSubmission } from '../support/samples.ts';
import { benchmarkOf, blobs, leaderboardOf, scoresIn, submitZip } from '../support/services.ts';

leaveNoStorage();

const benchmark = await benchmarkOf(SAMPLE_YAML, SAMPLE_GOLD);
await submitZip(benchmark, sampleSubmission('hasty'), 'hasty');
const FILES = Object.values(benchmark.record.gold).map(({ slot: { file, name } }) => {
  const blob = blobs.get(file)!;
  return {
    record: { id: file, name, size: blob.size, format: null, opening: '', role: 'gold', addedAt: 0 },
    blob,
  };
});
const addBenchmark = (fields = {}) => addRecords('benchmarks', [{ ...benchmark.record, ...fields }]);

async function openPage(isShared = true) {
  const store = new LibraryStore(undefined, isShared);
  await store.refresh();
  const change = (files, edit = inTurn()) =>
    store.change({ edit: inTurn(addFiles(files.map(({ record }) => record)), edit), files });
  const textOfGold = async () => (await store.file(FILES[0].record.id))!.blob.text();
  const shown = () => ({
    ...benchmark,
    ...withAwaitedGold(store.records.benchmarks[0], store.records.files),
  });
  return { store, change, textOfGold, shown };
}

const storedContents = () => withDatabase((database) => database.count('contents'));

beforeEach(async () => {
  await write((all) => Promise.all([...all.objectStoreNames].map((name) => all.objectStore(name).clear())));
});

test.each(['with', 'before'])(
  'test gold that comes %s its benchmark lasts only as long as the page',
  async (when) => {
    const page = await openPage();
    if (when === 'before') await page.change(FILES);
    await page.change(when === 'with' ? FILES : [], addBenchmark());
    expect(await storedContents()).toBe(0);
    await page.store.refresh();
    expect(await page.textOfGold()).toBe(SAMPLE_GOLD['english-gold.conllu']);
    expect(unloadedGold(page.shown())).toEqual([]);
    expect((await page.store.snapshot()).files.filter(({ record }) => !record.isAbsent)).toHaveLength(2);

    const later = await openPage();
    expect(await later.textOfGold()).toBe('');
    expect(unloadedGold(later.shown())).toHaveLength(2);
    expect(scoresIn(await leaderboardOf(later.shown())).hasty).toMatchObject({ Rank: 1, LAS: '67.08' });

    await later.change(FILES);
    expect(unloadedGold(later.shown())).toEqual([]);
    expect(await later.textOfGold()).toBe(SAMPLE_GOLD['english-gold.conllu']);
    expect(await storedContents()).toBe(0);
  },
);

test('test gold that was stored before is not taken away', async () => {
  await (await openPage(false)).change(FILES, addBenchmark());
  await (await openPage()).change(FILES);
  expect(await storedContents()).toBe(2);
});

test('the raw text of a participant pack is stored', async () => {
  await (await openPage()).change(FILES, addBenchmark({ isParticipantPack: true }));
  expect(await storedContents()).toBe(2);
});

test('downloaded gold is stored', async () => {
  const origins = [{ url: 'https://example.org/test.conllu' }];
  await (
    await openPage()
  ).change(
    FILES.map(({ record, blob }) => ({ record: { ...record, origins }, blob })),
    addBenchmark(),
  );
  expect(await storedContents()).toBe(2);
});
