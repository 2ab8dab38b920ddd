import type { FileRef } from '../../engine/experiment/setup.ts';
import type { RemoteApi } from '../../services/api.ts';
import type { FileWithBlob } from '../../services/files.ts';
import type { Ask } from '../../services/scoring/queries.ts';
import { Task } from '../app/task.svelte.ts';

const THREAD = 'agreement';

/** Compares stored files as annotations of one text, in a worker of its own, which Cancel ends. */
export class AgreementWork {
  readonly task = new Task();

  private load(files: readonly FileRef[]): Promise<FileWithBlob[]> {
    return Promise.all(files.map(this.task.context.load));
  }

  async measure(files: readonly FileRef[]): ReturnType<RemoteApi['agreement']> {
    return this.task.context.api(THREAD).agreement(await this.load(files));
  }

  askAbout(files: readonly FileRef[]): Ask {
    return async (name, ...rest) =>
      this.task.context.api(THREAD).query(await this.load(files), name, rest) as Promise<never>;
  }
}
