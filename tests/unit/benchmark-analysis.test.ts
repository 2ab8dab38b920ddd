import { expect, test } from 'vitest';
import { pearson, spearman } from '../../src/engine/analysis/correlation.ts';
import { fiveNumbers } from '../../src/engine/analysis/quantiles.ts';
import { analyse } from '../../src/engine/benchmark/analysis.ts';
import { withDistinctModels } from '../../src/engine/benchmark/leaderboard.ts';
import type { Leaderboard, LeaderboardRow, RowScores } from '../../src/engine/benchmark/model.ts';
import { leaderboardCsv, leaderboardHtml, publishable } from '../../src/engine/export/leaderboard-formats.ts';

function row(
  model: string,
  value: number,
  extra: Partial<RowScores> = {},
  source: LeaderboardRow['source'] = 'scored',
): LeaderboardRow {
  const scores = { f1: { UPOS: { value } }, alignedAccuracy: {}, ...extra };
  return { id: model, model, source, scores: { a: scores, overall: scores } };
}

const leaderboard: Leaderboard = {
  format: 'goldlens-leaderboard',
  version: 1,
  goldlens: '0',
  title: 'T',
  language: 'L',
  customMetrics: ['own'],
  tagsets: [
    {
      id: 'ud',
      name: 'UD',
      datasets: [{ id: 'a', name: 'A', optional: false, tasks: ['UPOS'] }],
      rows: [
        row('m', 0.5, { custom: { own: { error: 'a gold sentence' } } }),
        { ...row('m', 0.75), embeddings: 'e' },
        row('m', 0.25),
        row('m', 0.1, {}, 'published'),
        ...(['stale', 'unofficial', 'incomplete'] as const).map((code) =>
          row('m', 0, { unranked: { code, reason: 'Why.' } }),
        ),
      ],
    },
  ],
};

test('a constant vector has no correlation, and ties share a rank', () => {
  expect(pearson([0.3, 0.1 + 0.2, 0.3], [1, 2, 3])).toBeNull();
  expect(spearman([1, 2, 3], [1, 1, 1])).toBeNull();
  expect(spearman([1, 1, 2], [1, 2, 3])).toBeCloseTo(Math.sqrt(3) / 2, 12);
});

test('quartiles are interpolated', () => {
  expect(fiveNumbers([4, 1, 3, 2])).toEqual({ min: 1, q1: 1.75, median: 2.5, q3: 3.25, max: 4 });
});

test('a model is averaged over its embeddings, but not with a namesake, or an unranked or published row', () => {
  const { groups, omitted } = analyse(withDistinctModels(leaderboard), {
    tasks: ['UPOS'],
    leftOut: [],
    byEmbeddings: false,
  });
  expect(groups.map(({ label, vector }) => [label, vector])).toEqual([
    ['m', [0.625]],
    ['m (2)', [0.25]],
    ['m · published', [0.1]],
  ]);
  expect(omitted).toHaveLength(3);
});

test('exports mark such rows, and drop the messages of custom metrics', () => {
  expect(JSON.stringify(publishable(leaderboard))).not.toContain('gold sentence');
  for (const text of [leaderboardCsv(leaderboard), leaderboardHtml(leaderboard)]) {
    expect(text).not.toContain('gold sentence');
    for (const mark of ['stale', 'unofficial', 'incomplete', 'published']) expect(text).toContain(mark);
  }
});
