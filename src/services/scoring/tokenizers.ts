import { type ShownPiece, shownPieces } from '../../engine/analysis/sentence-pieces.ts';
import type { PlainFile } from '../../engine/input/archives/unpack.ts';
import { ProblemLog } from '../../engine/problems/problem-log.ts';
import { attempt, type Outcome, refused } from '../../engine/problems/refusal.ts';
import type { Tokenizer } from '../../engine/scoring/subwords/pieces.ts';
import { placePieces } from '../../engine/scoring/subwords/place.ts';
import type { ReadableBlob } from '../blobs.ts';
import type { FileWithBlob } from '../files.ts';
import type { InputSource } from '../import/intake.ts';
import { plainFilesIn } from '../import/plain-files.ts';
import { LruCache } from './lru-cache.ts';

/** From a file, an archive or a model's folder. The code that runs tokenizers is fetched only now. */
export async function readTokenizer(source: InputSource<ReadableBlob>): Promise<Outcome<Tokenizer>> {
  const { loadTokenizer } = await import('../../engine/scoring/subwords/tokenizer/load.ts');
  try {
    const files: PlainFile[] = [];
    for await (const file of plainFilesIn(source, new ProblemLog('system'))) files.push(file);
    return { ok: true, value: loadTokenizer(files) };
  } catch (error) {
    return refused(error);
  }
}

/** An entry of a vocabulary, with its merges, takes about as much memory as three words of a corpus. */
const tokenizers = new LruCache<Outcome<Tokenizer>>((read) => (read.ok ? 3 * read.value.vocabularySize : 0));

export function tokenizerOf({ ref, blob }: FileWithBlob): Promise<Outcome<Tokenizer>> {
  return tokenizers.get(ref.file, () => readTokenizer({ name: ref.name, content: blob }));
}

/** Any text, as each tokenizer cuts it. */
export async function tokenize(files: FileWithBlob[], text: string): Promise<Outcome<ShownPiece[]>[]> {
  tokenizers.makeRoomFor(files.length);
  return (await Promise.all(files.map(tokenizerOf))).map((read) =>
    read.ok ? attempt(() => shownPieces(placePieces(text, read.value.encode(text)))) : read,
  );
}
