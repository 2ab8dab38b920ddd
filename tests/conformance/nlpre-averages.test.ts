import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { goldEntry, goldFileSpecs } from '../../src/engine/benchmark/gold.ts';
import { buildLeaderboard } from '../../src/engine/benchmark/leaderboard.ts';
import { parseConfig } from '../../src/engine/benchmark/parse-config.ts';
import { parseCatalog } from '../../src/engine/catalog/catalog.ts';
import { ITEM_METRICS } from '../../src/engine/scoring/metrics/item-metrics.ts';
import { mean } from '../../src/engine/scoring/metrics/scores.ts';
import { hasShared, sharedPath } from '../support/shared.ts';

type Line = Record<string, string>;

const publicFile = (path: string) => readFileSync(new URL(`../../public/${path}`, import.meta.url), 'utf8');

function preset(name: string) {
  const parsed = parseConfig(publicFile(`presets/${name}.yaml`));
  if (!parsed.ok) throw new Error(JSON.stringify(parsed.mistakes));
  return parsed.config;
}

function table(name: string): Line[] {
  const [header, ...lines] = readFileSync(sharedPath('data/nlpre', `published-${name}.csv`), 'utf8')
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(','));
  return lines.map((cells) => Object.fromEntries(header.map((key, i) => [key, cells[i]])));
}

const scoresOf = (line: Line): Record<string, number> =>
  Object.fromEntries(
    ['Average', ...ITEM_METRICS].filter((key) => line[key]).map((key) => [key, Number(line[key])]),
  );
const measureOf = (line: Line) => (line.score === 'F1' ? 'f1' : 'alignedAccuracy');
const linesOf = (model: Line) =>
  table('scores').filter((line) =>
    ['tagset', 'model', 'embeddings'].every((key) => line[key] === model[key]),
  );

function expectNear(actual: number | undefined, published: number) {
  expect(Math.abs((actual ?? NaN) - published)).toBeLessThanOrEqual(0.011);
}

describe.skipIf(!hasShared)('the figures of the NLPre paper', () => {
  const polish = preset('nlpre-pl');

  const gold = { file: '', name: '' };
  const record = { gold: Object.assign({}, ...goldFileSpecs(polish).map((spec) => goldEntry(spec, gold))) };
  // The paper's overall scores cover byName too.
  const tagsets = polish.tagsets.map((tagset) => ({
    ...tagset,
    datasets: tagset.datasets.map((each) => ({ ...each, optional: false })),
  }));

  /** A model's row, had it been submitted with the paper's scores for each task. */
  function rowOf(model: Line) {
    const results = {};
    for (const line of linesOf(model))
      for (const [task, value] of Object.entries(scoresOf(line)))
        (results[line.dataset] ??= { gold, scores: {} }).scores[
          line.score === 'F1' ? task : `${task}-aligned`
        ] = { value, status: 'scored' };
    const submissions = [{ tagset: model.tagset, details: model, published: true, results }];
    const config = { ...polish, tagsets, published: undefined };
    return buildLeaderboard({ record, config, submissions }).tagsets.flatMap(({ rows }) => rows)[0];
  }
  const averageOf = (line: Line) => rowOf(line).scores[line.dataset][measureOf(line)].Average!.value;

  test('each Average is the mean of its tasks', () => {
    expect(table('scores')).toHaveLength(84);
    for (const line of table('scores')) expectNear(averageOf(line), Number(line.Average));
  });

  test('the summary is the mean across data sets', () => {
    for (const model of table('summary')) {
      const { f1 } = rowOf(model).scores.overall;
      for (const [column, value] of Object.entries(scoresOf(model))) expectNear(f1[column]?.value, value);
    }
  });

  test('a published row that leaves out its averages gets them by the same rules', () => {
    const rows = polish.published!.rows.map(({ scores: { overall: _, ...scores }, ...row }) => ({
      ...row,
      scores: JSON.parse(JSON.stringify(scores, (key, value) => (key === 'Average' ? undefined : value))),
    }));
    const config = { ...polish, tagsets, published: { source: '', rows } };
    const found = buildLeaderboard({ record, config, submissions: [] }).tagsets.flatMap(
      (board) => board.rows,
    );
    expect(found).toHaveLength(table('summary').length);
    for (const [i, model] of table('summary').entries())
      for (const [column, value] of Object.entries(scoresOf(model)))
        expectNear(100 * found[i].scores.overall.f1[column]!.value, value);
  });

  test.each([
    ['byName', 90.69],
    ['byType', 90.56],
  ])('the mean F1 Average of %s is %d', (dataset, published) => {
    const lines = table('scores').filter((line) => line.dataset === dataset && line.score === 'F1');
    expectNear(mean(lines.map(averageOf)), published);
  });

  test('the preset holds exactly the published rows', () => {
    const rows = table('summary').map((model) => {
      const scores: Record<string, object> = { overall: { f1: scoresOf(model) } };
      for (const line of linesOf(model))
        scores[line.dataset] = { ...scores[line.dataset], [measureOf(line)]: scoresOf(line) };
      return {
        tagset: model.tagset,
        model: model.model,
        embeddings: model.embeddings || undefined,
        cpu: Number(model.tokens_per_s_cpu),
        gpu: Number(model.tokens_per_s_gpu) || undefined,
        scores,
      };
    });
    expect(polish.published?.rows).toEqual(rows);
  });
});

test.each(['nlpre-pl', 'nlpre-ga', 'nlpre-zh'])('%s states the catalog’s checksums', (name) => {
  const { checksums } = parseCatalog('', publicFile('catalog/checksums.tsv'), '');
  const needs = goldFileSpecs(preset(name)).filter(({ source }) => source.catalog);
  expect(needs).toHaveLength(2);
  for (const { url, source } of needs) expect(source.sha256).toBe(checksums.get(url!)!.sha256);
});
