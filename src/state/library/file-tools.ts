import type { Statistics } from '../../engine/analysis/statistics.ts';
import type { FileRef } from '../../engine/experiment/setup.ts';
import type { Role } from '../../engine/problems/notice.ts';
import type { RemoteApi, TaskContext } from '../../services/task-context.ts';
import type { ConvertedFile, ReadOptionChoices, WriterId } from '../../services/import/file-tools.ts';
import type { ReadingPreview } from '../../services/import/preview.ts';
import type { Ask } from '../../services/scoring/queries.ts';
import { contextOf, type Task } from '../app/task.svelte.ts';

const AGREEMENT_THREAD = 'agreement';

export const fileTools = {
  async readOptionChoices(ref: FileRef): Promise<ReadOptionChoices> {
    const { api, load } = contextOf();
    return api().readOptionChoices(await load(ref));
  },

  /** Beside another file, it shows the reading that scoring takes. */
  async preview(ref: FileRef, role: Role, other?: FileRef): Promise<ReadingPreview> {
    const { api, load } = contextOf();
    return api().previewReading(await load(ref), role, other && (await load(other)));
  },

  async convert(ref: FileRef, to: WriterId, { api, load }: TaskContext): Promise<ConvertedFile> {
    return api().convert(await load(ref), to);
  },

  /** As it is stored. */
  async original(ref: FileRef, { load }: TaskContext): Promise<ConvertedFile> {
    return { name: ref.name, blob: (await load(ref)).blob, lacksSpacing: false };
  },

  /** Compares files as annotations of one text, in a worker of its own. */
  async agreement(refs: FileRef[], { api, load }: TaskContext): ReturnType<RemoteApi['agreement']> {
    return api(AGREEMENT_THREAD).agreement(await Promise.all(refs.map(load)));
  },

  askAboutAgreement(refs: FileRef[], task: Task): Ask {
    return async (name, ...rest) => {
      const { api, load } = task.context;
      return api(AGREEMENT_THREAD).query(await Promise.all(refs.map(load)), name, rest) as Promise<never>;
    };
  },

  async statistics(ref: FileRef): Promise<Statistics | null> {
    const { api, load } = contextOf();
    return api().statistics(await load(ref));
  },
};
