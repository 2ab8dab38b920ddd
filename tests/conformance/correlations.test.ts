import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pearson, spearman } from '../../src/engine/analysis/correlation.ts';
import { analyse, defaultTasks } from '../../src/engine/benchmark/analysis.ts';
import { buildLeaderboard } from '../../src/engine/benchmark/leaderboard.ts';
import { parseConfig } from '../../src/engine/benchmark/parse-config.ts';
import { ITEM_METRICS } from '../../src/engine/scoring/metrics/item-metrics.ts';
import { hasShared, sharedPath } from '../support/shared.ts';

/** The paper's F1 scores, as the published rows of a benchmark. */
function paperLeaderboard() {
  const [header, ...lines] = readFileSync(sharedPath('data/nlpre/published-scores.csv'), 'utf8')
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(','));
  const rows = new Map<string, { scores: Record<string, object> }>();
  const datasets: Record<string, Record<string, string[]>> = {};
  for (const line of lines) {
    const [tagset, model, embeddings, dataset, score] = line;
    if (score !== 'F1') continue;
    const tasks = ITEM_METRICS.filter((task) => line[header.indexOf(task)]);
    (datasets[tagset] ??= {})[dataset] ??= tasks;
    const key = [tagset, model, embeddings].join();
    const row = rows.get(key) ?? {
      tagset,
      model,
      embeddings: embeddings || undefined,
      scores: {} as Record<string, object>,
    };
    row.scores[dataset] = {
      f1: Object.fromEntries(tasks.map((task) => [task, Number(line[header.indexOf(task)])])),
    };
    rows.set(key, row);
  }
  const yaml = JSON.stringify({
    title: 'NLPre-PL',
    language: 'Polish',
    tagsets: Object.entries(datasets).map(([id, own]) => ({
      id,
      datasets: Object.entries(own).map(([id, tasks]) => ({ id, tasks, test: { file: id } })),
    })),
    published: { source: 'The paper', rows: [...rows.values()] },
  });
  const parsed = parseConfig(yaml);
  if (!parsed.ok) throw new Error(JSON.stringify(parsed.mistakes));
  return buildLeaderboard({ record: { gold: {} }, config: parsed.config, submissions: [] });
}

test.skipIf(!hasShared)('without PDB-UD, the correlations are those of the NLPre paper', () => {
  const leaderboard = paperLeaderboard();
  const { groups } = analyse(leaderboard, {
    tasks: defaultTasks(leaderboard),
    leftOut: ['ud/PDB-UD'],
    byEmbeddings: false,
  });
  const vector = (name: string) => groups.find(({ label }) => label === name)!.vector;
  expect(pearson(vector('stanza · ud'), vector('stanza · morfeusz'))).toBeCloseTo(0.997, 3);
  expect(pearson(vector('stanza · ud'), vector('spacy · morfeusz'))).toBeCloseTo(0.749, 3);
  expect(pearson(vector('trankit · ud'), vector('concraft · morfeusz'))).toBeCloseTo(0.703, 3);
  expect(spearman(vector('trankit · ud'), vector('concraft · morfeusz'))).toBeCloseTo(0.886, 3);
});
