import { expose, transfer } from 'comlink';
import type { FileWithBlob } from '../src/services/files.ts';
import { transferablesOf } from '../src/services/import/read-input.ts';
import { readStored } from '../src/services/scoring/corpora.ts';

expose(async (file: FileWithBlob) => {
  const read = await readStored(file);
  return transfer(read, transferablesOf(read));
});
