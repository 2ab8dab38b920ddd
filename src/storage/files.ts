import { database, type Writer } from './database.ts';
import type { StoredFile } from './schema.ts';

/** A file that is already stored keeps its name and date. */
export async function addFiles(transaction: Writer, files: readonly StoredFile[]): Promise<void> {
  for (const { record, blob } of files) {
    if (await transaction.objectStore('files').getKey(record.id)) continue;
    await transaction.objectStore('contents').put(blob, record.id);
    await transaction.objectStore('files').put(record);
  }
}

export async function loadFile(id: string): Promise<StoredFile | undefined> {
  const transaction = (await database()).transaction(['files', 'contents']);
  const [record, blob] = await Promise.all([
    transaction.objectStore('files').get(id),
    transaction.objectStore('contents').get(id),
  ]);
  return record && blob && { record, blob };
}
