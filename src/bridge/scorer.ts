import { proxy } from 'comlink';
import type { Accepted, Job, Offered } from '../../workers/protocol.ts';
import type { ScorerApi } from '../../workers/scorer-api.ts';
import type { Answer, Arguments, Question } from '../engine/analysis/questions.ts';
import type { Outcome } from '../engine/problems/refusal.ts';
import type { OnProgress } from '../engine/progress.ts';
import type { Report } from '../engine/report/report.ts';
import { WorkerBridge } from './worker-bridge.ts';

export type * from '../../workers/protocol.ts';
export { Cancelled } from './worker-bridge.ts';

/** The page's view of one scoring worker. Cancelling one leaves the others alone. */
export class Scorer {
  private readonly bridge = new WorkerBridge<ScorerApi>(
    () => new Worker(new URL('../../workers/scorer.ts', import.meta.url), { type: 'module' }),
  );

  intake(files: Offered[], onProgress: OnProgress): Promise<Accepted[]> {
    return this.bridge.call((api) => api.intake(files, proxy(onProgress)));
  }

  score(job: Job, onProgress: OnProgress): Promise<Outcome<Report>> {
    return this.bridge.call(async (api) => api.score(job, proxy(onProgress)));
  }

  ask<Q extends Question>(job: Job, question: Q, rest: Arguments<Q>): Promise<Answer<Q>> {
    return this.bridge.call((api) => api.ask(job, question, rest) as Promise<Answer<Q>>);
  }

  cancel(): void {
    this.bridge.cancel();
  }
}
