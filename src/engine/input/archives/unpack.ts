import { baseName } from '../../primitives/file-names.ts';
import { previewUtf8 } from '../../primitives/utf8.ts';
import { checkSizes, MAX_FILE_BYTES, sizeLimit } from '../../problems/limits.ts';
import { fault } from '../../problems/notice.ts';
import type { ProblemLog } from '../../problems/problem-log.ts';
import { Refusal } from '../../problems/refusal.ts';
import { dataEntries, emptyFolders } from './data-entries.ts';
import { declaredSize, gunzip, isGzip } from './inflate.ts';
import { tarEntries } from './tar.ts';
import { isWorkbook, isZip, zipEntries, type Entry } from './zip.ts';

const OFFICE_FILE = fault(
  'unknown-format',
  'office-file',
  'This is a spreadsheet or word-processor file, and no .xlsx workbook.',
  'Save it as .xlsx, or as tab-separated text or CSV in UTF-8.',
);
const OWN_ARCHIVE = fault(
  'unknown-format',
  'goldlens-archive',
  'This is a Goldlens backup or pack, not annotation.',
  'In the app, restore a backup in the Library, or open a pack under Benchmarks.',
);
const NESTED = fault(
  'limit',
  'nested-archive',
  'This is an archive inside an archive. The limit is one level of .gz inside a zip or folder.',
  'Unpack the outer archive first.',
);

export interface PlainFile {
  name: string;
  bytes: Uint8Array;
  /** Detection has already found it to be CoNLL-U. */
  isConllu?: boolean;
}

const isZipOfFiles = (bytes: Uint8Array): boolean => isZip(bytes) && !isWorkbook(bytes);

export function isTar(bytes: Uint8Array): boolean {
  return /^ustar(?:\0| {2})/.test(previewUtf8(bytes.subarray(257, 264)));
}

/** Undoes one level of gzip, and holds the limit on a file's size. */
function plainFile({ name, bytes, isConllu }: PlainFile, log: ProblemLog): PlainFile {
  const plain = isGzip(bytes)
    ? { name: name.replace(/\.gz$/i, ''), bytes: gunzip(bytes, log) }
    : { name, bytes, ...(isConllu && { isConllu }) };
  if (isZipOfFiles(plain.bytes) || isGzip(plain.bytes)) throw log.refusal(NESTED, 1, name);
  checkSizes({ file: plain.bytes.length }, log, name);
  return plain;
}

/** The data files of a zip or a folder, to be opened one at a time. */
export class Folder<E extends { name: string }> {
  readonly entries: E[];
  private unpacked = 0;

  constructor(
    all: readonly E[],
    private readonly log: ProblemLog,
  ) {
    checkSizes({ entries: all.length }, log);
    if (all.some(({ name }) => name === '[Content_Types].xml' || name === 'META-INF/manifest.xml'))
      throw log.refusal(OFFICE_FILE, 1);
    const has = (pattern: RegExp): boolean => all.some(({ name }) => pattern.test(name));
    if (has(/(^|\/)(manifest|pack)\.json$/) && has(/(^|\/)files\/[0-9a-f]{64}$/))
      throw log.refusal(OWN_ARCHIVE, 1);
    this.entries = dataEntries(all);
  }

  /** Problems from here on lie in this entry. */
  enter({ name }: E): void {
    this.log.locate = (line) => ({ line, part: name });
  }

  open(file: PlainFile): PlainFile {
    const plain = plainFile(file, this.log);
    if (isTar(plain.bytes)) throw this.log.refusal(NESTED, 1, file.name);
    checkSizes({ unpacked: (this.unpacked += plain.bytes.length) }, this.log);
    return plain;
  }
}

const isArchive = ({ name, bytes }: PlainFile): boolean =>
  isZipOfFiles(bytes) || /\.(tgz|tar(\.gz)?)$/i.test(name);

/** One file among many that cannot be opened stays as it is, so that it stops no other. A limit stops all. */
export function* openedOrAsItIs(
  name: string,
  read: () => Uint8Array,
  open: (file: PlainFile) => Iterable<PlainFile>,
): Generator<PlainFile> {
  let bytes: Uint8Array = new Uint8Array();
  try {
    yield* open({ name, bytes: (bytes = read()) });
  } catch (error) {
    if (
      !(error instanceof Refusal) ||
      error.notices.some(({ code, kind }) => code === 'limit' && kind !== NESTED.kind)
    )
      throw error;
    yield { name: name.replace(/\.gz$/i, ''), bytes };
  }
}

function* filesOfArchive(entries: Entry[], log: ProblemLog, isApart: boolean): Generator<PlainFile> {
  const empty = isApart ? emptyFolders(entries.map(({ name }) => name)) : [];
  const folder = new Folder(
    [
      ...entries.filter(({ name }) => /[^/]$/.test(name)),
      ...empty.map((name) => ({ name, read: () => new Uint8Array() })),
    ],
    log,
  );
  // The zip's index shows only the packed size of a gzip. Its own declared size allows a quick refusal.
  const gzips = folder.entries.filter(({ name }) => /\.gz$/i.test(name));
  let declared = 0;
  for (const entry of sizeLimit({ unpacked: gzips.length * MAX_FILE_BYTES }) ? gzips : []) {
    folder.enter(entry);
    checkSizes({ unpacked: (declared += declaredSize(entry.read())) }, log);
  }
  function* opened(file: PlainFile): Generator<PlainFile> {
    if (!isArchive(file)) return yield folder.open(file);
    for (const inner of unpack(file, log))
      yield folder.open({ ...inner, name: pathInArchive(file.name, inner.name) });
  }
  for (const entry of folder.entries) {
    folder.enter(entry);
    if (isApart) yield* openedOrAsItIs(entry.name, entry.read, opened);
    else yield folder.open({ name: entry.name, bytes: entry.read() });
  }
}

/** An archive counts as a folder of its name, but it is often named after the one folder or file in it. */
export function pathInArchive(archive: string, inner: string): string {
  const folder = archive.replace(/\.(zip|tgz|tar(\.gz)?)$/i, '');
  const own = baseName(folder);
  const isNamesake = inner === own || inner.startsWith(`${own}/`) || inner.startsWith(`${own}.`);
  return (isNamesake ? folder.slice(0, -own.length) : `${folder}/`) + inner;
}

/**
 * The one file, or the several, that these bytes hold. With `isApart` they are not one corpus: an archive among them is
 * opened too, as in a class's zip of zips, and an empty folder has a stand-in.
 */
export function unpack(file: PlainFile, log: ProblemLog, isApart = false): Iterable<PlainFile> {
  if (isZipOfFiles(file.bytes)) return filesOfArchive(zipEntries(file.bytes, log, true), log, isApart);
  const plain = plainFile(file, log);
  return isTar(plain.bytes) ? filesOfArchive(tarEntries(plain.bytes, log), log, isApart) : [plain];
}
