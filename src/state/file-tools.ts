import { Scorer, type Converted, type ReadingChoices, type WriterId } from '../bridge/scorer.ts';
import type { Statistics } from '../engine/corpus/statistics.ts';
import type { Slot } from '../engine/setup.ts';
import { shelf } from './file-shelf.ts';

export type { Converted, ReadingChoices, WriterId };

/** Work on single files has a worker of its own, so that it neither waits for scoring nor is cancelled with it. */
const scorer = new Scorer();

export const fileTools = {
  async readingChoices(slot: Slot): Promise<ReadingChoices> {
    await shelf.require([slot]);
    return scorer.run('readingChoices', shelf.loaded(slot));
  },

  async convert(slot: Slot, to: WriterId): Promise<Converted> {
    await shelf.require([slot]);
    return scorer.run('convert', shelf.loaded(slot), to);
  },

  async statistics(slot: Slot): Promise<Statistics | null> {
    await shelf.require([slot]);
    return scorer.run('statistics', shelf.loaded(slot));
  },

  cancel(): void {
    scorer.cancel();
  },
};
