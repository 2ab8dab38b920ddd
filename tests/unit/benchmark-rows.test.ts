import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sourceKey } from '../../src/engine/benchmark/gold.ts';
import { buildLeaderboard } from '../../src/engine/benchmark/leaderboard.ts';
import { parseConfig } from '../../src/engine/benchmark/parse-config.ts';
import { leaderboardTable } from '../../src/engine/benchmark/leaderboard-table.ts';
import { groupSubmissionFiles } from '../../src/engine/benchmark/submission-files.ts';
import { upgradedResult } from '../../src/engine/library/migrations.ts';

const { config } = parseConfig(`title: T
language: L
tagsets:
  - id: ud
    datasets:
      - { id: news, tasks: [UPOS, Lemmas, LAS], test: { file: news } }
      - { id: extra, optional: true, tasks: [UPOS], test: { file: extra } }
`);
const slot = (name: string) => ({ file: name, name });
const record = {
  gold: Object.fromEntries(
    config.tagsets[0].datasets.map(({ id, test }) => [
      `ud/${id}/test`,
      { slot: slot(id), source: sourceKey(test) },
    ]),
  ),
};

const result = (gold: string, f1: Record<string, number>, more = {}) =>
  upgradedResult({
    system: slot('system'),
    gold: slot(gold),
    scores: Object.fromEntries(Object.entries(f1).map(([task, f1]) => [task, { f1, alignedAccuracy: f1 }])),
    ...more,
  });
const submission = (model: string, results: object, tasks: string[] | null = null) => ({
  id: model,
  tagset: 'ud',
  details: { model },
  published: true,
  tasks,
  results,
});
const boardOf = (...submissions: object[]) => buildLeaderboard({ record, config, submissions }).tagsets[0];

test('an optional data set is ranked by itself, and stays outside the overall Average', () => {
  const news = result('news', { UPOS: 0.75, Lemmas: 0.5, LAS: 0.25 });
  const [both, one] = boardOf(
    submission('both', { news, extra: result('extra', { UPOS: 1 }) }),
    submission('one', { news }),
  ).rows;
  for (const row of [both, one]) expect(row.scores.overall.f1.Average).toEqual({ value: 0.5, rank: 1 });
  expect(both.scores.extra.f1.Average).toEqual({ value: 1, rank: 1 });
  expect(one.scores.extra.unranked.code).toBe('incomplete');
});

test('a layer that gold lacks is no task, and one that a system lacks has no score', () => {
  const notAnnotated = ['Lemmas', 'ELAS'];
  const tagged = result(
    'news',
    { UPOS: 1, Lemmas: 1, LAS: 0 },
    { notAnnotated, notPredicted: ['LAS', 'XPOS'] },
  );
  const board = boardOf(
    submission('all in', { news: tagged }),
    submission('parser', { news: result('news', { UPOS: 0.5, Lemmas: 1, LAS: 0.25 }, { notAnnotated }) }),
    submission('tagger', { news: tagged }, ['UPOS']),
  );
  const tableOn = (scopeId: string) => leaderboardTable({ board, customMetrics: [], scopeId, measure: 'f1' });
  const { columns, rows, notes } = tableOn('overall');
  expect(columns.map(({ label }) => label)).toEqual(['Average', 'UPOS', 'LAS']);
  expect(
    rows.map(({ name, rank, cells }) => [
      name,
      rank,
      ...cells.map(({ score, words }) => score?.mean ?? words),
    ]),
  ).toEqual([
    ['parser', 1, 0.375, 0.5, 0.25],
    ['all in', null, undefined, 1, 'not predicted'],
    ['tagger', null, undefined, 1, undefined],
  ]);
  expect(notes).toEqual([
    'The gold of news is not annotated for Lemmas. No such task counts there.',
    'LAS: entered but not predicted by all in.',
  ]);
  expect(tableOn('extra').notes).toEqual([]);
});

test('the folder names of NLPre-PL are accepted, for one team or several', () => {
  const preset = parseConfig(readFileSync('public/presets/nlpre-pl.yaml', 'utf8')).config;
  const paths = ['ud/pdb', 'ud/nkjp1m_by_type', 'nkjp/nkjp1m_by_type'].map(
    (folder) => `${folder}/test.conllu`,
  );
  const layOut = (...teams: string[]) =>
    groupSubmissionFiles(
      preset,
      teams.flatMap((team) => paths.map((path) => ({ name: `${team}/${path}` }))),
    );
  const summary = ({ candidates }) =>
    candidates.map(({ team, files, missing }) => [team, files.size, missing.length]);
  expect(layOut('a').strays).toEqual([]);
  expect(summary(layOut('a'))).toEqual([
    [null, 2, 0],
    [null, 1, 0],
  ]);
  expect(summary(layOut('a', 'b'))).toEqual([
    ['a', 2, 0],
    ['a', 1, 0],
    ['b', 2, 0],
    ['b', 1, 0],
  ]);
});
