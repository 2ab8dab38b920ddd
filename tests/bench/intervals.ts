/** Prints the processor time that a benchmark's scores take, and then its intervals. It is bundled before it runs. */
import { readFileSync } from 'node:fs';
import { withResults } from '../../src/engine/benchmark/results.ts';
import { OFFICIAL_METRICS } from '../../src/engine/scoring/metrics/item-metrics.ts';
import { scoreSubmissions } from '../../src/services/benchmark/submissions.ts';
import { benchmarkOf, context, leaderboardOf, publishedDrafts } from '../support/services.ts';

const { golds, outputs } = JSON.parse(process.argv[2]);
const contentOf = (paths) =>
  Object.fromEntries(Object.entries(paths).map(([name, path]) => [name, readFileSync(path)]));

async function processorSeconds(work) {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

const datasets = Object.keys(golds).map((file) => ({
  id: file.replace('.conllu', ''),
  tasks: OFFICIAL_METRICS.filter((metric) => !/^EU?LAS$/.test(metric)),
  test: { file },
}));
const benchmark = await benchmarkOf(
  JSON.stringify({ title: 'All', language: 'Several', tagsets: [{ id: 'ud', datasets }] }),
  contentOf(golds),
);
const { submissions } = await publishedDrafts(benchmark, contentOf(outputs));

const updates = [];
const scoring = await processorSeconds(() =>
  scoreSubmissions({ ...benchmark, submissions }, (update) => updates.push(update), context),
);
let rows;
const intervals = await processorSeconds(async () => {
  [{ rows }] = (
    await leaderboardOf({ ...benchmark, submissions: withResults(submissions, updates) })
  ).tagsets;
});
const ranked = rows.filter(({ scores }) => scores.overall.f1.LAS.interval).length;
console.log(JSON.stringify({ scoring, intervals, pairs: updates.length, ranked }));
