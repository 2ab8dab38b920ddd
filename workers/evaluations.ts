import { evaluatePair, type Evaluation } from '../src/engine/evaluation.ts';
import { attempt, both, Refusal, type Outcome } from '../src/engine/problems/refusal.ts';
import type { OnProgress } from '../src/engine/progress.ts';
import { reportKey } from '../src/engine/setup.ts';
import { corporaOf, corpusOf } from './corpora.ts';
import type { Job } from './protocol.ts';
import { RecentCache } from './recent-cache.ts';

const evaluations = new RecentCache<Outcome<Evaluation>>((scored) =>
  scored.ok ? scored.value.system.words.count : 0,
);

export function evaluationOf(job: Job, onProgress: OnProgress = () => {}): Promise<Outcome<Evaluation>> {
  return evaluations.get(reportKey(job.gold.slot, job.system.slot, job.options), async () => {
    const [gold, system] = await corporaOf(job, onProgress);
    onProgress({ stage: `Scoring ${job.system.slot.name}`, fraction: null });
    return attempt(() => evaluatePair(...both(gold, system), job.options));
  });
}

/** For questions about a result that the page already shows. */
export async function scoredEvaluation(job: Job, onProgress?: OnProgress): Promise<Evaluation> {
  const outcome = await evaluationOf(job, onProgress);
  if (!outcome.ok) throw new Refusal(outcome.notices);
  const training = job.training && (await corpusOf(job.training, 'gold', () => {}));
  if (training?.ok === false)
    throw new Error(
      `The training file cannot be read. Line ${training.notices[0].line}: ${training.notices[0].message}`,
    );
  return training ? { ...outcome.value, training: training.value.corpus } : outcome.value;
}
