import { recordOf } from '../../primitives/group-by.ts';
import type { Evaluation } from '../evaluation.ts';
import { type CountTable, denseTable } from '../metrics/count-table.ts';
import { type Status, statusOf } from '../metrics/item-metrics.ts';
import type { BuiltInMetric } from '../metrics/metric.ts';
import { f1Of, ratio, type Scores, scoresOf, sum } from '../metrics/scores.ts';
import type { SubwordCount, Subwords } from './count.ts';
import { countMorphs, hasMorphs } from './morphs.ts';

function noCounts({ gold }: Evaluation, columns: readonly string[]): CountTable {
  const none = new Int32Array();
  return { size: gold.sentences.count, columns: columns.map(() => ({ counts: none, units: none })) };
}

/** By default, the share that the first count is of the second, of which less is better. */
function subwordMetric(
  name: string,
  description: string,
  counted: SubwordCount[],
  more: Partial<BuiltInMetric> = {},
): BuiltInMetric {
  return {
    name,
    description,
    better: 'lower',
    unit: 'percent',
    basis: 'Tokens',
    columns: counted,
    status: ({ subwords }) => statusOf(true, !!subwords),
    statistics(evaluation) {
      const { subwords, gold } = evaluation;
      if (!subwords) return noCounts(evaluation, counted);
      const { firstToken } = gold.sentences;
      const bySentence = (count: SubwordCount): Int32Array =>
        firstToken.subarray(1).map((end, s) => sum(subwords.counts[count], firstToken[s], end));
      return denseTable(...counted.map(bySentence));
    },
    score: (sums) => ratio(sums[0], sums[1]),
    ...more,
  };
}

const F1 = {
  better: 'higher',
  columns: ['correct', 'gold', 'system'],
  score: (sums: ArrayLike<number>) => f1Of(sums[0], sums[1], sums[2]),
} as const;

function stemStatus({ subwords }: Evaluation): Status {
  if (!subwords) return 'not-predicted';
  const { stems, wholeStems } = subwords.counts;
  return statusOf(sum(stems) > 0, sum(stems) > sum(wholeStems));
}

export const SUBWORD_METRICS: readonly BuiltInMetric[] = [
  subwordMetric(
    'Fertility',
    'Pieces for each gold token, in running text. Lower is better.',
    ['pieces', 'tokens'],
    { unit: 'ratio' },
  ),
  subwordMetric(
    'Unknown',
    'The share of pieces that are the unknown token. Above 1%, the tokenizer loses text and takes no rank.',
    ['unknown', 'pieces'],
  ),
  subwordMetric('Continued', 'The share of gold tokens with a cut inside. Lower is better.', [
    'continued',
    'tokens',
  ]),
  subwordMetric(
    'BytesPerPiece',
    'UTF-8 bytes of the text for each piece. Higher is better.',
    ['bytes', 'pieces'],
    { better: 'higher', unit: 'ratio' },
  ),
  subwordMetric(
    'BrokenCharacters',
    'The share of characters with a cut inside, as between their bytes. Lower is better.',
    ['brokenCharacters', 'characters'],
  ),
  subwordMetric(
    'Boundaries',
    'The F1 of the cuts between pieces against the places between gold tokens, or between gold morphs.',
    ['correctCuts', 'goldBoundaries', 'cuts'],
    { ...F1, status: ({ subwords }) => statusOf(subwords?.hasBoundaries !== false, !!subwords) },
  ),
  subwordMetric(
    'Stems',
    'Of the words that begin with their lemma and are cut, the share with a cut at the lemma’s end.',
    ['correctStems', 'stems', 'stemCuts', 'wholeStems'],
    {
      better: 'higher',
      columns: ['correct', 'gold', 'system', 'whole'],
      status: stemStatus,
      score: (sums) => ratio(sums[0], sums[1] - sums[3]),
    },
  ),
  subwordMetric(
    'StemPrecision',
    'Of the cuts in words that begin with their lemma, the share at the lemma’s end. Cutting everywhere lowers it.',
    ['correctStems', 'stemCuts'],
    { better: 'higher', status: stemStatus },
  ),
  {
    ...F1,
    name: 'Morphs',
    description:
      'The F1 of SIGMORPHON 2022: a word’s correct segments are the longest common subsequence of its two lists.',
    unit: 'percent',
    basis: 'Tokens',
    status: ({ gold }) => statusOf(hasMorphs(gold), true),
    statistics: (evaluation) =>
      hasMorphs(evaluation.gold) ? denseTable(...countMorphs(evaluation)) : noCounts(evaluation, F1.columns),
  },
];

export const isSubwordMetric = (name: string): boolean => SUBWORD_METRICS.some((each) => each.name === name);

type Matches = Record<'gold' | 'system' | 'correct', number>;
const TOTALS = [
  'pieces',
  'tokens',
  'continued',
  'bytes',
  'unknown',
  'characters',
  'brokenCharacters',
] as const;

export interface SubwordReport extends Record<(typeof TOTALS)[number], number> {
  fertility: number;
  dropped: number;
  renyi: number;
  boundaries: (Matches & Omit<Scores, 'alignedAccuracy'>) | null;
  stems: Matches & { whole: number; precision: number };
}

const ALPHA = 2.5;

/** The Rényi entropy of the pieces' frequencies, over the most that so many distinct pieces can have. */
function renyiEfficiency({ sentences }: Subwords, total: number): number {
  const frequencies = new Map<string, number>();
  for (const { pieces } of sentences)
    for (const { label } of pieces) frequencies.set(label, (frequencies.get(label) ?? 0) + 1);
  const powers = sum(Array.from(frequencies.values(), (count) => (count / total) ** ALPHA));
  return frequencies.size > 1 ? Math.log(powers) / (1 - ALPHA) / Math.log(frequencies.size) : 0;
}

export function subwordReport(subwords: Subwords): SubwordReport {
  const total = (count: SubwordCount): number => sum(subwords.counts[count]);
  const totals = recordOf(TOTALS, total);
  const cuts = { gold: total('goldBoundaries'), system: total('cuts'), correct: total('correctCuts') };
  const { precision, recall, f1 } = scoresOf({ ...cuts, aligned: null });
  const stems = { gold: total('stems'), system: total('stemCuts'), correct: total('correctStems') };
  return {
    ...totals,
    fertility: ratio(totals.pieces, totals.tokens),
    dropped: subwords.dropped,
    renyi: renyiEfficiency(subwords, totals.pieces),
    boundaries: subwords.hasBoundaries ? { ...cuts, precision, recall, f1 } : null,
    stems: { ...stems, whole: total('wholeStems'), precision: ratio(stems.correct, stems.system) },
  };
}
