import { WORKER_MISSING } from '../../bridge/worker-pool.ts';
import { allTabsIdle, hasUnsavedWork, thisTabIdle } from './activity.ts';
import { IS_SINGLE_FILE } from './app-files.ts';

/** `insecure` is plain http away from localhost, where browsers allow no service worker. */
export type Readiness = 'preparing' | 'ready' | 'insecure' | 'unavailable';
/**
 * `reload` means that the update was made while this tab held unsaved work. `outdated` means that one of
 * this version's files could not be fetched, as after a new deployment where there is no service worker.
 */
export type Update = 'none' | 'offered' | 'waiting' | 'reload' | 'outdated';

/** Stores the app for offline use, and replaces it only when the user agrees. */
class Offline {
  readiness = $state<Readiness>('preparing');
  update = $state<Update>('none');
  /** True on the visit that first stored the app. */
  justStored = $state(false);
  private registration?: ServiceWorkerRegistration;

  async start(): Promise<void> {
    if (IS_SINGLE_FILE) return;
    addEventListener(WORKER_MISSING, () => (this.update = 'outdated'));
    addEventListener('vite:preloadError', ({ payload }) => {
      payload.message = 'This part of Goldlens could not be loaded. Reload the page.';
      this.update = 'outdated';
    });
    try {
      const { serviceWorker } = navigator;
      let controlled = serviceWorker.controller !== null;
      serviceWorker.addEventListener('controllerchange', () => {
        if (controlled) void this.reloadWhenIdle();
        else this.justStored = controlled = true;
      });
      void serviceWorker.ready.then(() => (this.readiness = 'ready'));
      this.watch((this.registration = await serviceWorker.register('./sw.js')));
    } catch {
      if (this.readiness !== 'ready') this.readiness = isSecureContext ? 'unavailable' : 'insecure';
    }
  }

  async accept(): Promise<void> {
    this.update = 'waiting';
    await allTabsIdle();
    if (this.update === 'waiting') this.registration?.waiting?.postMessage({ type: 'SKIP_WAITING' });
  }

  postpone(): void {
    this.update = 'none';
  }

  private watch(registration: ServiceWorkerRegistration): void {
    const offer = (): void => {
      if (registration.waiting && registration.active && this.update === 'none') this.update = 'offered';
    };
    const follow = (): void =>
      registration.installing?.addEventListener('statechange', ({ target }) => {
        const { state } = target as ServiceWorker;
        if (state === 'installed') offer();
        if (state === 'redundant' && !registration.active) this.readiness = 'unavailable';
      });
    registration.addEventListener('updatefound', follow);
    follow();
    offer();
  }

  /** The old version's files are gone from the cache by now, so this page cannot go on for long. */
  private async reloadWhenIdle(): Promise<void> {
    await thisTabIdle();
    if (hasUnsavedWork()) this.update = 'reload';
    else location.reload();
  }
}

export const offline = new Offline();
