import { strFromU8, unzipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { goldTitle, unloadedGold } from '../../src/engine/benchmark/gold.ts';
import { parseConfig } from '../../src/engine/benchmark/parse-config.ts';
import * as API from '../../src/services/api.ts';
import { bytesOf } from '../../src/services/blobs.ts';
import { SAMPLE_GOLD, SAMPLE_YAML, sampleSubmission, sampleText, zipped } from '../support/samples.ts';
import {
  benchmarkOf,
  blobs,
  scoresIn,
  leaderboardOf,
  picked,
  submitZip,
  withBlob,
} from '../support/services.ts';

const open = (name: string, content: string | Uint8Array) =>
  API.openBenchmark(picked({ [name]: content }), () => {});
const textsIn = async (zip: Blob) =>
  Object.fromEntries(
    Object.entries(unzipSync(await bytesOf(zip))).map(([name, bytes]) => [name, strFromU8(bytes)]),
  );

test('the participant pack holds no test annotation, even where dev repeats it', async () => {
  const yaml = `title: Hidden
language: Several
tagsets:
  - id: ud
    datasets:
      - { id: same, tasks: [UPOS], test: { file: english-gold.conllu }, dev: { file: english-gold.conllu } }
      - { id: overlap, tasks: [UPOS], test: { file: polish-gold.conllu }, dev: { file: both.conllu } }
      - { id: apart, tasks: [UPOS], test: { file: unspaced.conllu }, dev: { file: chinese.conllu } }
`;
  const chinese = sampleText('chinese-gold');
  const benchmark = await benchmarkOf(yaml, {
    ...SAMPLE_GOLD,
    'chinese.conllu': chinese,
    'both.conllu': sampleText('polish-gold') + chinese,
    'unspaced.conllu': '1\tHi\thi\tINTJ\t_\t_\t0\troot\t_\t_\n2\t!\t!\tPUNCT\t_\t_\t1\tpunct\t_\t_\n\n',
  });
  const { blob, warnings } = await API.writeParticipantPack(benchmark, blobs, () => {});
  const pack = await textsIn(blob);
  expect(warnings.join()).toContain('apart (ud) records no spacing');
  expect(warnings.join()).toContain('same (ud) is left out');
  expect(Object.keys(pack).filter((name) => pack[name].includes('\t'))).toEqual([
    'data/ud/overlap/dev.conllu',
    'data/ud/apart/dev.conllu',
  ]);
  expect(pack['data/ud/apart/dev.conllu']).toBe(chinese);
  expect(pack['data/ud/overlap/dev.conllu']).not.toMatch(/^\d+\t\p{sc=Latin}{4}/mu);
  expect(pack['data/ud/same/test.txt']).toContain(
    /^# text = (.{20,})$/m.exec(sampleText('english-gold'))![1],
  );
  expect(pack['README.md']).toContain('ud/same/test.conllu');
  expect(pack['pages/1-tasks.md']).toContain('UPOS');
});

test('the participant pack has no dev gold while a test set that it may repeat is not loaded', async () => {
  const yaml = `title: Two splits of one corpus
language: Polish
tagsets:
  - id: ud
    datasets:
      - { id: first, tasks: [UPOS], test: { file: english-gold.conllu }, dev: { file: polish-gold.conllu } }
      - { id: second, tasks: [UPOS], test: { file: absent.conllu } }
`;
  const benchmark = await benchmarkOf(yaml, SAMPLE_GOLD);
  const { blob, warnings } = await API.writeParticipantPack(benchmark, blobs, () => {});
  expect(unloadedGold(benchmark).map(goldTitle)).toEqual(['second (ud, test)']);
  expect(warnings.join()).toContain('first (ud) is left out until every test set is loaded');
  expect(Object.keys(await textsIn(blob)).filter((name) => name.startsWith('data/'))).toEqual([
    'data/ud/first/test.txt',
  ]);
});

test('a full pack gives back the setup, the gold and the published submissions', async () => {
  const benchmark = await benchmarkOf(SAMPLE_YAML, SAMPLE_GOLD);
  await submitZip(benchmark, sampleSubmission('careful'), 'careful');
  const { blob } = await API.writeFullPack(benchmark, blobs, () => {});
  const opened = await open('pack.zip', await bytesOf(blob));
  expect(opened).toMatchObject({
    yaml: SAMPLE_YAML,
    gold: benchmark.record.gold,
    submissions: benchmark.submissions,
  });
  expect(opened.files).toHaveLength(4);
});

const ROWS = { careful: { Rank: 1, LAS: '89.38' }, hasty: { Rank: 2, LAS: '67.08' } };
const fixture = (name: string) => open(name, readFileSync(`tests/fixtures/${name}`));

test('the version 1 pack and leaderboard open', async () => {
  const { yaml, gold, submissions, files } = await fixture('pack-v1.zip');
  files.forEach(withBlob);
  const benchmark = {
    record: { id: '', createdAt: 0, yaml, gold },
    config: parseConfig(yaml).config,
    submissions,
  };
  expect(scoresIn(await leaderboardOf(benchmark))).toMatchObject(ROWS);
  expect(scoresIn((await fixture('leaderboard-v1.json')).leaderboard)).toMatchObject(ROWS);
});

const header = { format: 'goldlens-leaderboard', version: 1 };

test.each([
  ['newer Goldlens', 'leaderboard.json', JSON.stringify({ ...header, version: 2 })],
  ['is damaged at', 'leaderboard.json', JSON.stringify(header)],
  ['not valid JSON', 'leaderboard.json', '{"format"'],
  ['cut short', 'pack.zip', zipped(SAMPLE_GOLD).subarray(0, 99)],
  ['no benchmark here', 'gold.conllu', sampleText('polish-gold')],
])('a file that cannot be opened says why: %s', async (message, name, content) => {
  await expect(open(name, content)).rejects.toThrow(message);
});
