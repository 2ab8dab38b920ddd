import { together } from '../../engine/analysis/across-systems.ts';
import { reportKey } from '../../engine/experiment/setup.ts';
import type { ReadCorpus } from '../../engine/input/read.ts';
import type { OnProgress } from '../../engine/primitives/progress.ts';
import { attempt, both, Refusal, type Outcome } from '../../engine/problems/refusal.ts';
import { evaluatePair, type Evaluation } from '../../engine/scoring/evaluation.ts';
import type { ScoringOptions } from '../../engine/scoring/options.ts';
import type { ScoringJob } from '../files.ts';
import { corporaOf, corpusOf } from './corpora.ts';
import { LruCache } from './lru-cache.ts';

const evaluations = new LruCache<Outcome<Evaluation>>((scored) =>
  scored.ok ? scored.value.system.words.count : 0,
);

/** Scores two files that were read. If either was refused, the refusal lists the problems of both. */
export function evaluateRead(
  gold: Outcome<ReadCorpus>,
  system: Outcome<ReadCorpus>,
  options: ScoringOptions,
): Outcome<Evaluation> {
  return attempt(() => evaluatePair(...both(gold, system), options));
}

export function evaluationOf(job: ScoringJob, onProgress?: OnProgress): Promise<Outcome<Evaluation>> {
  return evaluations.get(reportKey(job.gold.ref, job.system.ref, job.options), async () => {
    const read = await corporaOf(job, true, onProgress);
    onProgress?.({ stage: `Scoring ${job.system.ref.name}`, fraction: null });
    return evaluateRead(...read, job.options);
  });
}

/** For questions about a result that the page already shows. */
export async function scoredEvaluation(job: ScoringJob): Promise<Evaluation> {
  evaluations.makeRoomFor(1 + (job.others?.length ?? 0));
  const outcome = await evaluationOf(job);
  if (!outcome.ok) throw new Refusal(outcome.notices);
  const training = job.training && (await corpusOf(job.training, 'gold'));
  if (training?.ok === false)
    throw new Error(
      `The training file cannot be read. Line ${training.notices[0].line}: ${training.notices[0].message}`,
    );
  const systems: Evaluation[] = [{ ...outcome.value, runOf: job.runOf, training: training?.value.corpus }];
  for (const other of job.others ?? [])
    systems.push({ ...(await scoredEvaluation(other)), training: undefined });
  return together(
    systems,
    [job, ...(job.others ?? [])].map(({ system }) => system.ref.name),
  );
}
