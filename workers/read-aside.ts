import { wrap } from 'comlink';
import type { ReadCorpus } from '../src/engine/formats/read.ts';
import type { Role } from '../src/engine/problems/notice.ts';
import type { Outcome } from '../src/engine/problems/refusal.ts';
import type { Loaded } from './protocol.ts';
import { readLoaded } from './read-loaded.ts';

/** Reads a file in a worker of this worker's own, which ends with it. Where that fails, reads it here. */
export async function readAside(file: Loaded, role: Role): Promise<Outcome<ReadCorpus>> {
  let worker: Worker | undefined;
  try {
    const started = (worker = new Worker(new URL('./reader.ts', import.meta.url), { type: 'module' }));
    return await new Promise((resolve, reject) => {
      started.onerror = (event) => {
        event.preventDefault();
        reject(event);
      };
      wrap<typeof readLoaded>(started)(file, role).then(resolve, reject);
    });
  } catch {
    return await readLoaded(file, role);
  } finally {
    worker?.terminate();
  }
}
