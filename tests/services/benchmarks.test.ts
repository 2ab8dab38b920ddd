import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { codeKey, withoutFailedMetrics } from '../../src/engine/benchmark/custom-metric/pending.ts';
import { matchGoldFiles } from '../../src/engine/benchmark/gold.ts';
import { buildLeaderboard } from '../../src/engine/benchmark/leaderboard.ts';
import { parseConfig } from '../../src/engine/benchmark/parse-config.ts';
import { leaderboardTable } from '../../src/engine/benchmark/leaderboard-table.ts';
import { unscoredFiles, withResults } from '../../src/engine/benchmark/results.ts';
import { customCounts, runPendingMetrics } from '../../src/services/benchmark/custom-metrics.ts';
import {
  checkSubmissions,
  draftsOf,
  groupCheckedFiles,
  scoreAhead,
} from '../../src/services/benchmark/submissions.ts';
import { tagged } from '../support/conllu.ts';
import { toy } from '../support/experiments.ts';
import { SAMPLE_GOLD, SAMPLE_YAML, sampleSubmission, sampleText, zipped } from '../support/samples.ts';
import { benchmarkOf, context, scoresIn, leaderboardOf, picked, submitZip } from '../support/services.ts';
import { hasShared, sharedPath } from '../support/shared.ts';

test.skipIf(!hasShared)('six teams on eight treebanks get the official score in every cell', async () => {
  const TASKS = 'Tokens Sentences Words UPOS XPOS UFeats AllTags Lemmas UAS LAS CLAS MLAS BLEX'.split(' ');
  const treebanks = readdirSync(sharedPath('data/conll18/gold')).map((name) => name.replace('.conllu', ''));
  const teams = readdirSync(sharedPath('data/conll18/systems'));
  const filesIn = (folder: string, prefix = '') =>
    treebanks.map((id) => [
      `${prefix}${id}.conllu`,
      readFileSync(sharedPath('data/conll18', folder, `${id}.conllu`)),
    ]);
  const datasets = treebanks.map((id) => ({ id, tasks: TASKS, test: { file: `${id}.conllu` } }));
  const benchmark = await benchmarkOf(
    JSON.stringify({ title: 'CoNLL 2018', language: 'Several', tagsets: [{ id: 'ud', datasets }] }),
    Object.fromEntries(filesIn('gold')),
  );
  await submitZip(
    benchmark,
    Object.fromEntries(teams.flatMap((team) => filesIn(`systems/${team}`, `${team}/`))),
  );
  const leaderboard = buildLeaderboard(benchmark);

  // Uppsala-18 has no XPOS, and so no score where the official table has 0.
  const isAbsent = (team: string, task: string) =>
    team === 'Uppsala-18' && ['XPOS', 'AllTags'].includes(task);

  /** One column of the official table, by task. */
  const official = (treebank: string, team: string, column: number) => {
    const { tables } = JSON.parse(
      readFileSync(sharedPath(`expected/pairs/conll18-${treebank}-${team}.json`), 'utf8'),
    );
    const rows = tables['-v'].split('\n').map((line) => line.split('|').map((cell) => cell.trim()));
    return Object.fromEntries(
      rows
        .filter((row) => TASKS.includes(row[0]) && row[column] && !isAbsent(team, row[0]))
        .map((row) => [row[0], row[column]]),
    );
  };
  for (const [measure, column] of [
    ['f1', 3],
    ['alignedAccuracy', 4],
  ] as const)
    for (const treebank of treebanks)
      expect(scoresIn(leaderboard, treebank, measure)).toMatchObject(
        Object.fromEntries(teams.map((team) => [team, official(treebank, team, column)])),
      );

  expect(Object.keys(scoresIn(leaderboard)['Uppsala-18'])).not.toContain('XPOS');
  const view = {
    board: leaderboard.tagsets[0],
    customMetrics: [],
    scopeId: treebanks.at(-1)!,
    measure: 'f1',
  };
  expect(leaderboardTable(view).notes.join()).toContain(
    'XPOS, AllTags: entered but not predicted by Uppsala-18.',
  );
  // By ../shared/expected/bootstrap.json, UDPipe-Future does not differ from the row above it.
  benchmark.config.tagsets[0].datasets = [{ ...benchmark.config.tagsets[0].datasets[0], tasks: ['UPOS'] }];
  const [english] = (await leaderboardOf(benchmark)).tagsets;
  const upos = (team: string) => english.rows.find(({ model }) => model === team)!.scores.en_ewt.f1.UPOS!;
  expect(upos('HIT-SCIR-18').rank).toBe(1);
  expect(upos('UDPipe-Future').rank).toBe(3);
  expect(upos('UDPipe-Future').p).toBeGreaterThan(0.05);
});

