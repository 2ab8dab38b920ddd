import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { goldEntry, goldFileSpecs, loadedGold, unloadedGold } from '../../src/engine/benchmark/gold.ts';
import { buildLeaderboard } from '../../src/engine/benchmark/leaderboard.ts';
import { editYaml, mergeYaml, type Edit } from '../../src/engine/benchmark/edit-yaml.ts';
import { parseConfig } from '../../src/engine/benchmark/parse-config.ts';
import { withRowsInStep } from '../../src/engine/benchmark/published-rows.ts';
import { unscoredFiles } from '../../src/engine/benchmark/results.ts';
import { zipEntries } from '../../src/engine/input/archives/zip.ts';
import { changeSetup } from '../../src/engine/library/change-setup.ts';
import { NO_RECORDS } from '../../src/engine/library/records.ts';
import { ProblemLog } from '../../src/engine/problems/problem-log.ts';
import * as API from '../../src/services/api.ts';
import { scoreSubmissions } from '../../src/services/benchmark/submissions.ts';
import { bytesOf } from '../../src/services/blobs.ts';
import { SAMPLE_GOLD, SAMPLE_YAML, sampleSubmission, sampleText } from '../support/samples.ts';
import { benchmarkOf, blobs, context, imported, scoresIn, submitZip } from '../support/services.ts';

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

test('results follow a new id and file name, and are stale until that file is loaded', async () => {
  const benchmark = await afterChange(`missing: zero\n${SAMPLE_YAML.replaceAll('english', 'en')}`);
  const { unranked, f1 } = buildLeaderboard(benchmark).tagsets[0].rows[0].scores.overall;
  expect([unranked.code, f1.Average?.rank]).toEqual(['stale', undefined]);
  const [spec] = unloadedGold(benchmark);
  Object.assign(
    benchmark.record.gold,
    goldEntry(spec, (await imported('en-gold.conllu', sampleText('english-gold'))).ref),
  );
  expect(scoresIn(buildLeaderboard(benchmark))).toMatchObject({ hasty: { Rank: 1, Average: '86.43' } });
});

test.each([
  ['a save', 'a b', ['A', undefined]],
  ['a new data set', 'a b c', ['A', undefined, undefined]],
  ['new ids', 'x y', ['A', undefined]],
  ['a new id and a new data set', 'x b c', ['A', undefined, undefined]],
  ['a removal and a new data set', 'b c', [undefined, undefined]],
  ['a removal and a new id', 'y', [undefined]],
])('data sets whose files have one name share no gold after %s', (_, ids, expected) => {
  const yamlOf = (list: string) => {
    const datasets = list.split(' ').map((id) => ({ id, tasks: ['UPOS'], test: { file: 'test.conllu' } }));
    return JSON.stringify({ title: 'T', language: 'L', tagsets: [{ id: 't', datasets }] });
  };
  const gold = goldEntry(goldFileSpecs(parseConfig(yamlOf('a b')).config)[0], {
    file: 'A',
    name: 'test.conllu',
  });
  const benchmarks = [{ id: 'b', createdAt: 0, yaml: yamlOf('a b'), gold }];
  const [record] = changeSetup('b', yamlOf(ids))({ ...NO_RECORDS, benchmarks }).benchmarks;
  const [tagset] = parseConfig(record.yaml).config.tagsets;
  expect(tagset.datasets.map((dataset) => loadedGold(record, tagset, dataset)?.file)).toEqual(expected);
});

test('the published rows of NLPre-PL follow when it is trimmed', () => {
  const preset = readFileSync('public/presets/nlpre-pl.yaml', 'utf8');
  const rowsAfter = (...edits: Edit[]) =>
    parseConfig(withRowsInStep(preset, editYaml(preset, ...edits))).config.published?.rows;
  const { rows } = parse(preset).published;
  const ud = rows.filter(({ tagset }) => tagset === 'ud');
  expect(rowsAfter([['tagsets', 0], undefined])).toEqual(ud);
  expect(
    rowsAfter(
      [['tagsets', 1, 'datasets', 1], undefined],
      [['tagsets', 1, 'datasets', 0, 'id'], 'nkjp1m'],
      [['tagsets', 1, 'id'], 'universal'],
    ),
  ).toEqual([
    ...rows.filter((row) => !ud.includes(row)),
    ...ud.map((row) => ({
      ...row,
      tagset: 'universal',
      scores: { nkjp1m: row.scores.byType, 'PDB-UD': row.scores['PDB-UD'] },
    })),
  ]);
  const own = { id: 'own', tasks: ['UPOS'], test: { file: 'own.conllu' } };
  expect(rowsAfter([['tagsets', 0], undefined], [['tagsets', 0, 'datasets'], [own]])).toBeUndefined();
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
