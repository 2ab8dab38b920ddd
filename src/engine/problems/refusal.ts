import type { Notice } from './notice.ts';

/** Thrown when input cannot honestly be scored. `notices` holds everything found, errors first. */
export class Refusal extends Error {
  readonly notices: Notice[];

  constructor(notices: Notice[]) {
    const errors = notices.filter((notice) => notice.severity === 'error');
    super(errors.map((e) => `${e.file} file, line ${e.line}: ${e.message} ${e.remedy}`).join('\n'));
    this.name = 'Refusal';
    this.notices = [...errors, ...notices.filter((notice) => notice.severity !== 'error')];
  }
}

export type Outcome<T> = { ok: true; value: T } | { ok: false; notices: Notice[] };

/** Turns a refusal into data, which can be merged with others or cross to another thread. Throws any other error on. */
export function refused(error: unknown): Outcome<never> {
  if (error instanceof Refusal) return { ok: false, notices: error.notices };
  throw error;
}

export function attempt<T>(work: () => T): Outcome<T> {
  try {
    return { ok: true, value: work() };
  } catch (error) {
    return refused(error);
  }
}

/** Both values, or one refusal that lists the problems of both. */
export function both<A, B>(a: Outcome<A>, b: Outcome<B>): [A, B] {
  if (a.ok && b.ok) return [a.value, b.value];
  throw new Refusal([...(a.ok ? [] : a.notices), ...(b.ok ? [] : b.notices)]);
}

/** Why gold cannot be read, if that is why a pair was refused. No system is to blame for it. */
export function goldFaultIn(outcome: Outcome<unknown> | undefined): Notice | undefined {
  return outcome?.ok === false
    ? outcome.notices.find(({ file, severity }) => file === 'gold' && severity === 'error')
    : undefined;
}
