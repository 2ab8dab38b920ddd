import { parentPort } from 'node:worker_threads';
import { transferablesOf } from '../services/import/read-input.ts';
import { loadCorpus, type LoadRequest } from './load-corpus.ts';

parentPort?.once('message', async (request: LoadRequest) => {
  const loaded = await loadCorpus(request);
  parentPort?.postMessage(loaded, transferablesOf(loaded));
});
