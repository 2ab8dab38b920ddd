import { untrack } from 'svelte';
import type { TaskContext } from '../../services/task-context.ts';
import { Task } from '../app/task.svelte.ts';

/** Work that follows what a page shows, such as tests. Its last answer is kept. */
export class Answer<T> extends Task {
  private known = $state.raw<{ key: unknown; value: T } | null>(null);

  private question: () => unknown = () => null;
  /** Asks the question that is followed once more. */
  retry = (): unknown => null;

  /** To the question that is followed. */
  get value(): T | null {
    return this.to(this.question());
  }

  /** The same, but the last one stays while the next is worked out. */
  get shown(): T | null {
    return this.value ?? (this.progress && this.last);
  }

  /** Call it as a component starts. It asks whenever the key changes, unless that is falsy. */
  follow(key: () => unknown, stage: string, work: (context: TaskContext) => Promise<T>): this {
    const current = $derived(key());
    this.question = () => current;
    $effect((this.retry = () => (current ? this.ask(current, stage, work) : void (this.error = null))));
    return this;
  }

  /** To whichever question. */
  get last(): T | null {
    return this.known?.value ?? null;
  }

  to(key: unknown): T | null {
    return this.known && this.known.key === key ? this.known.value : null;
  }

  /** Equal keys have equal answers. It gives the function that stops the work, as an effect needs. */
  ask(key: unknown, stage: string, work: (context: TaskContext) => Promise<T>): () => void {
    void untrack(async () => {
      this.error = null;
      const value = this.to(key) ?? (await this.run(stage, work));
      if (value) this.known = { key, value };
    });
    return () => untrack(() => this.progress && this.cancel());
  }
}
