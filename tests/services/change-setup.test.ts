import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { unloadedGold } from '../../src/engine/benchmark/gold.ts';
import { buildLeaderboard } from '../../src/engine/benchmark/leaderboard.ts';
import { mergeYaml } from '../../src/engine/benchmark/edit-yaml.ts';
import { parseConfig } from '../../src/engine/benchmark/parse-config.ts';
import { unscoredFiles } from '../../src/engine/benchmark/results.ts';
import { zipEntries } from '../../src/engine/input/archives/zip.ts';
import { changeSetup } from '../../src/engine/library/change-setup.ts';
import { NO_RECORDS } from '../../src/engine/library/records.ts';
import { ProblemLog } from '../../src/engine/problems/problem-log.ts';
import * as API from '../../src/services/api.ts';
import { scoreSubmissions } from '../../src/services/benchmark/submissions.ts';
import { bytesOf } from '../../src/services/blobs.ts';
import { SAMPLE_GOLD, SAMPLE_YAML, sampleSubmission, sampleText } from '../support/samples.ts';
import { benchmarkOf, blobs, context, scoresIn, submitZip } from '../support/services.ts';

async function afterChange(yaml: string) {
  const benchmark = await benchmarkOf(SAMPLE_YAML, SAMPLE_GOLD);
  await submitZip(benchmark, sampleSubmission('hasty'), 'hasty');
  const edit = changeSetup('b', yaml);
  const once = edit({ ...NO_RECORDS, benchmarks: [benchmark.record], submissions: benchmark.submissions });
  expect(edit(once)).toEqual(once);
  return { record: once.benchmarks[0], config: parseConfig(yaml).config, submissions: once.submissions };
}

test.each([
  ['a tagset', SAMPLE_YAML.replace('id: ud', 'id: universal')],
  ['a data set', SAMPLE_YAML.replace('id: english', 'id: en')],
  [
    'two data sets that swap theirs',
    SAMPLE_YAML.replace(/id: (english|polish)/g, (_, id) => `id: ${id === 'english' ? 'polish' : 'english'}`),
  ],
  ['everything', SAMPLE_YAML.replaceAll('id: ', 'id: new-')],
])('gold and submissions follow a new id for %s', async (_, yaml) => {
  const benchmark = await afterChange(yaml);
  expect([unloadedGold(benchmark), unscoredFiles(benchmark)]).toEqual([[], []]);
  // ((88.35 + 79.21 + 67.08) / 3 + (100 + 89.29) / 2) / 2
  expect(scoresIn(buildLeaderboard(benchmark))).toMatchObject({
    hasty: { Rank: 1, Average: '86.43' },
  });
});

test('a data set that moves to another tagset keeps its gold', async () => {
  const yaml = SAMPLE_YAML.replace('      - id: polish', '  - id: other\n    datasets:\n      - id: polish');
  expect(unloadedGold(await afterChange(yaml))).toEqual([]);
});

test('a data set that takes another’s place, with other gold, gets none of its results', async () => {
  const { submissions } = await afterChange(SAMPLE_YAML.replaceAll('english', 'irish'));
  expect(submissions[0].results.irish).toBeUndefined();
});

test('an unsaved setup takes in what was saved meanwhile, and keeps its own side of a conflict', () => {
  const mine = `# Mine\n${SAMPLE_YAML.replace('Several', 'Two').replace('Sample benchmark', 'My title')}`;
  const theirs = `${SAMPLE_YAML.replace('[Tokens, UPOS]', '[UPOS]').replace('Sample benchmark', 'Theirs')}pages: [{ title: A, text: B }]\n`;
  const { yaml, conflicts } = mergeYaml(SAMPLE_YAML, mine, theirs);
  expect(parse(yaml)).toEqual({ ...parse(theirs), title: 'My title', language: 'Two' });
  expect([yaml.split('\n')[0], conflicts]).toEqual(['# Mine', ['title']]);
  expect(mergeYaml(SAMPLE_YAML, 'title: [', theirs)).toBeNull();
});

test('the participant pack’s raw text is reported as missing, not scored', async () => {
  const benchmark = await benchmarkOf(`missing: zero\n${SAMPLE_YAML}`, SAMPLE_GOLD);
  const pack = zipEntries(
    await bytesOf((await API.writeParticipantPack(benchmark, blobs, () => {})).blob),
    new ProblemLog('gold'),
  );
  const raw = Buffer.from(pack.find(({ name }) => name === 'data/ud/english/test.txt').read()).toString();
  const files = {
    'ud/english/test.txt': raw.replaceAll('\n', '\r\n'),
    'ud/polish/test.conllu': sampleText('polish-system'),
  };
  const { candidates, strays } = await submitZip(benchmark, files);
  expect(candidates[0].missing.map(({ id }) => id)).toEqual(['english']);
  expect(strays).toEqual([{ name: 'all/ud/english/test.txt', reason: expect.stringContaining('raw text') }]);

  // With no gold at hand the check lets it through, and scoring refuses it.
  await submitZip({ ...benchmark, record: { ...benchmark.record, gold: {} } }, files);
  const updates = [];
  await scoreSubmissions(benchmark, (update) => updates.push(update), context);
  expect(updates.find(({ dataset }) => dataset === 'english').result.refused).toContain('counts as missing');
  // A tokenizer's own text file is still an output.
  expect((await submitZip(benchmark, { 'ud/english/test.txt': raw.replaceAll('.', ' .') })).strays).toEqual(
    [],
  );
});