test.skipIf(!hasShared).each(['refuse', 'zero'])(
  'XPOS blanked in gold is in no Average, and does not lift the team that has none (missing: %s)',
  async (missing) => {
    const read = (path: string) => readFileSync(sharedPath(path), 'utf8');
    const gold = read('data/conll18/gold/ga_idt.conllu').replace(/^((?:[^\t\n]+\t){4})[^\t]+/gm, '$1_');
    const datasets = [{ id: 'ga', tasks: ['UPOS', 'XPOS', 'LAS'], test: { file: 'ga.conllu' } }];
    const benchmark = await benchmarkOf(
      JSON.stringify({ title: 'T', language: 'Irish', missing, tagsets: [{ id: 'ud', datasets }] }),
      { 'ga.conllu': gold },
    );
    const teams = ['Uppsala-18', 'Stanford-18'];
    for (const team of teams)
      await submitZip(benchmark, { 'ga.conllu': read(`data/conll18/systems/${team}/ga_idt.conllu`) }, team);
    const scores = scoresIn(buildLeaderboard(benchmark));
    for (const team of teams) {
      const table = JSON.parse(read(`expected/pairs/conll18-ga_idt-${team}.json`)).tables['-v'];
      const f1 = (task: string) => Number(new RegExp(`^${task} .*`, 'm').exec(table)[0].split('|')[3]);
      expect(Object.keys(scores[team])).toEqual(['Rank', 'Average', 'UPOS', 'LAS']);
      expect(Math.abs(scores[team].Average - (f1('UPOS') + f1('LAS')) / 2)).toBeLessThan(0.011);
    }
  },
);

test('a missing data set can score 0', async () => {
  const benchmark = await benchmarkOf(`missing: zero\n${SAMPLE_YAML}`, SAMPLE_GOLD);
  await submitZip(benchmark, { 'polish.conllu': sampleText('polish-system') }, 'half');
  // (0 + (100 + 89.29) / 2) / 2
  expect(scoresIn(await leaderboardOf(benchmark))).toMatchObject({
    half: { Rank: 1, Average: '47.32', LAS: '0.00' },
  });
});

test('the manual’s example leads to a leaderboard', async () => {
  const [, yaml] = /```yaml\n(.*?)```/s.exec(readFileSync('docs/guides/run-a-benchmark.md', 'utf8'))!;
  const sentence = (tags: string[]) =>
    ['Hundurin', 'svevur', '.'].map((form, i) => `${form}\t${tags[i]}\n`).join('');
  const benchmark = await benchmarkOf(yaml, { 'news-test.tsv': sentence(['NOUN', 'VERB', 'PUNCT']) });
  // One sentence shows no sentence ends, so Sentences is no task.
  await submitZip(benchmark, { 'ud/news/test.conllu': sentence(['NOUN', 'NOUN', 'PUNCT']) }, 'My tagger');
  expect(scoresIn(await leaderboardOf(benchmark))).toMatchObject({
    'My tagger': { Rank: 1, UPOS: '66.67', Average: '66.67' },
  });
});

test('a result of an earlier version is scored again, and keeps its rank until then', async () => {
  const yaml =
    'title: T\nlanguage: L\ntagsets: [{ id: t, datasets: [{ id: d, tasks: [UPOS], test: { file: g.conllu } }] }]';
  const benchmark = await benchmarkOf(yaml, { 'g.conllu': tagged('a/X b/X') });
  await submitZip(benchmark, { 'd.conllu': tagged('a/X b/Y') });
  expect(unscoredFiles(benchmark)).toHaveLength(0);
  benchmark.submissions[0].results.d.signature = 'goldlens:0.2.0';
  expect(unscoredFiles(benchmark)).toHaveLength(1);
  expect(Object.values(scoresIn(buildLeaderboard(benchmark)))).toMatchObject([{ Rank: 1, UPOS: '50.00' }]);
});

