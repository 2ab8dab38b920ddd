import { SvelteMap } from 'svelte/reactivity';
import { Scorer, type Accepted, type Offered } from '../bridge/scorer.ts';
import { directUrl } from '../engine/catalog/addresses.ts';
import { FAILURES } from '../engine/catalog/failures.ts';
import type { OnProgress } from '../engine/progress.ts';
import type { Origin } from '../engine/records.ts';
import type { Slot } from '../engine/setup.ts';
import { explainStorageFailure } from '../storage/failure.ts';
import { saveFiles } from '../storage/files.ts';
import { mayHoldUnsaved } from './activity.ts';
import { DownloadFailure } from './download-failure.ts';
import { fetchFile } from './fetch-file.ts';
import { shelf } from './file-shelf.ts';
import { library, slotOf } from './library.svelte.ts';
import { mirrored } from './mirror.ts';

export interface Remote {
  url: string;
  /** Of the file as it is served, or of its content if it is packed. */
  sha256?: string;
  /** Its size as served. With it, progress is exact and a short file is told from a changed one. */
  bytes?: number;
  licence?: string;
  /** By default the last part of the address. */
  name?: string;
}

/** A download that can be used without a network. */
export interface Held {
  slot: Slot;
  origin: Origin;
  /** Why it is only in this tab, if storage refused it. */
  unsaved?: string;
}

const unsaved = new SvelteMap<string, Held>();
mayHoldUnsaved(() => unsaved.size > 0);

/** By public address, stored or not. Reactive. */
export function heldDownloads(): Map<string, Held> {
  const held = new Map(unsaved);
  // Oldest first, so that the latest content of an address wins.
  for (const record of library.files.toReversed())
    for (const origin of record.origins ?? []) held.set(origin.url, { slot: slotOf(record), origin });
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

/** Each download has a worker of its own, so that cancelling it stops nothing else. */
async function takeIn(
  offered: Offered,
  source: string,
  sha256: string | undefined,
  onProgress: OnProgress,
  signal: AbortSignal,
): Promise<Accepted> {
  signal.throwIfAborted();
  const scorer = new Scorer();
  const stop = (): void => scorer.cancel();
  signal.addEventListener('abort', stop);
  try {
    const { files, problems } = await scorer.run('intake', [offered], onProgress);
    if (problems.length > 0) throw new DownloadFailure(problems.join(' '), source);
    if (files.length > 1) throw new DownloadFailure(FAILURES.severalFiles, source);
    if (sha256 && files[0].id !== sha256 && (await scorer.run('checksumOfBlob', offered.blob)) !== sha256)
      throw new DownloadFailure(FAILURES.checksum, source);
    return files[0];
  } finally {
    signal.removeEventListener('abort', stop);
    stop();
  }
}

async function save(slot: Slot, origin: Origin): Promise<void> {
  try {
    await saveFiles([shelf.inRole(slot, 'gold')]);
    await library.refresh();
    unsaved.delete(origin.url);
  } catch (error) {
    unsaved.set(origin.url, { slot, origin, unsaved: explainStorageFailure(error) });
  }
}

/**
 * Gives the file at an address, downloading and storing it unless it is here already. Call it only on a click.
 * The slot is on the shelf, so it works even if storage does not. Rejects with a `DownloadFailure`.
 */
export async function loadRemote(remote: Remote, onProgress: OnProgress, signal: AbortSignal): Promise<Slot> {
  const url = publicAddress(remote.url);
  if (!url) throw new DownloadFailure(FAILURES.address, null);
  const { username, password } = new URL(url);
  if (username || password) throw new DownloadFailure(FAILURES.password, null);
  const sha256 = remote.sha256?.toLowerCase();

  if (!library.ready) await library.refresh();
  const held = heldDownloads().get(url);
  if (held && (!sha256 || sha256 === held.slot.file || sha256 === held.origin.sha256)) {
    await shelf.require([held.slot]);
    if (held.unsaved) await save(held.slot, held.origin);
    return held.slot;
  }

  const source = await mirrored(url, signal);
  const blob = await fetchFile({ source, url, bytes: remote.bytes }, onProgress, signal);
  // To intake, a slash in a name means a folder.
  const name = (remote.name ?? nameIn(url)).replaceAll('/', '-');
  const accepted = await takeIn({ name, blob }, source, sha256, onProgress, signal);
  signal.throwIfAborted();

  const origin: Origin = {
    url,
    ...(remote.licence && { licence: remote.licence }),
    ...(sha256 && { sha256 }),
  };
  const slot = shelf.add(accepted, origin);
  await save(slot, origin);
  // Content that was stored before keeps the name that it has in the library.
  return heldDownloads().get(url)?.slot ?? slot;
}
