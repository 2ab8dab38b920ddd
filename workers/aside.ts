import { wrap, type Remote } from 'comlink';
import type { ReaderApi } from './reader.ts';

/** For a smaller file, starting a worker costs more than it saves. */
export function isLarge({ size }: Blob): boolean {
  return size > 8e6;
}

/** Two larger files in memory at once would risk the tab. */
export function fitsInPairs({ size }: Blob): boolean {
  return size < 200e6;
}

/** Does the work in a worker of this worker's own, which ends with it. Where that fails, does it `here`. */
export async function aside<T>(
  work: (reader: Remote<ReaderApi>) => Promise<T>,
  here: () => Promise<T>,
): Promise<T> {
  let worker: Worker | undefined;
  try {
    const started = (worker = new Worker(new URL('./reader.ts', import.meta.url), { type: 'module' }));
    return await new Promise((resolve, reject) => {
      started.onerror = (event) => {
        event.preventDefault();
        reject(event);
      };
      work(wrap<ReaderApi>(started)).then(resolve, reject);
    });
  } catch {
    return await here();
  } finally {
    worker?.terminate();
  }
}
