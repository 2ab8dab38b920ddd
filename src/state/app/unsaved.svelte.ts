import { mayHoldUnsaved } from './activity.ts';

/** Something that the user has entered but not saved. It outlasts a look elsewhere and a reload of this tab. */
export class Unsaved<T> {
  private current = $state.raw<T | null>(null);
  /** Where the browser blocks the storage, a reload would lose it. */
  private isAtRisk = false;

  constructor(
    private readonly key: string,
    private readonly storage: () => Storage,
  ) {
    mayHoldUnsaved(() => this.isAtRisk);
    this.read();
    addEventListener('storage', (event) => event.key === key && this.read());
  }

  private read(): void {
    try {
      this.current = JSON.parse(this.storage().getItem(this.key) ?? 'null');
    } catch {
      // It starts empty.
    }
  }

  get value(): T | null {
    return this.current;
  }

  /** Plain data, or null once it is saved or discarded. */
  set value(value: T | null) {
    this.current = value;
    try {
      if (value === null) this.storage().removeItem(this.key);
      else this.storage().setItem(this.key, JSON.stringify(value));
      this.isAtRisk = false;
    } catch {
      this.isAtRisk = value !== null;
    }
  }
}

const all: Record<string, Unsaved<unknown>> = Object.create(null);

/** The one holder for a name. Call it as a component starts, not inside `$derived`. */
export function unsaved<T>(name: string): Unsaved<T> {
  return (all[name] ??= new Unsaved(`goldlens.unsaved.${name}`, () => sessionStorage)) as Unsaved<T>;
}

/** The same for what outlasts the tab too, and is alike in every tab. */
export function kept<T>(name: string): Unsaved<T> {
  return (all[name] ??= new Unsaved(`goldlens.${name}`, () => localStorage)) as Unsaved<T>;
}
