import { memoizeWeak } from '../primitives/memoize.ts';
import { UNALIGNED } from '../scoring/align/alignment.ts';
import { firstSystemSentences } from '../scoring/align/sentences.ts';
import type { Evaluation } from '../scoring/evaluation.ts';
import { addSegment, MAX_ORDER, noNgrams } from '../scoring/metrics/bleu.ts';
import { Segments } from '../scoring/metrics/segments.ts';
import { countBySentence, type SentenceCounts } from '../scoring/metrics/sentence-counts.ts';
import { forEachRow, labelsOf, type TagLayer } from '../scoring/metrics/tag-rows.ts';
import { type Figure, type Formula, formulaOf, isMetric, MACRO_LAYERS } from './figures.ts';

/** Gold without sentence ends is resampled in blocks of this many words. */
export const BLOCK_WORDS = 20;

const COLUMNS = ['correct', 'gold', 'system'] as const;

/** One tally of a figure, for each unit. */
export interface UnitTally extends Record<(typeof COLUMNS)[number], Int32Array | Float64Array> {
  name: string;
  /** The unit of each entry, where most units have none. */
  units?: Int32Array;
}

/** One figure of one system by unit of resampling: a gold sentence, or a block of words. */
export interface UnitCounts {
  formula: Formula;
  size: number;
  tallies: UnitTally[];
}

/** The same evaluation, with blocks in place of gold's sentences where it has no sentence ends. */
export const inUnits = memoizeWeak((evaluation: Evaluation): Evaluation => {
  const { gold, system, alignment, marks, edges } = evaluation;
  if (gold.traits.sentenceEnds) return evaluation;
  const starts = [0];
  for (let token = 0, end = BLOCK_WORDS; token < gold.tokens.count; token++)
    if (gold.tokens.firstWord[token] >= end) end = BLOCK_WORDS * starts.push(token);
  const count = starts.length;
  const firstToken = Int32Array.from([...starts, gold.tokens.count]);
  // The system's tokens in a region go to the block in which the region starts.
  let next = 0;
  const firstSystemToken = firstToken.map((token, block) => {
    if (block === count) return system.tokens.count;
    while (next < alignment.regions.length && alignment.regions[next].goldFrom < token) next++;
    const { goldTo = 0, systemTo = 0 } = alignment.regions[next - 1] ?? {};
    return systemTo + Math.max(0, token - goldTo);
  });
  const firstWord = firstToken.map((token) => gold.tokens.firstWord[token]);
  const blocks = {
    ...evaluation,
    gold: { ...gold, sentences: { ...gold.sentences, count, firstToken, firstWord } },
    alignment: {
      ...alignment,
      systemSentenceOf: new Int32Array(count).fill(UNALIGNED),
      firstSystemToken,
      firstSystemWord: firstSystemToken.map((token) => system.tokens.firstWord[token]),
      firstSystemSentence: firstSystemSentences(evaluation, firstSystemToken),
    },
  };
  return { ...blocks, counts: countBySentence(blocks, marks, edges) };
});

/** Counts that have no `aligned` always give F1. */
export function countsOfMetric(counts: SentenceCounts, measure: 'f1' | 'alignedAccuracy' = 'f1'): UnitCounts {
  const aligned = measure === 'alignedAccuracy' ? counts.aligned : null;
  const tally = {
    name: '',
    correct: counts.correct,
    gold: aligned ?? counts.gold,
    system: aligned ?? counts.system,
  };
  return { formula: 'f1', size: counts.gold.length, tallies: [tally] };
}

function bleuTallies(evaluation: Evaluation): UnitTally[] {
  const segments = new Segments(evaluation, 'tokens');
  const column = (): Int32Array => new Int32Array(segments.count);
  const tallies = Array.from({ length: MAX_ORDER }, (_, order) => ({
    name: String(order),
    correct: column(),
    gold: column(),
    system: column(),
  }));
  for (let unit = 0; unit < segments.count; unit++) {
    const ngrams = noNgrams();
    addSegment(ngrams, segments.gold(unit), segments.system(unit));
    tallies[0].gold[unit] = segments.goldLength(unit);
    tallies.forEach(({ correct, system }, order) => {
      correct[unit] = ngrams.matches[order];
      system[unit] = ngrams.totals[order];
    });
  }
  return tallies;
}

function tagTallies(evaluation: Evaluation, layer: TagLayer): UnitTally[] {
  const { names, gold, system } = labelsOf(evaluation, layer);
  const lists = names.map((): number[][] => [[], [], [], []]);
  const add = (tag: number, unit: number, column: number): void => {
    const list = lists[tag];
    if (list[3].at(-1) !== unit) list.forEach((values, i) => values.push(i === 3 ? unit : 0));
    list[column][list[3].length - 1]++;
  };
  forEachRow(evaluation, (unit, g, s) => {
    if (g !== UNALIGNED) add(gold.at(g), unit, 1);
    if (s !== UNALIGNED) add(system.at(s), unit, 2);
    if (g !== UNALIGNED && s !== UNALIGNED && gold.at(g) === system.at(s)) add(gold.at(g), unit, 0);
  });
  return lists.map((list, tag) => {
    const [correct, gold, system, units] = list.map((values) => Int32Array.from(values));
    return { name: names[tag], units, correct, gold, system };
  });
}

export function unitCountsOf(whole: Evaluation, figure: Figure): UnitCounts {
  const evaluation = inUnits(whole);
  if (isMetric(figure)) return countsOfMetric(evaluation.counts[figure]);
  const tallies = figure === 'BLEU' ? bleuTallies(evaluation) : tagTallies(evaluation, MACRO_LAYERS[figure]);
  return { formula: formulaOf(figure), size: evaluation.gold.sentences.count, tallies };
}

/** The tallies of several systems or runs, by name. One that lacks a tally has a gap there. */
export function talliesByName(all: readonly UnitCounts[]): Map<string, (UnitTally | undefined)[]> {
  const named = new Map<string, (UnitTally | undefined)[]>();
  all.forEach(({ tallies }, i) => {
    for (const tally of tallies) {
      const found = named.get(tally.name) ?? [];
      found[i] = tally;
      named.set(tally.name, found);
    }
  });
  return named;
}

/** The weighted sum of tallies, as a list by unit for each of correct, gold and system. */
export function summedColumns(
  tallies: readonly (UnitTally | undefined)[],
  size: number,
  weights: readonly number[] = [],
): Float64Array[] {
  return COLUMNS.map((column) => {
    const sums = new Float64Array(size);
    for (const [i, tally] of tallies.entries()) {
      if (!tally) continue;
      const [counts, weight] = [tally[column], weights[i] ?? 1];
      for (let entry = 0; entry < counts.length; entry++)
        sums[tally.units?.[entry] ?? entry] += weight * counts[entry];
    }
    return sums;
  });
}

/** A system's counts, averaged over its runs. */
export function averagedCounts(runs: readonly UnitCounts[]): UnitCounts {
  if (runs.length === 1) return runs[0];
  const size = Math.max(...runs.map((run) => run.size));
  const tallies = Array.from(talliesByName(runs), ([name, found]): UnitTally => {
    const sums = summedColumns(found, size);
    const units = Int32Array.from(sums[0].keys()).filter((unit) => sums[1][unit] + sums[2][unit] > 0);
    const [correct, gold, system] = sums.map((all) =>
      Float64Array.from(units, (unit) => all[unit] / runs.length),
    );
    return { name, units, correct, gold, system };
  });
  return { formula: runs[0]?.formula ?? 'f1', size: Math.max(0, size), tallies };
}
