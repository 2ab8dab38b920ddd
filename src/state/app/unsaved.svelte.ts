import { mayHoldUnsaved } from './activity.ts';

/** Something that the user has entered but not saved. It outlasts a look elsewhere and a reload of this tab. */
export class Unsaved<T> {
  private current = $state.raw<T | null>(null);
  /** Where the browser blocks `sessionStorage`, a reload would lose it. */
  private isAtRisk = false;

  constructor(private readonly key: string) {
    mayHoldUnsaved(() => this.isAtRisk);
    try {
      this.current = JSON.parse(sessionStorage.getItem(key) ?? 'null');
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
      if (value === null) sessionStorage.removeItem(this.key);
      else sessionStorage.setItem(this.key, JSON.stringify(value));
      this.isAtRisk = false;
    } catch {
      this.isAtRisk = value !== null;
    }
  }
}

const all: Record<string, Unsaved<unknown>> = Object.create(null);

/** The one holder for a name. Call it as a component starts, not inside `$derived`. */
export function unsaved<T>(name: string): Unsaved<T> {
  return (all[name] ??= new Unsaved(`goldlens.unsaved.${name}`)) as Unsaved<T>;
}
