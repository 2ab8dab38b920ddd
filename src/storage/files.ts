import type { FileRecord } from '../engine/library/records.ts';
import { database, write, type WriteTransaction } from './database.ts';
import type { StoredFile } from './schema.ts';

/** A file that is already stored keeps its name and date, and takes on the new role, reading and origins. */
export async function addFiles(transaction: WriteTransaction, files: readonly StoredFile[]): Promise<void> {
  for (const { record, blob } of files) {
    const known = await transaction.objectStore('files').get(record.id);
    if (!known) await transaction.objectStore('contents').put(blob, record.id);
    const origins = [
      ...new Map(
        [...(known?.origins ?? []), ...(record.origins ?? [])].map((origin) => [origin.url, origin]),
      ).values(),
    ];
    const { reading, statistics, ...kept } = known ?? record;
    const isReadAlike =
      reading?.format === record.reading?.format && reading?.encoding === record.reading?.encoding;
    await transaction.objectStore('files').put({
      ...record,
      ...kept,
      role: record.role,
      ...(isReadAlike && statistics !== undefined && { statistics }),
      ...(origins.length > 0 && { origins }),
    });
  }
}

export function saveFiles(files: readonly StoredFile[]): Promise<void> {
  return write((transaction) => addFiles(transaction, files));
}

/** Newest first. */
export async function listFiles(): Promise<FileRecord[]> {
  return (await (await database()).getAll('files')).sort((a, b) => b.addedAt - a.addedAt);
}

/** Does nothing if another tab has deleted the file. */
export function updateFile(id: string, changes: Partial<FileRecord>): Promise<void> {
  return write(async (transaction) => {
    const record = await transaction.objectStore('files').get(id);
    if (record) await transaction.objectStore('files').put({ ...record, ...changes });
  });
}

export async function loadFile(id: string): Promise<StoredFile | undefined> {
  const transaction = (await database()).transaction(['files', 'contents']);
  const [record, blob] = await Promise.all([
    transaction.objectStore('files').get(id),
    transaction.objectStore('contents').get(id),
  ]);
  return record && blob && { record, blob };
}
