import type { Layer } from '../corpus/layers.ts';
import { unfairLayers } from '../scoring/labels/unfair.ts';
import { bleuOf, MAX_ORDER } from '../scoring/metrics/bleu.ts';
import { definitionOf, METRICS, type Metric } from '../scoring/metrics/metrics.ts';
import { f1Of, ratio } from '../scoring/metrics/scores.ts';
import type { Status } from '../scoring/metrics/status.ts';
import type { Report } from '../scoring/report/report.ts';
import { unofficialReason } from '../scoring/report/unofficial.ts';

/** What systems can be ranked by: the F1 of a metric, BLEU over tokens, or a macro F1 over tags. */
export type Figure = Metric | 'BLEU' | keyof typeof MACRO_LAYERS;

export const MACRO_LAYERS = { 'UPOS-macro': 'upos', 'XPOS-macro': 'xpos' } as const;
export const FIGURES: readonly Figure[] = [...METRICS, 'BLEU', 'UPOS-macro', 'XPOS-macro'];
/** The metrics that stand for a layer, from the deepest. */
export const BY_DEPTH: readonly Metric[] = ['LAS', 'UAS', 'UPOS', 'XPOS', 'UFeats', 'Lemmas', 'Words'];

/** A figure by its name in any case. Throws if there is none. */
export function figureNamed(name: string): Figure {
  const figure = FIGURES.find((each) => each.toLowerCase() === name.trim().toLowerCase());
  if (!figure) throw new TypeError(`There is no metric "${name}". The metrics are: ${FIGURES.join(', ')}.`);
  return figure;
}

export function isMetric(figure: Figure): figure is Metric {
  return METRICS.includes(figure as Metric);
}

/**
 * Every figure is computed from tallies of correct, gold and system items, which lie in threes in one list.
 * F1 has one tally, a macro F1 one for each tag, and BLEU one for each order, with gold's length in the first.
 */
export type Formula = 'f1' | 'bleu';

export function formulaOf(figure: Figure): Formula {
  return figure === 'BLEU' ? 'bleu' : 'f1';
}

/** Counts that were averaged over runs may miss zero by a rounding error. */
export const ROUNDING = 1e-12;

export function scoreOfTallies(formula: Formula, tallies: ArrayLike<number>): number {
  if (formula === 'bleu') {
    const column = (offset: number): number[] =>
      Array.from({ length: MAX_ORDER }, (_, order) => Math.max(0, tallies[3 * order + offset] ?? 0));
    return bleuOf({ matches: column(0), totals: column(2) }, tallies[1] ?? 0).score;
  }
  let total = 0;
  let used = 0;
  for (let at = 0; at < tallies.length; at += 3) {
    if (tallies[at + 1] + tallies[at + 2] < 1e-6) continue;
    total += f1Of(tallies[at], tallies[at + 1], tallies[at + 2]);
    used++;
  }
  return ratio(total, used);
}

export interface FigureScore {
  value: number;
  status: Status;
  tallies: Int32Array;
  /** For a macro F1, the tag of each tally. */
  tags?: string[];
}

/** The little of a report that a table needs, so that thousands fit in memory. */
export interface PairScores extends Pick<Report, 'signature'> {
  /** Why it is not a CoNLL 2018 score. */
  unofficial: string | null;
  /** The figures that say less about the system than they seem to. */
  unfair: Figure[];
  /** Those that are no metric may not have been computed. */
  figures: Record<Metric, FigureScore> & Partial<Record<Figure, FigureScore>>;
}

export function pairScoresOf({
  signature,
  notices,
  metrics,
  tokenization,
  tags,
}: Pick<Report, 'signature' | 'notices' | 'metrics'> & Partial<Report>): PairScores {
  const scoreOf = (figure: Figure): FigureScore | undefined => {
    if (isMetric(figure)) {
      const { f1, status, correct, gold, system } = metrics[figure];
      return { value: f1, status, tallies: Int32Array.of(correct, gold, system) };
    }
    if (!tokenization || !tags) return undefined;
    if (figure === 'BLEU') {
      const { bleu, gold } = tokenization.tokens;
      const tallies = bleu.matches.flatMap((matches, order) => [
        matches,
        order ? 0 : gold,
        bleu.totals[order],
      ]);
      return { value: bleu.score, status: 'scored', tallies: Int32Array.from(tallies) };
    }
    const { macroF1, status, perTag } = tags[MACRO_LAYERS[figure]];
    const tallies = Object.values(perTag).flatMap(({ tp, fp, support }) => [tp, support, tp + fp]);
    return { value: macroF1, status, tallies: Int32Array.from(tallies), tags: Object.keys(perTag) };
  };
  const figures = Object.fromEntries(FIGURES.map((figure) => [figure, scoreOf(figure)]));
  const layersBehind = (figure: Figure): readonly Layer[] =>
    isMetric(figure) ? definitionOf(figure).needs : figure === 'BLEU' ? [] : [MACRO_LAYERS[figure]];
  const unfair = FIGURES.filter((figure) =>
    unfairLayers(notices).some((layer) => layersBehind(figure).includes(layer)),
  );
  return {
    signature,
    unofficial: unofficialReason(notices),
    unfair,
    figures: figures as PairScores['figures'],
  };
}

/** What an output without words would score against the same gold. */
export function emptyScore({ tallies, tags, status }: FigureScore): FigureScore {
  return {
    value: 0,
    status: status === 'not-annotated' ? status : 'scored',
    tallies: tallies.map((count, at) => (at % 3 === 1 ? count : 0)),
    tags,
  };
}

/** The score of the summed counts. */
export function pooledScore(figure: Figure, scores: readonly FigureScore[]): number {
  const places = new Map<string | number, number>();
  const sums: number[] = [];
  for (const { tallies, tags } of scores)
    for (let tally = 0; 3 * tally < tallies.length; tally++) {
      const name = tags?.[tally] ?? tally;
      const place = places.get(name) ?? sums.push(0, 0, 0) - 3;
      places.set(name, place);
      for (let i = 0; i < 3; i++) sums[place + i] += tallies[3 * tally + i];
    }
  return scoreOfTallies(formulaOf(figure), sums);
}
