import type { ReadCorpus } from '../src/engine/formats/read.ts';
import { prepareGold } from '../src/engine/prepare-gold.ts';
import { ROLES, type Notice, type Role } from '../src/engine/problems/notice.ts';
import type { Outcome } from '../src/engine/problems/refusal.ts';
import type { OnProgress } from '../src/engine/progress.ts';
import { slotKey } from '../src/engine/setup.ts';
import { aside, fitsInPairs, isLarge } from './aside.ts';
import type { Accepted, Job, Loaded } from './protocol.ts';
import { readLoaded } from './read-loaded.ts';
import { RecentCache } from './recent-cache.ts';

type Read = Outcome<ReadCorpus>;

/** A file is read once, for either role. */
const corpora = new RecentCache<Read>((read) => (read.ok ? read.value.corpus.words.count : 0));

function inRole(read: Read, file: Role): Read {
  const named = (notices: Notice[]): Notice[] => notices.map((notice) => ({ ...notice, file }));
  return read.ok
    ? { ok: true, value: { ...read.value, notices: named(read.value.notices) } }
    : { ok: false, notices: named(read.notices) };
}

export function keepCorpus({ id, name }: Accepted, value: ReadCorpus): void {
  corpora.set(slotKey({ file: id, name }), { ok: true, value });
}

export async function corpusOf(file: Loaded, role: Role, onProgress: OnProgress): Promise<Read> {
  const read = await corpora.get(slotKey(file.slot), () => {
    const stage = `Reading ${file.slot.name}`;
    onProgress({ stage, fraction: 0 });
    return readLoaded(file, (fraction) => onProgress({ stage, fraction }));
  });
  return inRole(read, role);
}

/** For gold that waits for a system. It reads nothing that has not been read ahead. */
export async function prepare(gold: Loaded): Promise<void> {
  const read = corpora.has(slotKey(gold.slot)) && (await corpusOf(gold, 'gold', () => {}));
  if (read && read.ok) prepareGold(read.value.corpus);
}

/** Two large files are read side by side. */
export async function corporaOf(job: Job, onProgress: OnProgress): Promise<[gold: Read, system: Read]> {
  const { gold, system } = job;
  const areBothDue = ROLES.every(
    (role) => isLarge(job[role].blob) && fitsInPairs(job[role].blob) && !corpora.has(slotKey(job[role].slot)),
  );
  if (!areBothDue)
    return [await corpusOf(gold, 'gold', onProgress), await corpusOf(system, 'system', onProgress)];
  const elsewhere = corpora.get(slotKey(system.slot), () =>
    aside(
      (reader) => reader.readLoaded(system),
      () => readLoaded(system),
    ),
  );
  return [await corpusOf(gold, 'gold', onProgress), inRole(await elsewhere, 'system')];
}
