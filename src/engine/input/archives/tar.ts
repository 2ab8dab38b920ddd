// @ts-expect-error -- it has no types. The package's streams are asynchronous, and these decoders are not.
import headers from 'tar-stream/headers.js';
import { normalizedPath } from '../../primitives/file-names.ts';
import { checkSizes, DAMAGED_ARCHIVE } from '../../problems/limits.ts';
import { warning } from '../../problems/notice.ts';
import type { ProblemLog } from '../../problems/problem-log.ts';
import type { Entry } from './zip.ts';

const BROKEN_LINK = warning(
  'not-read',
  'broken-link',
  'This is a link to no file of the archive, so it was read as empty.',
  'Pack the files that links point to, with tar -h.',
);
const BLOCK = 512;

/** The content of each file and folder, or the path that a link points to. Throws where the tar is damaged. */
function membersOf(bytes: Uint8Array): Map<string, Uint8Array | string> {
  const members = new Map<string, Uint8Array | string>();
  for (let at = 0, long: Record<string, string> = {}; ;) {
    if (at + BLOCK > bytes.length) throw new RangeError('cut short');
    const header = headers.decode(bytes.subarray(at, (at += BLOCK)));
    if (!header) return members;
    const { type, size } = header;
    const data = bytes.subarray(at, at + size);
    at += Math.ceil(Math.max(0, size) / BLOCK) * BLOCK;
    if (type === 'pax-header') long = headers.decodePax(data);
    else if (type === 'gnu-long-path') long.path = headers.decodeLongPath(data);
    else if (type === 'gnu-long-link-path') long.linkpath = headers.decodeLongPath(data);
    else if (type !== 'pax-global-header') {
      const { path = header.name, linkpath = header.linkname } = long;
      const target = linkpath && normalizedPath(type === 'symlink' ? `${path}/../${linkpath}` : linkpath);
      members.set(normalizedPath(path) + (type === 'directory' ? '/' : ''), target ?? data);
      long = {};
    }
  }
}

export function tarEntries(bytes: Uint8Array, log: ProblemLog): Entry[] {
  let members: ReturnType<typeof membersOf>;
  try {
    members = membersOf(bytes);
  } catch {
    throw log.refusal(DAMAGED_ARCHIVE, 1);
  }
  checkSizes({ entries: members.size }, log);
  const read = (name: string, path = name, links = 0): Uint8Array => {
    const member = members.get(path);
    if (typeof member === 'string' && links < 40) return read(name, member, links + 1);
    if (typeof member === 'object') return member;
    log.add(BROKEN_LINK, 1, name);
    return new Uint8Array();
  };
  return [...members.keys()].filter((name) => name !== '/').map((name) => ({ name, read: () => read(name) }));
}
