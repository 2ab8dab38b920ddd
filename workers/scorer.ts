import { expose, proxy, transfer, wrap } from 'comlink';
import { API, type LendWorker } from '../src/services/api.ts';
import type { FileWithBlob } from '../src/services/files.ts';
import { transferablesOf } from '../src/services/import/read-input.ts';
import { readStored, useSecondThread } from '../src/services/scoring/corpora.ts';

type Read = Awaited<ReturnType<typeof readStored>>;

/** How two of these workers read two large files side by side. */
const PAIRING = {
  async readForAnother(file: FileWithBlob): Promise<Read> {
    const read = await readStored(file);
    return transfer(read, transferablesOf(read));
  },

  borrowWorkersFrom(lend: LendWorker<MessagePort>): void {
    useSecondThread(
      (file) =>
        new Promise((resolve, reject) => {
          const use = (port: MessagePort): Promise<void> =>
            wrap<typeof PAIRING>(port)
              .readForAnother(file)
              .then((read) => resolve(read as Read));
          lend(proxy(use)).catch(reject);
        }),
    );
  },
};

expose({ ...API, ...PAIRING });
