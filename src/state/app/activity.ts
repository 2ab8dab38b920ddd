const LOCK = 'goldlens-work';
const POLL_MS = 300;

let working = 0;

/** Marks work that an update must not interrupt, in this tab or from another. */
export async function whileWorking<T>(work: Promise<T>): Promise<T> {
  working++;
  void navigator.locks?.request(LOCK, { mode: 'shared' }, () => work).catch(() => {});
  try {
    return await work;
  } finally {
    working--;
  }
}

const holders = new Set<() => boolean>();

/** Registers a place where work can be that a reload would lose. Gives the way to end that. */
export function mayHoldUnsaved(holdsAny: () => boolean): () => void {
  holders.add(holdsAny);
  return () => holders.delete(holdsAny);
}

export function hasUnsavedWork(): boolean {
  return [...holders].some((holdsAny) => holdsAny());
}

async function until(condition: () => boolean | Promise<boolean>): Promise<void> {
  while (!(await condition())) await new Promise((resolve) => setTimeout(resolve, POLL_MS));
}

export function thisTabIdle(): Promise<void> {
  return until(() => working === 0);
}

/** It polls, because a queued exclusive lock would make new work wait for its own shared one. */
export function allTabsIdle(): Promise<void> {
  return until(
    () =>
      navigator.locks
        ?.request(LOCK, { ifAvailable: true }, (lock) => lock !== null)
        .catch(() => working === 0) ?? working === 0,
  );
}
