/** How much the browser stores for the app, and whether it has promised to keep it. */
class Space {
  /** Null where the browser does not say. */
  estimate = $state.raw<{ usage: number; quota: number } | null>(null);
  persistence = $state<'unknown' | 'kept' | 'not-kept' | 'declined'>('unknown');

  async refresh(): Promise<void> {
    try {
      const [{ usage = 0, quota = 0 }, kept] = await Promise.all([
        navigator.storage.estimate(),
        navigator.storage.persisted(),
      ]);
      this.estimate = { usage, quota };
      if (kept || this.persistence !== 'declined') this.persistence = kept ? 'kept' : 'not-kept';
    } catch {
      // There is no such API on plain http, and it fails where storage is blocked.
    }
  }

  async askToKeep(): Promise<void> {
    this.persistence = (await navigator.storage.persist().catch(() => false)) ? 'kept' : 'declined';
  }
}

export const space = new Space();
