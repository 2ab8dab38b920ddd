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
