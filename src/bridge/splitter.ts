import type { SplitterApi } from '../../workers/splitter.ts';
import { WorkerBridge } from './worker-bridge.ts';

/** The page's view of the worker that splits a corpus. */
export class Splitter extends WorkerBridge<SplitterApi> {
  constructor() {
    super(() => new Worker(new URL('../../workers/splitter.ts', import.meta.url), { type: 'module' }));
  }
}
