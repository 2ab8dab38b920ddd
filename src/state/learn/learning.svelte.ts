import { readSetting, writeSetting } from '../app/local-settings.ts';

const stored = (): string[] => readSetting('lessons')?.split(',') ?? [];

/** The student's progress, kept on this device. */
class Learning {
  /** Ids of the lessons whose task is solved. */
  solved = $state.raw(stored());
  /** For a projector. */
  large = $state(readSetting('type') === 'large');

  setLarge(large: boolean): void {
    this.large = large;
    writeSetting('type', large ? 'large' : null);
  }

  solve(id: string): void {
    // Another tab may have solved one meanwhile.
    this.solved = [...this.solved, ...stored(), id].filter((each, i, all) => all.indexOf(each) === i);
    writeSetting('lessons', this.solved.join());
  }

  forget(): void {
    this.solved = [];
    writeSetting('lessons', null);
  }
}

export const learning = new Learning();
