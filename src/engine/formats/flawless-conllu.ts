import { CorpusBuilder } from '../corpus/builder.ts';
import { fullTraits } from '../corpus/corpus.ts';
import type { PlainFile } from '../files/unpack.ts';
import type { Role } from '../problems/notice.ts';
import { ProblemLog } from '../problems/problem-log.ts';
import { FastReader } from './conll/fast-reader.ts';
import { sheetOf } from './conll/sheet.ts';
import { conllu } from './conllu.ts';
import type { Input } from './format.ts';
import { BYTES_PER_WORD, type ReadCorpus } from './read.ts';
import { formatOf } from './registry.ts';
import { sampleOf } from './sample.ts';

export interface Stream {
  name: string;
  size: number;
  /** Puts the next bytes at the start of `target`, and gives how many: 0 at the end. */
  read(target: Uint8Array): number;
}

function isPlainConllu(start: Uint8Array, name: string): boolean {
  const sample = sampleOf(start, name);
  return formatOf(sample) === conllu && sheetOf(sample) === null;
}

function finish(builder: CorpusBuilder, { traits, log }: Pick<Input, 'traits' | 'log'>): ReadCorpus {
  return { corpus: builder.finish(traits), format: conllu.id, notices: log.notices };
}

/** Gives null at the first oddity of any kind, and the caller then uses `readCorpus`. So it never takes long. */
export function readFlawless({ name, bytes }: PlainFile, role: Role): ReadCorpus | null {
  if (!isPlainConllu(bytes, name)) return null;
  const input = { bytes, log: new ProblemLog(role), traits: fullTraits(), onFraction: () => {} };
  const builder = new CorpusBuilder(bytes.length / BYTES_PER_WORD, input.log);
  const cursor = { offset: 0, number: 1 };
  new FastReader(input, builder).readAhead(cursor);
  return cursor.offset < bytes.length ? null : finish(builder, input);
}

/** The same through one small buffer, so that a large file is never in memory whole. */
export function streamConllu(stream: Stream, role: Role, bufferBytes = 1 << 18): ReadCorpus | null {
  const buffer = new Uint8Array(bufferBytes);
  const input = { log: new ProblemLog(role), traits: fullTraits(), onFraction: () => {} };
  const builder = new CorpusBuilder(stream.size / BYTES_PER_WORD, input.log);
  const cursor = { offset: 0, number: 1 };

  for (let filled = 0; ;) {
    const added = stream.read(buffer.subarray(filled));
    const bytes = buffer.subarray(0, (filled += added));
    if (cursor.number === 1 && !isPlainConllu(bytes, stream.name)) return null;
    cursor.offset = 0;
    new FastReader({ ...input, bytes }, builder).readAhead(cursor, added === 0);
    // With data still to come, no progress is an oddity only once the buffer is full.
    if (cursor.offset === 0 && (added === 0 || filled === bufferBytes)) return null;
    if (added === 0) return cursor.offset < filled ? null : finish(builder, input);
    buffer.copyWithin(0, cursor.offset, filled);
    filled -= cursor.offset;
  }
}
