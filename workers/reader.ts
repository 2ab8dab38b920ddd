import { expose, transfer } from 'comlink';
import { buffersOf } from '../src/engine/corpus/transfer.ts';
import { readLoaded } from './read-loaded.ts';

const read: typeof readLoaded = async (file, role) => {
  const outcome = await readLoaded(file, role);
  return outcome.ok ? transfer(outcome, buffersOf(outcome.value.corpus)) : outcome;
};

expose(read);
