import { goldEntry, matchGoldFiles } from '../../src/engine/benchmark/gold.ts';
import type { Benchmark, Leaderboard } from '../../src/engine/benchmark/model.ts';
import { parseConfig } from '../../src/engine/benchmark/parse-config.ts';
import { withResults } from '../../src/engine/benchmark/results.ts';
import { percent } from '../../src/engine/primitives/numbers.ts';
import { Refusal } from '../../src/engine/problems/refusal.ts';
import * as API from '../../src/services/api.ts';
import { importGold } from '../../src/services/benchmark/gold.ts';
import { fullLeaderboard } from '../../src/services/benchmark/leaderboard.ts';
import {
  checkSubmissions,
  draftsOf,
  groupCheckedFiles,
  scoreSubmissions,
} from '../../src/services/benchmark/submissions.ts';
import { refOfImported, type ImportedFile } from '../../src/services/files.ts';
import type { TaskContext } from '../../src/services/task-context.ts';
import { zipped } from './samples.ts';

/** The content of every file that a test has imported. */
export const blobs = new Map<string, Blob>();

/** Runs every service on this thread. */
export const context: TaskContext = {
  signal: new AbortController().signal,
  onProgress: () => {},
  api: () => API as never,
  threadCount: 2,
  load: async (ref) => ({
    ref,
    blob: blobs.get(ref.file) ?? (await Promise.reject(new Error(`${ref.name} is gone.`))),
  }),
};

export const picked = (files: Record<string, string | Uint8Array>) =>
  Object.entries(files).map(([name, content]) => ({ name, blob: new Blob([content]) }));

export function withBlob(file: ImportedFile) {
  blobs.set(file.id, file.blob);
  return { ref: refOfImported(file), blob: file.blob };
}

export async function imported(name: string, content: string | Uint8Array) {
  return withBlob((await API.importFiles(picked({ [name]: content }), () => {})).files[0]);
}

export async function reportOn(gold, system, options = {}) {
  const outcome = await API.score({ gold, system, options });
  if (!outcome.ok) throw new Refusal(outcome.notices);
  return outcome.value;
}

/** Opens a zip of a YAML file and its gold. */
export async function benchmarkOf(
  yaml: string,
  gold: Record<string, string | Uint8Array>,
): Promise<Benchmark> {
  const opened = await API.openBenchmark(
    picked({ 'all.zip': zipped({ 'b.yaml': yaml, ...gold }) }),
    () => {},
  );
  const { config } = parseConfig(opened.yaml);
  const record = { id: 'b', createdAt: 0, yaml, gold: {} };
  for (const [spec, file] of matchGoldFiles(config, opened.beside))
    Object.assign(record.gold, goldEntry(spec, withBlob(await importGold(spec, file, context)).ref));
  return { record, config, submissions: [] };
}

/** Checks a zip, and gives its submissions unscored. Each team's folder names its model. */
export async function publishedDrafts(
  benchmark: Benchmark,
  files: Record<string, string | Uint8Array>,
  model = '',
) {
  const checked = await checkSubmissions(benchmark, picked({ 'all.zip': zipped(files) }), context);
  const { candidates, strays } = groupCheckedFiles(benchmark.config, checked);
  for (const candidate of candidates) candidate.files.forEach(withBlob);
  const entries = candidates.map((files) => ({ files, details: { model: files.team ?? model } }));
  const submissions = draftsOf(benchmark.record.id, entries, null).map((each) => ({
    ...each,
    published: true,
  }));
  return { submissions, candidates, strays };
}

/** Checks, scores and publishes a zip. */
export async function submitZip(
  benchmark: Benchmark,
  files: Record<string, string | Uint8Array>,
  model = '',
) {
  const { submissions, candidates, strays } = await publishedDrafts(benchmark, files, model);
  const updates = [];
  await scoreSubmissions({ ...benchmark, submissions }, (update) => updates.push(update), context);
  benchmark.submissions.push(...withResults(submissions, updates));
  return { candidates, strays };
}

export const restored = (backup: Uint8Array | Blob) =>
  API.readBackup([{ name: 'backup.zip', blob: new Blob([backup]) }], () => {});

export const leaderboardOf = (benchmark: Benchmark) => fullLeaderboard(benchmark, context);

/** The first tagset's percentages, by model and then by column. */
export function scoresIn(leaderboard: Leaderboard, scope = 'overall', measure = 'f1') {
  return Object.fromEntries(
    leaderboard.tagsets[0].rows.map(({ model, scores }) => [
      model,
      Object.fromEntries([
        ['Rank', scores[scope][measure].Average?.rank],
        ...Object.entries(scores[scope][measure]).map(([column, { value }]) => [column, percent(value)]),
      ]),
    ]),
  );
}
