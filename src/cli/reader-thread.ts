import { parentPort, workerData } from 'node:worker_threads';
import { transferablesOf } from '../services/import/read-input.ts';
import { loadCorpus, type LoadRequest } from './load-corpus.ts';

const loaded = await loadCorpus(workerData as LoadRequest);
parentPort?.postMessage(loaded, transferablesOf(loaded));
