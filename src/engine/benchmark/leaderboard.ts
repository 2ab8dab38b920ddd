import { outputsOf } from '../experiment/experiment.ts';
import { rankSystems, type System, withRanks } from '../experiment/ranking.ts';
import { intervalOf, pairedTest } from '../experiment/resamples.ts';
import type { Resamples } from '../experiment/runner.ts';
import { VERSION } from '../primitives/version.ts';
import { mean } from '../scoring/metrics/scores.ts';
import { datasetsIn, tagsetExperiment, tasksWith } from './as-experiment.ts';
import { OVERALL } from './config-schema.ts';
import { codeKey } from './custom-metric/pending.ts';
import { awaitedGold, loadedGold } from './gold.ts';
import {
  AVERAGE,
  type Benchmark,
  type Config,
  type Leaderboard,
  type LeaderboardRow,
  MEASURES,
  nameOf,
  type RowScores,
  type SubmissionRecord,
  type Tagset,
  type TagsetLeaderboard,
} from './model.ts';
import { versionOf } from './results.ts';

/** All that a row says of some data sets, besides its scores. */
function remarksOn(
  config: Config,
  tagset: Tagset,
  scopeId: string,
  system: System,
  runs: SubmissionRecord[],
): RowScores {
  const remarks: RowScores = {
    f1: {},
    alignedAccuracy: {},
    ...(config.metrics.length > 0 && { custom: {} }),
  };
  for (const dataset of datasetsIn(tagset.datasets, scopeId)) {
    const [name, outputs] = [nameOf(dataset), outputsOf(system, tagset.datasets.indexOf(dataset))];
    const unofficial = outputs.find(({ result }) => result?.unofficial)?.result?.unofficial;
    const scoresZero = config.missing === 'zero' && !dataset.optional;
    const lack =
      (outputs.some(({ result }) => result === undefined) && 'is not scored yet') ||
      (!scoresZero && outputs.length < runs.length && 'was not submitted') ||
      (!scoresZero && outputs.some(({ result }) => !result) && 'could not be scored');
    if (outputs.some(({ isStale }) => isStale))
      remarks.unranked ??= {
        code: 'stale',
        reason: `The gold or the options of ${name} have changed since it was scored.`,
      };
    if (unofficial) remarks.unranked ??= { code: 'unofficial', reason: `On ${name}, ${unofficial}.` };
    if (lack) remarks.unranked ??= { code: 'incomplete', reason: `${name} ${lack}.` };

    for (const [field, status] of [
      ['notPredicted', 'not-predicted'],
      ['notAnnotated', 'not-annotated'],
    ] as const) {
      const lacking = dataset.tasks.filter(
        (task) =>
          !system.skips?.includes(task) &&
          outputs.some(({ result }) => result?.scores[task]?.status === status),
      );
      if (lacking.length > 0) remarks[field] = tasksWith('f1', [...(remarks[field] ?? []), ...lacking]);
    }
    for (const metric of config.metrics)
      for (const score of runs.map(({ results }) => results[dataset.id]?.custom?.[codeKey(metric.code)]))
        if (score && 'error' in score && remarks.custom) remarks.custom[metric.name] = score;
  }
  return remarks;
}

/** A score that its source gives stands. Only those that it leaves out are averaged. */
function publishedRows(config: Config, { id: tagset, datasets }: Tagset): LeaderboardRow[] {
  const stated = (config.published?.rows ?? []).filter((row) => row.tagset === tagset);
  const scopeIds = [...datasets.map(({ id }) => id), OVERALL];
  const rows = stated.map(({ tagset: _, scores: __, ...details }, i): LeaderboardRow => ({
    id: `published-${i + 1}`,
    source: 'published',
    ...details,
    scores: Object.fromEntries(scopeIds.map((id) => [id, { f1: {}, alignedAccuracy: {} }])),
  }));
  for (const measure of MEASURES) {
    const tasksOf = (id: string): string[] =>
      tasksWith(
        measure,
        datasets.flatMap((each) => (id === OVERALL || each.id === id ? each.tasks : [])),
      );
    /** NaN where there is none. */
    const valueOf = (given: (typeof stated)[number]['scores'], id: string, label: string): number => {
      const percentage = given[id]?.[measure]?.[label];
      if (percentage !== undefined) return percentage / 100;
      // The source's own overall scores cover every data set that it reports, optional here or not.
      const parts =
        id === OVERALL
          ? datasets
              .filter((each) => !each.optional || (given[OVERALL] && given[each.id]))
              .filter((each) => tasksOf(each.id).some((task) => label === AVERAGE || label === task))
              .map((each) => valueOf(given, each.id, label))
          : label === AVERAGE
            ? tasksOf(id).map((task) => valueOf(given, id, task))
            : [];
      return parts.length > 0 ? mean(parts) : NaN;
    };
    for (const id of scopeIds)
      for (const label of [AVERAGE, ...tasksOf(id)]) {
        const values = stated.map(({ scores }, i) => ({ row: rows[i], value: valueOf(scores, id, label) }));
        for (const [{ row, value }, rank] of withRanks(
          values.filter(({ value }) => !Number.isNaN(value)),
          ({ value }) => value,
        ))
          row.scores[id][measure][label] = { value, rank };
      }
  }
  return rows;
}

