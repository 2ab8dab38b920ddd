import { agreementOf, type Agreement } from '../../engine/analysis/annotation/agreement.ts';
import { sharedTextOf, type SharedText } from '../../engine/analysis/annotation/shared-text.ts';
import { distinctNames } from '../../engine/experiment/path-names.ts';
import { fileKey } from '../../engine/experiment/setup.ts';
import type { ReadCorpus } from '../../engine/input/read.ts';
import { noticeText } from '../../engine/problems/notice.ts';
import type { FileWithBlob } from '../files.ts';
import { corpusOf } from './corpora.ts';
import { LruCache } from './lru-cache.ts';

export const NOTHING_SHARED =
  'No sentence is in all of these files. Sentences are matched by their text without spaces, so check that the files are of one text and end their sentences alike. If they overlap only in pairs, measure two at a time.';

const texts = new LruCache<SharedText>(
  ({ evaluation, unshared }) => unshared.length * evaluation.gold.words.count,
);

async function readAnnotation(file: FileWithBlob): Promise<ReadCorpus> {
  const read = await corpusOf(file, 'gold');
  if (read.ok) return read.value;
  throw new Error(noticeText(file.ref.name, read.notices[0]));
}

export function sharedTextIn(files: FileWithBlob[]): Promise<SharedText> {
  return texts.get(files.map(({ ref }) => fileKey(ref)).join(), async () => {
    const shared = sharedTextOf(await Promise.all(files.map(readAnnotation)));
    if (!shared) throw new Error(NOTHING_SHARED);
    return shared;
  });
}

/** With what reading each file warned of. */
export async function agreement(files: FileWithBlob[]): Promise<{ report: Agreement; warnings: string[] }> {
  const names = distinctNames(files.map(({ ref }) => ref.name));
  const warnings = (await Promise.all(files.map(readAnnotation))).flatMap(({ notices }, i) =>
    notices.flatMap((notice) => (notice.severity === 'warning' ? noticeText(names[i], notice) : [])),
  );
  return { report: agreementOf(await sharedTextIn(files), names), warnings };
}
