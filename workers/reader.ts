import { expose, transfer } from 'comlink';
import { buffersOf } from '../src/engine/corpus/transfer.ts';
import { openContainer } from './open-container.ts';
import { readLoaded } from './read-loaded.ts';

export interface ReaderApi {
  readLoaded: typeof readLoaded;
  openContainer: typeof openContainer;
}

const readerApi: ReaderApi = {
  async readLoaded(file) {
    const outcome = await readLoaded(file);
    return outcome.ok ? transfer(outcome, buffersOf(outcome.value.corpus)) : outcome;
  },
  async openContainer(...args) {
    const opened = await openContainer(...args);
    return opened.read ? transfer(opened, buffersOf(opened.read.corpus)) : opened;
  },
};

expose(readerApi);
