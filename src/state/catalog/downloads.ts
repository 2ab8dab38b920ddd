import { directUrl, mirrorFor } from '../../engine/catalog/addresses.ts';
import { parseCatalog, type Catalog } from '../../engine/catalog/catalog.ts';
import { DOWNLOAD_FAILURES } from '../../engine/catalog/failures.ts';
import type { FileRef } from '../../engine/experiment/setup.ts';
import { fileRefOf, type Origin } from '../../engine/library/records.ts';
import type { Role } from '../../engine/problems/notice.ts';
import type { TaskContext } from '../../services/task-context.ts';
import { fetchAppFile, appFile } from '../app/app-files.ts';
import { fileCache } from '../library/file-cache.ts';
import { library } from '../library/library.svelte.ts';
import { DownloadFailure, fetchFile } from './fetch-file.ts';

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

/** Where to fetch a public address from: the deployment's mirror for a treebank or a model, if it has one. */
async function mirrored(url: string, signal: AbortSignal): Promise<string> {
  const [key, root] = mirrorFor(url) ?? [];
  if (!key || !root) return url;
  const settings = remembered(await fetchSettings(signal));
  try {
    const { [key]: mirror } = JSON.parse(settings) as Record<string, string | null>;
    if (!mirror) return url;
    const { href } = new URL(mirror.replace(/\/?$/, '/') + url.slice(root.length), location.href);
    if (/^https?:/.test(href)) return href;
  } catch {
    // Reported below, like a mirror that is no web address.
  }
  throw new DownloadFailure(DOWNLOAD_FAILURES.mirror, url);
}

export interface Remote {
  url: string;
  /** Of the file as it is served, or of its content if it is packed. */
  sha256?: string;
  /** Its size as served. With it, progress is exact and a short file is told from a changed one. */
  bytes?: number;
  licence?: string;
  /** By default the last part of the address. */
  name?: string;
  /** By default gold. */
  role?: Role;
}

/** A download that can be used without a network. */
export interface StoredDownload {
  ref: FileRef;
  origin: Origin;
  /** Why it is only in this tab, if storage refused it. */
  unsaved?: string;
}

/** By public address, stored or not. Reactive. */
export function storedDownloads(): Map<string, StoredDownload> {
  const held = new Map<string, StoredDownload>();
  // Oldest first, so that the latest content of an address wins.
  for (const record of library.files) {
    const unsaved = library.isUnsaved(record.id) ? (library.unsaved ?? undefined) : undefined;
    for (const origin of record.origins ?? [])
      held.set(origin.url, { ref: fileRefOf(record), origin, unsaved });
  }
  return held;
}

/** The form in which an address is fetched and recorded, or null if it is no web address. */
export function publicAddress(url: string): string | null {
  const direct = directUrl(url);
  return /^https?:\/\//i.test(direct) && URL.canParse(direct) ? new URL(direct).href : null;
}

function nameIn(url: string): string {
  const { pathname, hostname } = new URL(url);
  const last = pathname.split('/').findLast((part) => part !== '') ?? hostname;
  try {
    return decodeURIComponent(last);
  } catch {
    return last;
  }
}

/**
 * Gives the file at an address, downloading and storing it unless it is here already. Call it only on a click.
 * The file is in the cache, so it works even if storage does not. Rejects with a `DownloadFailure`.
 */
export async function loadRemote(remote: Remote, context: TaskContext): Promise<FileRef> {
  const url = publicAddress(remote.url);
  if (!url) throw new DownloadFailure(DOWNLOAD_FAILURES.address, null);
  const { username, password } = new URL(url);
  if (username || password) throw new DownloadFailure(DOWNLOAD_FAILURES.password, null);
  const sha256 = remote.sha256?.toLowerCase();

  await library.loaded;
  const held = storedDownloads().get(url);
  if (held && (!sha256 || sha256 === held.ref.file || sha256 === held.origin.sha256)) {
    await context.load(held.ref);
    if (held.unsaved) await library.retry();
    return held.ref;
  }

  const source = await mirrored(url, context.signal);
  const blob = await fetchFile({ source, url, bytes: remote.bytes }, context);
  // To intake, a slash in a name means a folder.
  const name = (remote.name ?? nameIn(url)).replaceAll('/', '-');
  const { files, problems, isVerified } = await context.api().importVerified({ name, blob }, sha256);
  if (problems.length > 0) throw new DownloadFailure(problems.join(' '), source);
  if (files.length > 1) throw new DownloadFailure(DOWNLOAD_FAILURES.severalFiles, source);
  if (!isVerified) throw new DownloadFailure(DOWNLOAD_FAILURES.checksum, source);

  const origin: Origin = {
    url,
    ...(remote.licence && { licence: remote.licence }),
    ...(sha256 && { sha256 }),
  };
  const ref = fileCache.add(files[0], origin);
  await library.add([fileCache.inRole(ref, remote.role ?? 'gold')]);
  // Content that was stored before keeps the name that it has in the library.
  return storedDownloads().get(url)?.ref ?? ref;
}

/** The catalog is among the app's own files, so this asks no outside host. */
export async function fetchCatalog(): Promise<Catalog> {
  const table = async (name: string): Promise<string> =>
    (await fetchAppFile(`catalog/${name}.tsv`, 'The catalog')).text();
  return parseCatalog(...(await Promise.all([table('treebanks'), table('checksums'), table('releases')])));
}
