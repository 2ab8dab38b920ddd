import { unzipSync, zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { experimentIdOf } from '../../src/engine/experiment/setup.ts';
import { experimentName } from '../../src/engine/library/integrity.ts';
import { percent } from '../../src/engine/primitives/numbers.ts';
import * as API from '../../src/services/api.ts';
import { sampleText, zipped } from '../support/samples.ts';
import { picked, restored } from '../support/services.ts';

const fixture = (name: string) => readFileSync(`tests/fixtures/${name}`);
const backup = fixture('backup-v1.zip');

const withContents = async (library) => ({
  ...library,
  files: await Promise.all(library.files.map(async ({ record, blob }) => [record, await blob.text()])),
});

test.each([
  ['backup-v1.zip', { files: 5, runs: 2, benchmarks: 0 }],
  ['backup-v1-benchmark.zip', { benchmarks: 1, submissions: 2 }],
])('the library in %s goes to a backup and back unchanged', async (name, sizes) => {
  const { snapshot, lost } = await restored(fixture(name));
  expect(lost).toEqual([]);
  for (const [list, size] of Object.entries(sizes)) expect(snapshot[list]).toHaveLength(size);
  const again = await restored(await API.writeBackup(snapshot, () => {}));
  expect(await withContents(again.snapshot)).toEqual(await withContents(snapshot));
});

test('the choices for an experiment’s table are in its backup', async () => {
  const { snapshot } = await restored(backup);
  const table = { metrics: ['UAS', 'LAS'], datasets: ['b', 'a'], transpose: true, decimals: 1 };
  const runs = snapshot.runs.map((run) => ({ ...run, table }));
  const again = await restored(await API.writeBackup({ ...snapshot, runs }, () => {}));
  expect(again.snapshot.runs.map((run) => run.table)).toEqual([table, table]);
});

test('every run of a version 1 backup keeps its id, so that links to it open', async () => {
  const { runs } = (await restored(backup)).snapshot;
  expect(runs.map(experimentIdOf)).toEqual(runs.map(({ id }) => id));
});

// The first release wrote it after: delete gold, delete a system, dismiss that message, undo the gold.
test('a version 1 backup whose runs lack a file gives all that is sound, and names the rest', async () => {
  const { snapshot, lost } = await restored(fixture('backup-v1-unsound.zip'));
  expect(snapshot.files.map(({ record }) => record.name).sort()).toEqual([
    'english-careful.conllu',
    'english-gold.conllu',
    'polish-gold.conllu',
  ]);
  expect(snapshot.runs.map(experimentName)).toEqual(['english-careful.conllu on english-gold.conllu']);
  expect(percent(new Map(snapshot.reports).get(snapshot.runs[0].reports[0]).metrics.LAS.f1)).toBe('89.38');
  expect(lost.sort()).toEqual([
    'english-hasty.conllu in the experiment “2 systems on english-gold.conllu”',
    'the experiment “polish-system.conllu on polish-gold.conllu”, which needs polish-system.conllu',
  ]);
});

const entries = unzipSync(backup);
const last = Object.keys(entries).at(-1)!;
const manifest = JSON.parse(Buffer.from(entries['manifest.json']).toString());
const withManifest = (change: object) =>
  zipSync({ ...entries, 'manifest.json': Buffer.from(JSON.stringify({ ...manifest, ...change })) });

test.each([
  ['a changed file', zipSync({ ...entries, [last]: entries[last].subarray(1) })],
  ['a flipped bit', backup.map((byte, i) => (i === backup.indexOf(last) + 200 ? byte ^ 4 : byte))],
])('%s costs that file alone, which is named', async (_, bytes) => {
  const { snapshot, lost } = await restored(bytes);
  expect(snapshot.files.map(({ record }) => record)).toEqual(manifest.files.slice(0, -1));
  expect(lost[0]).toBe(`the file ${manifest.files.at(-1).name}, which is damaged or missing`);
});

test('a submission whose file is missing keeps its scores', async () => {
  const all = unzipSync(fixture('backup-v1-benchmark.zip'));
  const [{ results }] = JSON.parse(Buffer.from(all['manifest.json']).toString()).submissions;
  delete all[`files/${results.english.system.file}`];
  const { system, gold, scores } = results.english;
  const { snapshot, lost } = await restored(zipSync(all));
  const kept = snapshot.submissions[0].results.english;
  expect([kept.system, kept.gold]).toEqual([undefined, gold]);
  for (const [metric, { f1, alignedAccuracy }] of Object.entries(scores))
    expect([kept.scores[metric].value, kept.scores[`${metric}-aligned`]?.value ?? null]).toEqual([
      f1,
      alignedAccuracy,
    ]);
  expect(lost.join()).toContain(`${system.name} of the submission`);
});

test.each([
  ['cut short', backup.subarray(0, -40)],
  ['corrupt', backup.map((byte, i) => (i === 200 ? byte ^ 4 : byte))],
  ['is damaged at runs', withManifest({ runs: 1 })],
  ['newer Goldlens', withManifest({ version: 99 })],
  ['not a Goldlens backup', Buffer.from('hello')],
])('a backup that cannot be restored says why: %s', async (message, bytes) => {
  await expect(restored(bytes)).rejects.toThrow(message);
});

test('backups, packs and leaderboards are known by their content, zipped or not', async () => {
  const folder = Object.fromEntries(
    Object.entries(entries).map(([name, bytes]) => [`unzipped/${name}`, bytes]),
  );
  const files = picked({
    'a.zip': backup,
    'b.zip': fixture('pack-v1.zip'),
    'c.json': fixture('leaderboard-v1.json'),
    'd.zip': zipped({ 'manifest.json': '{"format": "other"}', 'a.conllu': sampleText('polish-gold') }),
    'e.zip': zipped(folder),
    ...folder,
  });
  expect(
    (await API.findOwnFiles(files)).map(({ kind, indexes }) => [kind, indexes[0], indexes.length]),
  ).toEqual([
    ['backup', 0, 1],
    ['benchmark', 1, 1],
    ['benchmark', 2, 1],
    ['backup', 4, 1],
    ['backup', 5, Object.keys(entries).length],
  ]);
  expect((await API.readBackup(files.slice(5), () => {})).snapshot.files).toHaveLength(5);
  const { files: taken, problems } = await API.importFiles(files.slice(0, 2), () => {});
  expect([taken, problems]).toEqual([
    [],
    Array(2).fill(expect.stringContaining('a Goldlens backup or pack')),
  ]);
});