test('gold is matched by its path, and by its name only where that is unambiguous', () => {
  const datasets = ['a/test.conllu', 'b/test.conllu', './c/own.conllu'].map((file, i) => ({
    id: `d${i}`,
    tasks: ['UPOS'],
    test: { file },
  }));
  const { config } = parseConfig(
    JSON.stringify({ title: 'T', language: 'L', tagsets: [{ id: 't', datasets }] }),
  );
  const matched = (...names: string[]) =>
    matchGoldFiles(
      config,
      names.map((name) => ({ name })),
    ).map(([{ dataset }, { name }]) => [dataset.id, name]);
  expect(matched('all/b/test.conllu', 'own.conllu')).toEqual([
    ['d1', 'all/b/test.conllu'],
    ['d2', 'own.conllu'],
  ]);
  expect(matched('test.conllu', 'x/own.conllu', 'y/own.conllu')).toEqual([]);
});

test('one test.conllu is the gold of several data sets only if it comes beside the setup', () => {
  const datasets = ['news', 'web'].map((id) => ({ id, tasks: ['UPOS'], test: { file: 'test.conllu' } }));
  const tagsets = [
    { id: 'ud', datasets },
    { id: 'own', datasets: datasets.slice(0, 1) },
  ];
  const { config } = parseConfig(JSON.stringify({ title: 'T', language: 'L', tagsets }));
  const matched = (areBeside: boolean, ...folders: string[]) =>
    matchGoldFiles(
      config,
      folders.map((folder) => ({ name: `${folder}test.conllu`, folder })),
      { areBeside },
    ).map(([{ key }, { folder }]) => `${key} ${folder}`.trim());
  expect(matched(true, '')).toEqual(['ud/news/test', 'ud/web/test', 'own/news/test']);
  expect(matched(false, '')).toEqual([]);
  expect(matched(false, 'news/')).toEqual([]);
  for (const areBeside of [true, false])
    expect(matched(areBeside, 'ud/news/', 'web/')).toEqual(['ud/news/test ud/news/', 'ud/web/test web/']);
});

test('a custom metric that has been mended no longer counts as failed', async () => {
  const yaml = (code: string) => `${SAMPLE_YAML}metrics: [{ name: Mine, code: '${code}' }]\n`;
  const benchmark = await benchmarkOf(yaml('() => nothing'), SAMPLE_GOLD);
  await submitZip(benchmark, { 'polish.conllu': sampleText('polish-system') });
  benchmark.record.trustedCode = [codeKey('() => nothing')];
  await runPendingMetrics(
    benchmark,
    (update) => (benchmark.submissions = withResults(benchmark.submissions, [update])),
    context,
  );
  expect(withoutFailedMetrics(benchmark)).toHaveLength(1);
  expect(withoutFailedMetrics({ ...benchmark, config: parseConfig(yaml('() => 1')).config })).toEqual([]);
});

test('files that were scored while their details were typed are not scored again', async () => {
  const benchmark = await benchmarkOf(SAMPLE_YAML, SAMPLE_GOLD);
  const checked = await checkSubmissions(
    benchmark,
    picked({ 'all.zip': zipped(sampleSubmission('hasty')) }),
    context,
  );
  const take = scoreAhead(benchmark, checked, context);
  const [files] = groupCheckedFiles(benchmark.config, checked).candidates;
  const drafts = draftsOf(benchmark.record.id, [{ files, details: { model: 'hasty' } }], null);
  expect(unscoredFiles({ ...benchmark, submissions: drafts })).toHaveLength(2);
  // Taking the scores stops the work, so the same work is waited for beside it.
  await submitZip(await benchmarkOf(SAMPLE_YAML, SAMPLE_GOLD), sampleSubmission('hasty'));
  const submissions = take(drafts).map((draft) => ({ ...draft, published: true }));
  expect(unscoredFiles({ ...benchmark, submissions })).toEqual([]);
  // ((88.35 + 79.21 + 67.08) / 3 + (100 + 89.29) / 2) / 2
  expect(scoresIn(buildLeaderboard({ ...benchmark, submissions })).hasty.Average).toBe('86.43');
});

