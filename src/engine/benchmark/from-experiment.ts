import { stringify } from 'yaml';
import { isMetric } from '../experiment/figures.ts';
import { figuresScored, type OutputScores, type Ranking } from '../experiment/rank-systems.ts';
import { distinctNames } from '../experiment/ranking.ts';
import type { FileRef, Setup } from '../experiment/setup.ts';
import { readOptionsOf } from '../input/read-options.ts';
import { baseName } from '../primitives/file-names.ts';
import { OVERALL } from './config-schema.ts';
import { goldKey, sourceKey } from './gold.ts';
import type { BenchmarkRecord, SubmissionRecord } from './model.ts';

/** A benchmark with an experiment's data sets, and a published submission for each run of each system. */
export function benchmarkOfExperiment(
  title: string,
  { systems: outputs, options }: Setup,
  { datasets: all, rows, missingIsZero }: Ranking,
  scores: OutputScores,
): Pick<BenchmarkRecord, 'yaml' | 'gold'> & {
  entries: Pick<SubmissionRecord, 'tagset' | 'details' | 'results'>[];
} {
  const ids = distinctNames(
    all.map(({ name }) => (name === OVERALL ? `${name}-set` : name.replace(/[/\\]/g, '-'))),
  );
  const plain = ({ file, name, extension, labelMap, ...ref }: FileRef): FileRef => ({
    file,
    name,
    extension,
    labelMap,
    ...readOptionsOf(ref),
  });
  const datasets = all.map(({ gold }, i) => {
    const own = rows.flatMap(({ scored }) => scored.map((run) => (run[i] === null ? null : scores[run[i]])));
    const tasks = figuresScored(own).filter(isMetric);
    return {
      id: ids[i],
      tasks: tasks.length > 0 ? tasks : ['Tokens'],
      test: { file: baseName(gold.name), sha256: gold.file },
    };
  });
  const rules = {
    ...(missingIsZero && { missing: 'zero' }),
    ...(options.multipleRootsOkay && { multipleRootsOkay: true }),
  };
  return {
    yaml: stringify(
      { format: 1, title, language: 'Not stated', ...rules, tagsets: [{ id: 'main', datasets }] },
      { compat: 'yaml-1.1' },
    ),
    gold: Object.fromEntries(
      datasets.map(({ id, test }, i) => [
        goldKey('main', id, 'test'),
        { slot: plain(all[i].gold), source: sourceKey(test) },
      ]),
    ),
    entries: rows.flatMap(({ name, runs, outputs: places }) =>
      runs.map((run, r) => ({
        tagset: 'main',
        details: { model: [name, run].filter(Boolean).join('/') },
        results: Object.fromEntries(
          places[r].flatMap((index, i) =>
            index === null
              ? []
              : [[ids[i], { system: plain({ labelMap: options.labelMap, ...outputs[index] }) }]],
          ),
        ),
      })),
    ),
  };
}
