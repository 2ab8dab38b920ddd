import type { AlignedPair } from '../align/alignment.ts';
import { addExactSegment, addSegment, bleuOf, noNgrams, type Bleu } from './bleu.ts';
import { Segments, type Level } from './segments.ts';

/** The system made as many items as gold, fewer, or more. */
export type Verdict = 'perfect' | 'under' | 'over';

export interface LevelScores {
  gold: number;
  system: number;
  verdict: Verdict;
  /** Gold sentences by verdict. The `exact` ones, whose lists are identical, are among the perfect. */
  sentences: Record<Verdict | 'exact', number>;
  bleu: Bleu;
}

export interface RegionCounts {
  match: number;
  split: number;
  merge: number;
  crossing: number;
  /** Places where the texts differ. */
  changed: number;
}

export interface Tokenization {
  tokens: LevelScores & { regions: RegionCounts };
  words: LevelScores;
}

export function verdictOf(surplus: number): Verdict {
  if (surplus === 0) return 'perfect';
  return surplus < 0 ? 'under' : 'over';
}

function scoreLevel(pair: AlignedPair, level: Level): LevelScores {
  const segments = new Segments(pair, level);
  const sentences = { perfect: 0, under: 0, over: 0, exact: 0 };
  const ngrams = noNgrams();
  for (let sentence = 0; sentence < segments.count; sentence++) {
    sentences[verdictOf(segments.surplus(sentence))]++;
    if (segments.isExact(sentence)) {
      sentences.exact++;
      addExactSegment(ngrams, segments.goldLength(sentence));
    } else addSegment(ngrams, segments.gold(sentence), segments.system(sentence));
  }
  const gold = pair.gold[level].count;
  const system = pair.system[level].count;
  return { gold, system, verdict: verdictOf(system - gold), sentences, bleu: bleuOf(ngrams, gold) };
}

function countRegions({ gold, alignment }: AlignedPair): RegionCounts {
  const counts = { match: gold.tokens.count, split: 0, merge: 0, crossing: 0, changed: 0 };
  for (const region of alignment.regions) {
    counts[region.kind]++;
    counts.match -= region.goldTo - region.goldFrom;
  }
  return counts;
}

export function scoreTokenization(pair: AlignedPair): Tokenization {
  return {
    tokens: { ...scoreLevel(pair, 'tokens'), regions: countRegions(pair) },
    words: scoreLevel(pair, 'words'),
  };
}
