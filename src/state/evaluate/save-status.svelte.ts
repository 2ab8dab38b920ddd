import { explainStorageFailure } from '../../storage/failure.ts';
import { mayHoldUnsaved, whileWorking } from '../app/activity.ts';

export type Saving = { status: 'saving' } | { status: 'saved' } | { status: 'failed'; reason: string };

/** How the latest of a series of writes is doing. */
export class SaveStatus {
  current = $state.raw<Saving>({ status: 'saved' });

  constructor() {
    mayHoldUnsaved(() => this.current.status === 'failed');
  }

  /** Resolves when the write ends, however it does. */
  track(writing: Promise<void>): Promise<void> {
    const mine: Saving = (this.current = { status: 'saving' });
    const settle = (saving: Saving): void => {
      if (this.current === mine) this.current = saving;
    };
    return whileWorking(writing).then(
      () => settle({ status: 'saved' }),
      (error: unknown) => settle({ status: 'failed', reason: explainStorageFailure(error) }),
    );
  }
}