function buildBoard(benchmark: Benchmark, tagset: Tagset, resamples?: Resamples): TagsetLeaderboard {
  const { record, config } = benchmark;
  const experiment = tagsetExperiment(benchmark, tagset);
  const rows = experiment.systems.map((system, i): LeaderboardRow => {
    const runs = experiment.entries[i];
    const scores = [...tagset.datasets.map(({ id }) => id), OVERALL].map((id) => [
      id,
      remarksOn(config, tagset, id, system, runs),
    ]);
    return {
      id: system.id,
      source: 'scored',
      ...runs[0].details,
      ...(runs.length > 1 && { runs: runs.length }),
      scores: Object.fromEntries(scores),
    };
  });
  for (const { scopeId, measure, label, scope } of experiment.columns)
    rankSystems(experiment, scope).forEach((standing, place, all) => {
      const { system, score, rank } = standing;
      const { mean: value, sd, marks } = score;
      const interval = resamples && intervalOf(resamples, scope, system);
      const test = resamples && rank && place > 0 && pairedTest(resamples, scope, all[place - 1], standing);
      (rows[experiment.systems.indexOf(system)].scores[scopeId][measure] ??= {})[label] = {
        value,
        ...(sd !== null && { sd }),
        ...(marks.length > 0 && { marks }),
        ...(rank && { rank }),
        ...(interval && { interval }),
        ...(test && { p: test.p }),
      };
    });
  const datasets = tagset.datasets.map((dataset, d) => ({
    id: dataset.id,
    name: nameOf(dataset),
    optional: dataset.optional,
    tasks: experiment.tasks[d],
    goldSha256: (loadedGold(record, tagset, dataset) ?? awaitedGold(benchmark, tagset, dataset))?.file,
  }));
  return { id: tagset.id, name: nameOf(tagset), datasets, rows: [...rows, ...publishedRows(config, tagset)] };
}

/** A score that could not be made again, for want of its file or its gold, is still an earlier version's. */
function versionsBehind({ submissions }: Benchmark): string {
  const versions = submissions
    .flatMap(({ published, results }) => (published ? Object.values(results) : []))
    .flatMap((result) => (result.scores && versionOf(result)) ?? []);
  return [...new Set(versions)].sort().join(', ') || VERSION;
}

function leaderboardOf(benchmark: Benchmark, resamples: readonly Resamples[] = []): Leaderboard {
  const { title, language, metrics, published, tagsets } = benchmark.config;
  return {
    format: 'goldlens-leaderboard',
    version: 1,
    goldlens: versionsBehind(benchmark),
    title,
    language,
    customMetrics: metrics.map(({ name }) => name),
    ...(published && { publishedSource: published.source }),
    tagsets: tagsets.map((tagset, i) => buildBoard(benchmark, tagset, resamples[i])),
  };
}

/** Rows that not even their embeddings tell apart are different systems, so the later ones get a number. */
export function withDistinctModels(leaderboard: Leaderboard): Leaderboard {
  const tagsets = leaderboard.tagsets.map((board) => {
    const taken = new Set<string>();
    const rows = board.rows.map((row) => {
      const keyOf = (model: string): string => JSON.stringify([row.source, model, row.embeddings]);
      let { model } = row;
      for (let n = 2; taken.has(keyOf(model)); n++) model = `${row.model} (${n})`;
      taken.add(keyOf(model));
      return { ...row, model };
    });
    return { ...board, rows };
  });
  return { ...leaderboard, tagsets };
}

/** Drafts are left out. Without each tagset's resamples there are ranks, but no intervals. */
export function buildLeaderboard(benchmark: Benchmark, resamples?: readonly Resamples[]): Leaderboard {
  return withDistinctModels(leaderboardOf(benchmark, resamples));
}

/** Every submission as a row of its own, published or not. */
export function draftLeaderboard(benchmark: Benchmark): Leaderboard {
  const submissions = benchmark.submissions.map((each) => ({ ...each, published: true, run: undefined }));
  return leaderboardOf({ ...benchmark, submissions });
}
