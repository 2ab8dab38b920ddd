import { endIdleWorkers } from '../../bridge/worker-pool.ts';
import type { RECORD_LISTS } from '../../engine/library/records.ts';
import { counted } from '../../engine/primitives/numbers.ts';
import { releaseSpace } from '../../storage/release-space.ts';
import { Trash, type Deletion } from '../../storage/trash.ts';
import { whileWorking } from '../app/activity.ts';
import { library } from './library.svelte.ts';

export interface Message {
  text: string;
  /** What was left out or could not come back. */
  lost?: string[];
  /** What Undo puts back. */
  deletion?: Deletion;
}

const trash = new Trash(library.store);

/** Deletes things, and says what has happened to the library. A deletion can be undone until its message is dismissed. */
class Notifications {
  messages = $state.raw<Message[]>([]);

  constructor() {
    void library.loaded.then((lost) => {
      if (lost.length > 0) this.say({ text: 'Some stored work had lost its files, and was removed:', lost });
    });
  }

  private get undoable(): Message[] {
    return this.messages.filter(({ deletion }) => deletion);
  }

  async delete(list: (typeof RECORD_LISTS)[number], id: string, name: string): Promise<void> {
    const deletion = await whileWorking(trash.delete(list, id));
    if (!deletion) return;
    const { deleted, shortened } = deletion.runs;
    const text = [
      `Deleted ${name}${list === 'files' && deleted > 0 ? `, and ${counted(deleted, 'experiment')} that used it` : ''}`,
      deletion.isStored ? '.' : ' in this tab only: storage refused the change.',
      shortened > 0
        ? ` ${counted(shortened, 'experiment keeps its', 'experiments keep their')} other files.`
        : '',
      list === 'benchmarks' ? ' Its files stay in the library.' : '',
    ];
    this.say({ text: text.join(''), deletion });
    void whileWorking(this.saveInFreedSpace());
  }

  /** Chromium removes a file that has been read up to five seconds after its last Blob goes, and does not say when. */
  private async saveInFreedSpace(): Promise<void> {
    for (let tries = 0; tries < 8 && library.unsaved; tries++) {
      // A worker that was busy at the deletion may hold the file too.
      endIdleWorkers();
      await releaseSpace();
      await new Promise((resolve) => setTimeout(resolve, 300 * tries));
      await library.retry();
    }
  }

  async undo(message: Message): Promise<void> {
    this.dismiss(message);
    // What an earlier Undo said was missing may come back now.
    this.messages = this.undoable;
    const lost = message.deletion ? await whileWorking(trash.undo(message.deletion)) : [];
    if (lost.length > 0) this.say({ text: 'Put back, but for what has been deleted since:', lost });
  }

  dismiss(message: Message): void {
    if (message.deletion) trash.forget(message.deletion);
    this.messages = this.messages.filter((other) => other !== message);
  }

  say(message: Message): void {
    this.messages = [message, ...this.undoable];
  }
}

export const notifications = new Notifications();
