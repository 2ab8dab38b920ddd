import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { buildLeaderboard } from '../../src/engine/benchmark/leaderboard.ts';
import * as API from '../../src/services/api.ts';
import { bytesOf } from '../../src/services/blobs.ts';
import { DEV } from '../support/baseline-toys.ts';
import { SAMPLE_GOLD, SAMPLE_YAML, sampleSubmission, sampleText, zipped } from '../support/samples.ts';
import { benchmarkOf, blobs, picked, scoresIn, submitZip } from '../support/services.ts';

type Files = Record<string, string | Uint8Array>;

const under = (folder: string, files: Files): Files =>
  Object.fromEntries(Object.entries(files).map(([name, content]) => [`${folder}/${name}`, content]));

async function withPack(yaml = SAMPLE_YAML) {
  const withDev = yaml.replace('        test:', '        dev: { file: dev.conllu }\n        test:');
  const benchmark = await benchmarkOf(withDev, { ...SAMPLE_GOLD, 'dev.conllu': DEV });
  const { blob } = await API.writeParticipantPack(benchmark, blobs, () => {});
  return { benchmark, pack: unzipSync(await bytesOf(blob)) };
}

test('a participant pack is opened as one only while it holds no outputs', async () => {
  const { pack } = await withPack();
  const kinds = async (files: Files) => (await API.findOwnFiles(picked(files))).map(({ kind }) => kind);
  const asZipAndFolder = (files: Files) => kinds({ 'a.zip': zipped(files), ...under('b', files) });
  expect(await asZipAndFolder({ ...pack, 'run.sh': 'parse', '.DS_Store': '' })).toEqual([
    'benchmark',
    'benchmark',
  ]);
  expect(await asZipAndFolder({ ...pack, ...under('data', sampleSubmission('hasty')) })).toEqual([]);
  expect(await asZipAndFolder({ ...under('ann', pack), ...under('bo', sampleSubmission('hasty')) })).toEqual(
    [],
  );
});

test('a pack with outputs in it is scored, alone or beside other teams', async () => {
  const { benchmark, pack } = await withPack();
  const filled = { ...pack, ...under('data', sampleSubmission('hasty')) };
  expect((await submitZip(benchmark, filled, 'alone')).strays).toEqual([]);
  const { strays } = await submitZip(benchmark, {
    ...under('ann', filled),
    ...under('bo', sampleSubmission('careful')),
    'cy.zip': zipped(filled),
  });
  expect(strays).toEqual([]);
  const [hasty, careful] = [{ LAS: '67.08' }, { LAS: '89.38' }];
  const scores = scoresIn(buildLeaderboard(benchmark));
  expect(scores).toMatchObject({ alone: hasty, ann: hasty, bo: careful, cy: hasty });
  expect(Object.keys(scores)).toHaveLength(4);
});

test('a team that sends the pack back as it came is named', async () => {
  const { benchmark, pack } = await withPack();
  const { candidates } = await submitZip(benchmark, {
    ...under('ann', pack),
    ...under('bo', sampleSubmission('hasty')),
  });
  expect(candidates.map(({ team, missing }) => [team, missing.length])).toEqual([
    ['ann', 2],
    ['bo', 0],
  ]);
});

test('with one data set, an output in a pack may have any name', async () => {
  const { benchmark, pack } = await withPack(SAMPLE_YAML.split('      - id: polish')[0]);
  await submitZip(benchmark, {
    ...under('ann', { ...pack, 'data/ud/english/mine.conllu': sampleText('english-hasty') }),
    'bo/parsed.conllu': sampleText('english-careful'),
  });
  expect(Object.entries(scoresIn(buildLeaderboard(benchmark))).map(([name, { LAS }]) => [name, LAS])).toEqual(
    [
      ['ann', '67.08'],
      ['bo', '89.38'],
    ],
  );
});
