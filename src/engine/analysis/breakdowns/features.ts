import { featuresOf } from '../../corpus/ud.ts';
import { shareLabels } from '../../scoring/align/shared-labels.ts';
import type { Evaluation } from '../../scoring/evaluation.ts';
import { scoresOf, type Counts, type Scores } from '../../scoring/metrics/scores.ts';
import { countConfusions, type Confusion, labelsOf } from '../../scoring/metrics/tag-rows.ts';

/** Counts the words that have the feature at all. */
export interface FeatureScores extends Counts, Scores {
  name: string;
}

/** Commonest first. Unlike UFeats, it covers every feature, universal or not. */
export function scoreFeatures(evaluation: Evaluation): FeatureScores[] {
  const tallies = new Map<string, Counts>();
  const tallyOf = (name: string): Counts => {
    const tally = tallies.get(name) ?? { correct: 0, gold: 0, system: 0, aligned: null };
    tallies.set(name, tally);
    return tally;
  };
  const { confusion } = countConfusions(
    evaluation,
    shareLabels(evaluation.gold.words.feats, evaluation.system.words.feats),
  );
  for (const [goldFeats, systemFeats, count] of confusion) {
    const system = featuresOf(systemFeats ?? '_');
    for (const name of system.keys()) tallyOf(name).system += count;
    for (const [name, value] of featuresOf(goldFeats ?? '_')) {
      tallyOf(name).gold += count;
      if (system.get(name) === value) tallyOf(name).correct += count;
    }
  }
  return [...tallies]
    .map(([name, counts]) => ({ name, ...counts, ...scoresOf(counts) }))
    .sort((a, b) => b.gold - a.gold);
}

export function featureConfusion(evaluation: Evaluation, name: string): Confusion {
  return countConfusions(evaluation, labelsOf(evaluation, `feats:${name}`));
}
