import type { OnProgress, Progress } from '../../engine/primitives/progress.ts';

/** Each update repaints the page, on a core that the work could use. */
const PAUSE_MS = 250;

/** Passes on the first update at once, and then the latest after each pause. */
export function throttled(onProgress: OnProgress): OnProgress {
  let pausing = false;
  let latest: Progress | null = null;
  const pass = (): void => {
    pausing = latest !== null;
    if (!latest) return;
    onProgress(latest);
    latest = null;
    setTimeout(pass, PAUSE_MS);
  };
  return (progress) => {
    latest = progress;
    if (!pausing) pass();
  };
}
