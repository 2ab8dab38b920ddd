import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  averageAcross,
  tasksWith,
  withAverage,
  type ColumnScores,
} from '../../src/engine/benchmark/averages.ts';
import { goldFileSpecs } from '../../src/engine/benchmark/gold.ts';
import { parseConfig } from '../../src/engine/benchmark/parse-config.ts';
import { parseCatalog } from '../../src/engine/catalog/catalog.ts';
import { METRICS } from '../../src/engine/scoring/metrics/metrics.ts';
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

const figuresOf = (line: Line): ColumnScores<number> =>
  Object.fromEntries(
    ['Average', ...METRICS].filter((key) => line[key]).map((key) => [key, Number(line[key])]),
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

  function averaged(line: Line) {
    const dataset = polish.tagsets
      .find(({ id }) => id === line.tagset)!
      .datasets.find(({ id }) => id === line.dataset)!;
    const tasks = tasksWith(measureOf(line), dataset.tasks);
    return { tasks, figures: withAverage(figuresOf(line), tasks, mean) };
  }

  test('each Average is the mean of its tasks', () => {
    expect(table('scores')).toHaveLength(84);
    for (const line of table('scores')) expectNear(averaged(line).figures.Average, Number(line.Average));
  });

  test('the summary is the mean across data sets', () => {
    for (const model of table('summary')) {
      const overall = averageAcross(
        linesOf(model)
          .filter(({ score }) => score === 'F1')
          .map(averaged),
        mean,
      );
      for (const [column, value] of Object.entries(figuresOf(model)))
        expectNear(overall[column as keyof typeof overall], value);
    }
  });

  test.each([
    ['byName', 90.69],
    ['byType', 90.56],
  ])('the mean F1 Average of %s is %d', (dataset, published) => {
    const lines = table('scores').filter((line) => line.dataset === dataset && line.score === 'F1');
    expectNear(mean(lines.map((line) => averaged(line).figures.Average!)), published);
  });

  test('the preset holds exactly the published rows', () => {
    const rows = table('summary').map((model) => {
      const scores: Record<string, object> = { overall: { f1: figuresOf(model) } };
      for (const line of linesOf(model))
        scores[line.dataset] = { ...scores[line.dataset], [measureOf(line)]: figuresOf(line) };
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
