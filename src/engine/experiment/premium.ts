import { groupBy } from '../primitives/group-by.ts';
import { metricNamed } from '../scoring/metrics/metric.ts';
import { mean } from '../scoring/metrics/scores.ts';
import { outputsOf } from './experiment.ts';
import { inRankOrder, type Mark, resultsOf, scopeOf, type ScoredExperiment, type System } from './ranking.ts';
import { notesOnScores, type ScoreCell, type ScoreTable } from './score-table.ts';

/** What a text costs in one language against another: its pieces over those of its translation (Petrov et al. 2023). */

export interface Premium {
  system: string;
  dataset: string;
  /** The data set that has a premium of 1. */
  reference: string;
  premium: number;
  /** `unofficial` if the tokenizer loses text on either. */
  marks?: Mark[];
}

const ENGLISH = /(?<!\p{L})(?:en|eng|english)(?!\p{L})/iu;

/** The places of the data sets that have the same sentence ids and other texts, with the reference first. */
export function parallelSets({ datasets, systems }: ScoredExperiment, reference?: string): number[][] {
  const keyed = datasets.flatMap(({ name }, dataset) => {
    const key = resultsOf(systems, dataset).find(({ parallel }) => parallel)?.parallel;
    return key ? { ...key, name, dataset } : [];
  });
  return groupBy(keyed, ({ ids }) => ids).flatMap((same) => {
    const base =
      same.find(({ name }) => name === reference) ?? same.find(({ name }) => ENGLISH.test(name)) ?? same[0];
    const others = same.filter(({ text }) => text !== base.text);
    return others.length > 0 ? [[base, ...others].map(({ dataset }) => dataset)] : [];
  });
}

function premiumOf(system: System, ...datasets: [own: number, base: number]): ScoreCell['score'] {
  const results = datasets.map((each) => outputsOf(system, each).map(({ result }) => result));
  const [own, base] = results.map((runs) => mean(runs.map((each) => each?.parallel?.pieces || NaN)));
  const isLossy = results.flat().some((each) => each?.unofficial);
  return own && base ? { mean: own / base, sd: null, marks: isLossy ? ['unofficial'] : [] } : undefined;
}

export function premiumsOf(experiment: ScoredExperiment, reference?: string): Premium[] {
  const names = experiment.datasets.map(({ name }) => name);
  return parallelSets(experiment, reference).flatMap((set) =>
    experiment.systems.flatMap((system) =>
      set.flatMap((dataset) => {
        const found = premiumOf(system, dataset, set[0]);
        if (!found) return [];
        const named = { system: system.name, dataset: names[dataset], reference: names[set[0]] };
        return { ...named, premium: found.mean, ...(found.marks.length > 0 && { marks: found.marks }) };
      }),
    ),
  );
}

const PREMIUM = { name: 'Premium', unit: 'ratio', better: 'lower' } as const;

/** One for each set of parallel data sets, with the tokenizers in the order of their Fertility. */
export function premiumTables(experiment: ScoredExperiment, reference?: string): ScoreTable[] {
  const { datasets } = experiment;
  return parallelSets(experiment, reference).map(([base, ...others]) => {
    const rows = inRankOrder(experiment, scopeOf(experiment, metricNamed('Fertility')))
      .map(({ system }) => ({
        id: system.id,
        name: system.name,
        rank: null,
        runs: system.runs.length,
        cells: others
          .map((dataset) => premiumOf(system, dataset, base))
          .map((score) => (score ? { score } : { words: 'missing' })),
      }))
      .filter(({ cells }) => cells.some((cell) => 'score' in cell));
    return {
      title: `Premium over ${datasets[base].name}`,
      heading: 'System',
      columns: others.map((dataset) => ({
        label: datasets[dataset].name,
        metric: PREMIUM,
        dataset,
        isMain: false,
      })),
      rows,
      notes: [
        `The same sentences cost so many times as many pieces as in ${datasets[base].name}.`,
        ...notesOnScores(rows),
      ],
    };
  });
}
