import type { ScorerApi } from '../../workers/scorer-api.ts';
import { WorkerBridge } from './worker-bridge.ts';

export type * from '../../workers/protocol.ts';
export { Cancelled } from './worker-bridge.ts';

/** The page's view of one scoring worker. Cancelling one leaves the others alone. */
export class Scorer extends WorkerBridge<ScorerApi> {
  constructor() {
    super(() => new Worker(new URL('../../workers/scorer.ts', import.meta.url), { type: 'module' }));
  }
}
