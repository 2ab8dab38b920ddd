import { UNALIGNED, type AlignedPair } from '../align/alignment.ts';
import type { EdgeCounts } from './enhanced.ts';
import { byMetric, type Metric } from './metric-names.ts';
import { sum, type Counts } from './scores.ts';
import { MARK, WORD_METRICS, type WordMarks } from './word-marks.ts';

/** The counts of one metric, with an entry for each gold sentence. */
export interface SentenceCounts {
  correct: Int32Array;
  gold: Int32Array;
  system: Int32Array;
  aligned: Int32Array | null;
}

export function sizesOf(first: Int32Array): Int32Array {
  return first.subarray(1).map((end, i) => end - first[i]);
}

function sumsOf(values: Int32Array, first: Int32Array): Int32Array {
  return first.subarray(1).map((end, i) => sum(values, first[i], end));
}

function countMarked(marks: Uint16Array, needed: number, first: Int32Array): Int32Array {
  const counts = new Int32Array(first.length - 1);
  for (let sentence = 0, w = 0; sentence < counts.length; sentence++) {
    let count = 0;
    for (const end = first[sentence + 1]; w < end; w++) count += +((marks[w] & needed) === needed);
    counts[sentence] = count;
  }
  return counts;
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
): Record<Metric, SentenceCounts> {
  const { firstWord, firstToken, count } = pair.gold.sentences;
  const { firstSystemWord, firstSystemToken, firstSystemSentence, systemSentenceOf } = pair.alignment;
  const marked = (needed: number): Int32Array => countMarked(marks.gold, needed, firstWord);

  const words = { gold: sizesOf(firstWord), system: sizesOf(firstSystemWord), aligned: marked(MARK.aligned) };
  const content = {
    gold: marked(MARK.content),
    system: countMarked(marks.system, MARK.content, firstSystemWord),
    aligned: marked(MARK.content | MARK.aligned),
  };
  const allEdges = {
    gold: sumsOf(edges.gold, firstWord),
    system: sumsOf(edges.system, firstSystemWord),
    aligned: null,
  };

  return byMetric((metric): SentenceCounts => {
    switch (metric) {
      case 'Tokens':
        return {
          correct: matchedTokens(pair),
          gold: sizesOf(firstToken),
          system: sizesOf(firstSystemToken),
          aligned: null,
        };
      case 'Sentences':
        return {
          correct: systemSentenceOf.map((partner) => +(partner !== UNALIGNED)),
          gold: new Int32Array(count).fill(1),
          system: sizesOf(firstSystemSentence),
          aligned: null,
        };
      case 'Words':
        return { ...words, correct: words.aligned, aligned: null };
      case 'ELAS':
      case 'EULAS':
        return { ...allEdges, correct: sumsOf(edges[metric], firstWord) };
      default:
        return {
          ...(WORD_METRICS[metric] & MARK.content ? content : words),
          correct: marked(WORD_METRICS[metric]),
        };
    }
  });
}

/** The counts of a run of gold sentences; by default of all. */
export function totalOf(counts: SentenceCounts, from = 0, to = counts.gold.length): Counts {
  return {
    correct: sum(counts.correct, from, to),
    gold: sum(counts.gold, from, to),
    system: sum(counts.system, from, to),
    aligned: counts.aligned && sum(counts.aligned, from, to),
  };
}
