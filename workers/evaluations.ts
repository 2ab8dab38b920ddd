import { evaluatePair, type Evaluation } from '../src/engine/evaluation.ts';
import { readCorpus, type ReadCorpus } from '../src/engine/formats/read.ts';
import type { Role } from '../src/engine/problems/notice.ts';
import { attempt, both, Refusal, type Outcome } from '../src/engine/problems/refusal.ts';
import type { OnProgress } from '../src/engine/progress.ts';
import { reportKey, slotKey } from '../src/engine/setup.ts';
import { bytesOf } from './blobs.ts';
import type { Job, Loaded } from './protocol.ts';
import { RecentCache } from './recent-cache.ts';

/** About 100 bytes each, so that the two caches stay well under a gigabyte. */
const CACHED_WORDS = 3_500_000;
/** What an entry counts for beyond its words, so that tiny ones do not pile up. */
const OVERHEAD = 10_000;

const corpora = new RecentCache<Outcome<ReadCorpus>>(
  CACHED_WORDS,
  (read) => OVERHEAD + (read.ok ? read.value.corpus.words.count : 0),
);
const evaluations = new RecentCache<Outcome<Evaluation>>(
  CACHED_WORDS,
  (scored) => OVERHEAD + (scored.ok ? scored.value.system.words.count : 0),
);

export function corpusOf(
  { slot, blob }: Loaded,
  role: Role,
  onProgress: OnProgress,
): Promise<Outcome<ReadCorpus>> {
  return corpora.get(`${role} ${slotKey(slot)}`, async () => {
    const stage = `Reading ${slot.name}`;
    onProgress({ stage, fraction: 0 });
    const bytes = await bytesOf(blob);
    return attempt(() =>
      readCorpus({ ...slot, bytes }, role, { onFraction: (fraction) => onProgress({ stage, fraction }) }),
    );
  });
}

export function evaluationOf(job: Job, onProgress: OnProgress = () => {}): Promise<Outcome<Evaluation>> {
  return evaluations.get(reportKey(job.gold.slot, job.system.slot, job.options), async () => {
    const gold = await corpusOf(job.gold, 'gold', onProgress);
    const system = await corpusOf(job.system, 'system', onProgress);
    onProgress({ stage: `Scoring ${job.system.slot.name}`, fraction: null });
    return attempt(() => evaluatePair(...both(gold, system), job.options));
  });
}

/** For questions about a result that the page already shows. */
export async function scoredEvaluation(job: Job): Promise<Evaluation> {
  const outcome = await evaluationOf(job);
  if (!outcome.ok) throw new Refusal(outcome.notices);
  const training = job.training && (await corpusOf(job.training, 'gold', () => {}));
  if (training?.ok === false)
    throw new Error(
      `The training file cannot be read. Line ${training.notices[0].line}: ${training.notices[0].message}`,
    );
  return training ? { ...outcome.value, training: training.value.corpus } : outcome.value;
}