test('a custom metric is ranked and tested like a built-in one, if it adds up over sentences', async () => {
  const right = 'gold.filter((word) => word.match !== null && system[word.match].upos === word.upos).length';
  const total = (count: string) => `all.reduce((sum, { gold, system }) => sum + ${count}, 0)`;
  const metrics = [
    {
      name: 'Counted',
      code: `(all) => ({ correct: ${total(right)}, gold: ${total('gold.length')}, system: ${total('system.length')} })`,
    },
    { name: 'Share', code: `(all) => ${total(right)} / ${total('gold.length')}` },
    { name: 'Squared', code: `(all) => (${total(right)} / ${total('gold.length')}) ** 2` },
  ];
  const datasets = [{ id: 'd', tasks: ['UPOS'], test: { file: 'g.conllu' } }];
  const benchmark = await benchmarkOf(
    JSON.stringify({ title: 'T', language: 'L', metrics, tagsets: [{ id: 't', datasets }] }),
    { 'g.conllu': toy('text', undefined, 80) },
  );
  const wrongIn = (every: number) => toy('text', (word) => word % every === 0, 80);
  await submitZip(benchmark, { 'a/d.conllu': wrongIn(7), 'b/d.conllu': wrongIn(8) });
  benchmark.record.trustedCode = metrics.map(({ code }) => codeKey(code));
  await runPendingMetrics(
    benchmark,
    (update) => (benchmark.submissions = withResults(benchmark.submissions, [update])),
    context,
  );
  const leaderboard = await leaderboardOf(benchmark);
  const { f1, custom } = leaderboard.tagsets[0].rows[0].scores.overall;
  // 115 of a's 800 words are wrong, and 100 of b's.
  expect(f1.UPOS).toEqual({ value: 685 / 800, rank: 2, interval: expect.any(Array), p: expect.any(Number) });
  expect(custom).toEqual({
    Counted: f1.UPOS,
    Share: { ...f1.UPOS, interval: f1.UPOS.interval.map((end) => expect.closeTo(end, 12)) },
    Squared: { value: (685 / 800) ** 2, rank: 2 },
  });
  const view = {
    board: leaderboard.tagsets[0],
    customMetrics: leaderboard.customMetrics,
    scopeId: 'overall',
    measure: 'f1',
  };
  expect(leaderboardTable({ ...view, by: 'Squared' }).rows.map(({ name, rank }) => [name, rank])).toEqual([
    ['b', 1],
    ['a', 2],
  ]);
});

test('a cancelled count of a custom metric does not fail the one that took its place', async () => {
  const code = '(all) => ({ correct: 0, gold: all.length, system: 0 })';
  const benchmark = await benchmarkOf(
    `${SAMPLE_YAML}metrics: [{ name: Own, code: '${code}' }]\n`,
    SAMPLE_GOLD,
  );
  await submitZip(benchmark, sampleSubmission('hasty'));
  benchmark.record.trustedCode = [codeKey(code)];
  await runPendingMetrics(
    benchmark,
    (update) => (benchmark.submissions = withResults(benchmark.submissions, [update])),
    context,
  );
  const signal = AbortSignal.abort();
  const api = () => ({ countCustomMetric: () => Promise.reject(signal.reason) });
  const [cancelled, next] = await Promise.allSettled([
    customCounts(benchmark, { ...context, signal, api }),
    customCounts(benchmark, context),
  ]);
  expect([cancelled.status, next.value?.size]).toEqual(['rejected', 2]);
});

test('two submissions of one name are told apart, and the column that ranks them comes first', async () => {
  const benchmark = await benchmarkOf(SAMPLE_YAML, SAMPLE_GOLD);
  for (const system of ['hasty', 'careful']) await submitZip(benchmark, sampleSubmission(system));
  for (const { details } of benchmark.submissions) details.model = 'x';
  const [board] = buildLeaderboard(benchmark).tagsets;
  const { rows, columns } = leaderboardTable({
    board,
    customMetrics: [],
    scopeId: 'english',
    measure: 'f1',
    by: 'LAS',
  });
  expect(rows.map(({ name }) => name)).toEqual(['x (2)', 'x']);
  expect(columns.map(({ label }) => label)).toEqual(['LAS', 'Average', 'Tokens', 'UPOS']);
});

test('a custom metric may not take a built-in name, and one that was stored with it still opens', () => {
  const yaml = `${SAMPLE_YAML}metrics: [{ name: bleu, code: '() => 1' }]\n`;
  expect(parseConfig(yaml, { isEdited: true }).mistakes).toMatchObject([
    { message: expect.stringContaining('"bleu" is that of a built-in') },
  ]);
  expect(parseConfig(yaml).config.metrics).toMatchObject([{ name: 'bleu (custom)' }]);
});
