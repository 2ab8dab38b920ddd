import { expose, wrap } from 'comlink';
import { API } from '../src/services/api.ts';
import { useSecondThread, type readStored } from '../src/services/scoring/corpora.ts';

// The reader is this worker's own, so it ends when this one is terminated.
useSecondThread((file) => {
  const reader = new Worker(new URL('./reader.ts', import.meta.url), { type: 'module' });
  return new Promise<Awaited<ReturnType<typeof readStored>>>((resolve, reject) => {
    reader.onerror = (event) => {
      event.preventDefault();
      reject(event);
    };
    wrap<typeof readStored>(reader)(file).then(resolve, reject);
  }).finally(() => reader.terminate());
});

expose(API);
