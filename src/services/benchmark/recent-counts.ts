import { reportKey } from '../../engine/experiment/setup.ts';
import type { Evaluation } from '../../engine/scoring/evaluation.ts';
import type { ScoringJob } from '../files.ts';
import { LruCache } from '../scoring/lru-cache.ts';

export type CountsBySentence = Evaluation['counts'];

/** Sentences, at about 120 bytes each. */
const CAPACITY = 400_000;

const recent = new LruCache<CountsBySentence>((counts) => counts.Words.gold.length, {
  capacity: CAPACITY,
  entries: 1000,
});

/** What scoring counted is kept for the intervals, so that they need not read the files again. */
export function recentCounts(
  { gold, system, options }: ScoringJob,
  count: () => Promise<CountsBySentence>,
): Promise<CountsBySentence> {
  return recent.get(reportKey(gold.ref, system.ref, options), count);
}
