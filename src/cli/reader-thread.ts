import { parentPort, workerData } from 'node:worker_threads';
import { buffersOf } from '../engine/corpus/transfer.ts';
import { loadCorpus, type LoadRequest } from './load-corpus.ts';

const loaded = loadCorpus(workerData as LoadRequest);
parentPort?.postMessage(loaded, loaded.ok ? buffersOf(loaded.value.corpus) : []);
