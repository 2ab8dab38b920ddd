import { PUBLIC_ROOT } from '../../engine/catalog/addresses.ts';
import { DOWNLOAD_FAILURES } from '../../engine/catalog/failures.ts';
import { appFile } from '../app/app-files.ts';
import { DownloadFailure } from './fetch-file.ts';

const NO_MIRROR = '{}';

/** Two deployments can share an origin, and so its storage. */
const storageKey = (): string => `goldlens-mirror:${new URL('.', location.href).pathname}`;

/** Keeps the last settings seen, so that a mirror is not bypassed while the app's own server is down. */
function remembered(settings: string | null): string {
  try {
    if (settings !== null) localStorage.setItem(storageKey(), settings);
    return localStorage.getItem(storageKey()) ?? NO_MIRROR;
  } catch {
    return settings ?? NO_MIRROR;
  }
}

/** Null if the app's server gives no answer. */
async function fetchSettings(signal: AbortSignal): Promise<string | null> {
  try {
    const response = await fetch(appFile('mirror.json'), { cache: 'no-store', signal });
    if (response.status === 404) return NO_MIRROR;
    // Some servers answer for a missing file with a page.
    if (!response.ok || response.headers.get('Content-Type')?.startsWith('text/html')) return null;
    return await response.text();
  } catch {
    signal.throwIfAborted();
    return null;
  }
}

/** Where to fetch a public address from: the deployment's mirror for a treebank, if it has one. */
export async function mirrored(url: string, signal: AbortSignal): Promise<string> {
  if (!url.startsWith(PUBLIC_ROOT)) return url;
  const settings = remembered(await fetchSettings(signal));
  try {
    const { treebanks } = JSON.parse(settings) as { treebanks?: string | null };
    if (!treebanks) return url;
    const { href } = new URL(treebanks.replace(/\/?$/, '/') + url.slice(PUBLIC_ROOT.length), location.href);
    if (/^https?:/.test(href)) return href;
  } catch {
    // Reported below, like a mirror that is no web address.
  }
  throw new DownloadFailure(DOWNLOAD_FAILURES.mirror, url);
}
