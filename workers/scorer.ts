import { expose, proxy, releaseProxy, transfer, wrap } from 'comlink';
import * as API from '../src/services/api.ts';
import type { LendWorker } from '../src/services/task-context.ts';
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
          const use = async (port: MessagePort): Promise<void> => {
            const other = wrap<typeof PAIRING>(port);
            resolve((await other.readForAnother(file)) as Read);
            // Comlink closes the port of a proxy that is garbage, even while a call waits. This use keeps it alive.
            other[releaseProxy]();
          };
          lend(proxy(use)).catch(reject);
        }),
    );
  },
};

expose({ ...API, ...PAIRING });
