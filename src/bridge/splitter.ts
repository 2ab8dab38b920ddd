import { proxy } from 'comlink';
import type { Accepted, Offered } from '../../workers/protocol.ts';
import type { SplitterApi } from '../../workers/splitter.ts';
import type { OnProgress } from '../engine/progress.ts';
import type { Split, SplitSettings } from '../engine/split/split.ts';
import { WorkerBridge } from './worker-bridge.ts';

/** The page's view of the worker that splits a corpus. */
export class Splitter {
  private readonly bridge = new WorkerBridge<SplitterApi>(
    () => new Worker(new URL('../../workers/splitter.ts', import.meta.url), { type: 'module' }),
  );

  split(files: Offered[], settings: SplitSettings, onProgress: OnProgress): Promise<Split<Blob>> {
    return this.bridge.call((api) => api.split(files, settings, proxy(onProgress)));
  }

  pack(files: Offered[]): Promise<Blob> {
    return this.bridge.call((api) => api.pack(files));
  }

  takeIn(file: Offered): Promise<Accepted> {
    return this.bridge.call((api) => api.takeIn(file));
  }

  cancel(): void {
    this.bridge.cancel();
  }
}
