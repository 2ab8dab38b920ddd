import { recordOf } from '../../primitives/group-by.ts';
import { UNALIGNED, type AlignedPair } from '../align/alignment.ts';
import type { EdgeCounts } from './enhanced.ts';
import { definitionOf, hasAlignedAccuracy, ITEM_METRICS, type ItemMetric } from './item-metrics.ts';
import { MARK } from './marks.ts';
import { sum, type Counts } from './scores.ts';
import type { WordMarks } from './word-marks.ts';
import { sizeOfList, stringAt, type StringList } from '../../corpus/string-list.ts';
import { memoizeWeak } from '../../primitives/memoize.ts';
import type { Evaluation } from '../evaluation.ts';
import { type CountTable, denseTable } from './count-table.ts';
import { METRIC_DEFINITIONS } from './metric-definitions.ts';
import { countSpans } from './span-scores.ts';
import type { SpanRow } from './spans.ts';

/** The counts of one metric, with an entry for each gold sentence. */
export interface SentenceCounts {
  correct: Int32Array;
  gold: Int32Array;
  system: Int32Array;
  aligned: Int32Array | null;
}

export function sizesOf(first: Int32Array): Int32Array {
  const sizes = new Int32Array(first.length - 1);
  for (let i = 0; i < sizes.length; i++) sizes[i] = first[i + 1] - first[i];
  return sizes;
}

function sumsOf(values: Int32Array | null, first: Int32Array): Int32Array {
  const sums = new Int32Array(first.length - 1);
  if (values) for (let i = 0; i < sums.length; i++) sums[i] = sum(values, first[i], first[i + 1]);
  return sums;
}

const LANES = 4;
const LANE_MAX = 255;

/**
 * For each set of marks, how many words of each sentence have them all. One pass counts four sets:
 * a table gives, for a word's marks, a 0 or 1 in each byte of an integer, and the integers are added.
 */
function countMarked(marks: Uint16Array, sets: readonly number[], first: Int32Array): Int32Array[] {
  const counts = sets.map(() => new Int32Array(first.length - 1));
  for (let from = 0; from < sets.length; from += LANES) {
    const table = new Int32Array(2 * MARK.content);
    sets.slice(from, from + LANES).forEach((set, lane) => {
      // Steps through just the marks that hold the set.
      for (let mark = set; mark < table.length; mark = (mark + 1) | set) table[mark] |= 1 << (8 * lane);
    });
    addLanes(marks, table, first, counts.slice(from, from + LANES));
  }
  return counts;
}

function addLanes(marks: Uint16Array, table: Int32Array, first: Int32Array, counts: Int32Array[]): void {
  for (let sentence = 0, w = 0; w < marks.length;) {
    while (first[sentence + 1] <= w) sentence++;
    let packed = 0;
    for (const end = Math.min(first[sentence + 1], w + LANE_MAX); w < end; w++)
      packed = (packed + table[marks[w]]) | 0;
    for (let lane = 0; lane < counts.length; lane++)
      counts[lane][sentence] += (packed >>> (8 * lane)) & LANE_MAX;
  }
}

function matchedTokens({ gold, alignment }: AlignedPair): Int32Array {
  const { firstToken } = gold.sentences;
  const matched = sizesOf(firstToken);
  let sentence = 0;
  for (const region of alignment.regions) {
    for (let token = region.goldFrom; token < region.goldTo; token++) {
      while (firstToken[sentence + 1] <= token) sentence++;
      matched[sentence]--;
    }
  }
  return matched;
}

export function countBySentence(
  pair: AlignedPair,
  marks: WordMarks,
  edges: EdgeCounts,
  spans: readonly SpanRow[],
): Record<ItemMetric, SentenceCounts> {
  const { firstWord, firstToken, count } = pair.gold.sentences;
  const { firstSystemWord, firstSystemToken, firstSystemSentence, systemSentenceOf } = pair.alignment;
  const needed = ITEM_METRICS.map(definitionOf).flatMap((each) => (each.unit === 'words' ? each.marks : []));
  const sets = [...needed, MARK.content, MARK.content | MARK.aligned];
  const counted = countMarked(marks.gold, sets, firstWord);
  const marked = (set: number): Int32Array => counted[sets.indexOf(set)];

  const words = { gold: sizesOf(firstWord), system: sizesOf(firstSystemWord), aligned: marked(MARK.aligned) };
  const content = {
    gold: marked(MARK.content),
    system: countMarked(marks.system, [MARK.content], firstSystemWord)[0],
    aligned: marked(MARK.content | MARK.aligned),
  };
  const allEdges = {
    gold: sumsOf(edges.gold, firstWord),
    system: sumsOf(edges.system, firstSystemWord),
    aligned: null,
  };

  return recordOf(ITEM_METRICS, (metric): SentenceCounts => {
    const definition = definitionOf(metric);
    switch (definition.unit) {
      case 'tokens':
        return {
          correct: matchedTokens(pair),
          gold: sizesOf(firstToken),
          system: sizesOf(firstSystemToken),
          aligned: null,
        };
      case 'sentences':
        return {
          correct: systemSentenceOf.map((partner) => +(partner !== UNALIGNED)),
          gold: new Int32Array(count).fill(1),
          system: sizesOf(firstSystemSentence),
          aligned: null,
        };
      case 'spans':
        return countSpans(spans, count);
      case 'edges':
        return { ...allEdges, correct: sumsOf(edges[definition.labels], firstWord) };
      case 'words':
        return {
          ...(definition.marks & MARK.content ? content : words),
          correct: marked(definition.marks),
          ...(!hasAlignedAccuracy(metric) && { aligned: null }),
        };
    }
  });
}

export function totalOf({ correct, gold, system, aligned }: SentenceCounts): Counts {
  return { correct: sum(correct), gold: sum(gold), system: sum(system), aligned: aligned && sum(aligned) };
}

export const ATTACHMENT_METRICS = ['UAS', 'LAS'] as const;
export type AttachmentMetric = (typeof ATTACHMENT_METRICS)[number];

const PUNCTUATION = /^\p{P}+$/u;

/** For each form, 1 if it is wholly Unicode punctuation. Symbols, such as $ and +, are not. */
export const punctuationForms = memoizeWeak((forms: StringList) => {
  const flags = new Uint8Array(sizeOfList(forms));
  for (let id = 0; id < flags.length; id++) flags[id] = +PUNCTUATION.test(stringAt(forms, id));
  return flags;
});

/** Over gold's other words, so that one with no partner counts as wrong. */
export function countWithoutPunctuation({ gold, marks }: Evaluation, metric: AttachmentMetric): CountTable {
  const { ids, values } = gold.words.form;
  const { firstWord, count } = gold.sentences;
  const [isPunctuation, needed] = [punctuationForms(values), METRIC_DEFINITIONS[metric].marks];
  const [correct, counted] = [new Int32Array(count), new Int32Array(count)];
  for (let sentence = 0; sentence < count; sentence++)
    for (let word = firstWord[sentence]; word < firstWord[sentence + 1]; word++) {
      if (isPunctuation[ids[word]]) continue;
      counted[sentence]++;
      correct[sentence] += +((marks.gold[word] & needed) === needed);
    }
  return denseTable(correct, counted);
}
