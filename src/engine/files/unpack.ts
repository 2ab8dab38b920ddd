import { fault } from '../problems/notice.ts';
import type { ProblemLog } from '../problems/problem-log.ts';
import { dataEntries } from './data-entries.ts';
import { declaredSize, gunzip, isGzip } from './inflate.ts';
import {
  ARCHIVE_TOO_LARGE,
  FILE_TOO_LARGE,
  MAX_ARCHIVE_ENTRIES,
  MAX_ARCHIVE_OUTPUT,
  MAX_FILE_BYTES,
  TOO_MANY_ENTRIES,
} from './limits.ts';
import { isZip, zipEntries, type Entry } from './zip.ts';

const OFFICE_FILE = fault(
  'unknown-format',
  'office-file',
  'This is a spreadsheet or word-processor file in its own format.',
  'Save it as tab-separated text or CSV, in UTF-8.',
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
}

/** Undoes one level of gzip, and holds the limit on a file's size. */
export function plainFile({ name, bytes }: PlainFile, log: ProblemLog): PlainFile {
  const plain = isGzip(bytes)
    ? { name: name.replace(/\.gz$/i, ''), bytes: gunzip(bytes, log) }
    : { name, bytes };
  if (isZip(plain.bytes) || isGzip(plain.bytes)) throw log.refusal(NESTED, 1, name);
  if (plain.bytes.length > MAX_FILE_BYTES) throw log.refusal(FILE_TOO_LARGE, 1, name);
  return plain;
}

/** Allows a quick refusal, where an archive's own index shows only the packed sizes of the files in it. */
function gzipsDeclareTooMuch(entries: readonly Entry[], log: ProblemLog): boolean {
  const gzips = entries.filter(({ name }) => /\.gz$/i.test(name));
  if (gzips.length * MAX_FILE_BYTES <= MAX_ARCHIVE_OUTPUT) return false;
  let total = 0;
  return gzips.some(({ name, read }) => {
    log.locate = (line) => ({ line, part: name });
    return (total += declaredSize(read())) > MAX_ARCHIVE_OUTPUT;
  });
}

/** Reads the data files of a zip or folder, one at a time. */
export function* plainFiles(entries: readonly Entry[], log: ProblemLog): Generator<PlainFile> {
  if (entries.length > MAX_ARCHIVE_ENTRIES) throw log.refusal(TOO_MANY_ENTRIES, 1);
  if (entries.some(({ name }) => name === '[Content_Types].xml' || name === 'META-INF/manifest.xml'))
    throw log.refusal(OFFICE_FILE, 1);
  const wanted = dataEntries(entries);
  if (gzipsDeclareTooMuch(wanted, log)) throw log.refusal(ARCHIVE_TOO_LARGE, 1);
  let total = 0;
  for (const { name, read } of wanted) {
    log.locate = (line) => ({ line, part: name });
    const file = plainFile({ name, bytes: read() }, log);
    if ((total += file.bytes.length) > MAX_ARCHIVE_OUTPUT) throw log.refusal(ARCHIVE_TOO_LARGE, 1);
    yield file;
  }
}

/** The one file, or the several, that these bytes hold. */
export function unpack(file: PlainFile, log: ProblemLog): Iterable<PlainFile> {
  return isZip(file.bytes) ? plainFiles(zipEntries(file.bytes, log), log) : [plainFile(file, log)];
}
