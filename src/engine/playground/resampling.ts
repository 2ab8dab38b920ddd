import {
  bootstrap,
  DEFAULT_SAMPLING,
  differences,
  interval,
  pValue,
  resample,
  type Interval,
} from '../experiment/bootstrap.ts';
import { permutationP } from '../experiment/permutation.ts';
import { seededRandom } from '../primitives/random.ts';
import { metricNamed } from '../scoring/metrics/metric.ts';
import type { Report } from '../scoring/report/report.ts';
import { placedWords, type Annotation } from './example.ts';
import { scoreExample } from './score.ts';

/** Two taggers on one gold, compared on UPOS F1. */
export interface ExamplePair {
  a: Report;
  b: Report;
  /** A's F1 less B's, and the same in words tagged correctly. */
  lead: number;
  leadInWords: number;
  /** How many sentences the two get differently many words right in. */
  decidingSentences: number;
  sentences: number;
  /** By the permutation test, which the app uses on so few sentences. */
  exactP: number;
  /** The lead in each resample, and how often that resample picked each sentence. */
  leads: Float64Array;
  picks: Int32Array[];
}

export function scoreExamplePair(gold: Annotation, sideA: Annotation, sideB: Annotation): ExamplePair {
  const [a, b] = [sideA, sideB].map((system) => scoreExample({ gold, system }));
  const metric = metricNamed('UPOS');
  const [ofA, ofB] = [a, b].map(({ evaluation }) => metric.statistics(evaluation));
  const series = [ofA, ofB].map((table) => ({ metric: metric.name, table }));
  const [scoresA, scoresB] = bootstrap({ ...DEFAULT_SAMPLING, series });
  const [rightInA, rightInB] = [a, b].map(({ evaluation }) => evaluation.counts.UPOS.correct);
  const sentences = (placedWords(gold).at(-1)?.sentence ?? 0) + 1;
  // The same seed gives the same picks again.
  const random = seededRandom(DEFAULT_SAMPLING.seed);
  return {
    a: a.report,
    b: b.report,
    lead: a.report.metrics.UPOS.f1 - b.report.metrics.UPOS.f1,
    leadInWords: a.report.metrics.UPOS.correct - b.report.metrics.UPOS.correct,
    decidingSentences: rightInA.filter((count, i) => count !== rightInB[i]).length,
    sentences,
    exactP:
      permutationP([{ dataset: 0, metric, weight: 1, a: ofA, b: ofB }], {
        ...DEFAULT_SAMPLING,
        resamples: 2 ** 12,
      }) ?? 1,
    leads: differences(scoresA, scoresB),
    picks: Array.from({ length: DEFAULT_SAMPLING.resamples }, () =>
      resample(new Int32Array(sentences), random),
    ),
  };
}

const MAX_BARS = 14;

export interface LeadSummary {
  /** Resamples in which A is not ahead. */
  notAhead: number;
  p: number;
  interval: Interval;
  /** Of the lead. Each bar holds the resamples above the value before it, up to its own, so that 0 ends a bar. */
  bars: { upTo: number; count: number }[];
}

/** What the first `count` resamples show. The bars span all resamples, so that they hold still as they fill. */
export function summariseLeads(all: Float64Array, count = all.length): LeadSummary {
  const leads = all.subarray(0, count);
  const [low, high] = [Math.min(0, ...all), Math.max(0, ...all)];
  // Leads come in whole steps, such as one sentence's three words. A bar that held no step would be a false gap.
  const sorted = all.toSorted();
  const step = Math.min(1, ...sorted.map((lead, i) => lead - sorted[i - 1]).filter((gap) => gap > 1e-9));
  const width = step * Math.max(1, Math.ceil((high - low) / step / MAX_BARS));
  const binOf = (lead: number): number => Math.ceil(lead / width - 1e-6);
  const bars = Array.from({ length: binOf(high) - binOf(low) + 1 }, (_, i) => ({
    upTo: (binOf(low) + i) * width,
    count: 0,
  }));
  for (const lead of leads) bars[binOf(lead) - binOf(low)].count++;
  return {
    notAhead: leads.filter((lead) => lead <= 0).length,
    p: pValue(leads),
    interval: count > 0 ? interval(leads) : [0, 0],
    bars,
  };
}
