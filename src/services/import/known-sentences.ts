import { spacelessText, type Sentence } from '../../engine/corpus/sentence.ts';
import type { FileWithBlob } from '../files.ts';
import { sentenceReader } from './file-tools.ts';

const keyOf = (sentence: Sentence): string => spacelessText(sentence).normalize('NFC');

/** Recognises sentences by their text, however it is tokenized or its accents are encoded. */
export class KnownSentences {
  private readonly keys = new Set<string>();

  add(sentences: Iterable<Sentence>): void {
    for (const sentence of sentences) this.keys.add(keyOf(sentence));
  }

  has(sentence: Sentence): boolean {
    return this.keys.has(keyOf(sentence));
  }
}

/** For each of `files`, how many of its sentences one of `others` also has. */
export async function countKnownSentences(files: FileWithBlob[], others: FileWithBlob[]): Promise<number[]> {
  const known = new KnownSentences();
  for (const other of others) known.add((await sentenceReader(other))());
  const counts = files.map(() => 0);
  for (const [i, file] of files.entries())
    for (const sentence of (await sentenceReader(file))()) if (known.has(sentence)) counts[i]++;
  return counts;
}
