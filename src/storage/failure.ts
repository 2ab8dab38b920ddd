/** Why the browser's storage failed, and what to do about it. */
export function explainStorageFailure(error: unknown): string {
  const name = error instanceof Error ? error.name : '';
  if (name === 'QuotaExceededError')
    return 'The storage of this browser is full. Delete files in the library, or free disk space.';
  if (name === 'TimeoutError')
    return 'The stored data is held by another tab. Close your other Goldlens tabs, then try again.';
  if (name === 'VersionError')
    return 'A newer Goldlens has updated the stored data. Reload this page to use it.';
  return 'This browser does not let Goldlens store data. Allow site data for this address, or leave the private window.';
}
