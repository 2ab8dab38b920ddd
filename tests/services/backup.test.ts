import { unzipSync, zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { API } from '../../src/services/api.ts';

const read = (bytes: Uint8Array) => API.readBackup(new Blob([bytes]), () => {});
const backup = readFileSync('tests/fixtures/backup-v1.zip');

const withContents = async (library) => ({
  ...library,
  files: await Promise.all(library.files.map(async ({ record, blob }) => [record, await blob.text()])),
});

test.each([
  ['backup-v1.zip', { files: 5, runs: 2, benchmarks: 0 }],
  ['backup-v1-benchmark.zip', { benchmarks: 1, submissions: 2 }],
])('the library in %s goes to a backup and back unchanged', async (name, sizes) => {
  const library = await read(readFileSync(`tests/fixtures/${name}`));
  for (const [list, size] of Object.entries(sizes)) expect(library[list]).toHaveLength(size);
  const again = await API.readBackup(await API.writeBackup(library, () => {}), () => {});
  expect(await withContents(again)).toEqual(await withContents(library));
});

const entries = unzipSync(backup);
const last = Object.keys(entries).at(-1)!;
const manifest = JSON.parse(Buffer.from(entries['manifest.json']).toString());
const withManifest = (change: object) =>
  zipSync({ ...entries, 'manifest.json': Buffer.from(JSON.stringify({ ...manifest, ...change })) });

test.each([
  ['cut short', backup.subarray(0, -40)],
  ['does not match its checksum', zipSync({ ...entries, [last]: entries[last].subarray(1) })],
  ['corrupt', backup.map((byte, i) => (i === backup.length >> 1 ? byte ^ 4 : byte))],
  ['is missing', withManifest({ files: [] })],
  ['newer Goldlens', withManifest({ version: 99 })],
  ['not a Goldlens backup', Buffer.from('hello')],
])('a backup that cannot be restored says why: %s', async (message, bytes) => {
  await expect(read(bytes)).rejects.toThrow(message);
});
