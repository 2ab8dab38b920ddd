import { CorpusBuilder } from '../corpus/builder.ts';
import { fullTraits } from '../corpus/corpus.ts';
import type { Role } from '../problems/notice.ts';
import { ProblemLog } from '../problems/problem-log.ts';
import { FastReader } from './conll/fast-reader.ts';
import { sheetOf } from './conll/sheet.ts';
import { conllu } from './conllu.ts';
import { LineCursor } from './lines.ts';
import { BYTES_PER_WORD, type ReadCorpus } from './read.ts';
import { detectFormat } from './registry.ts';
import { sampleOf } from './sample.ts';

/** Control bytes that end no field or line. Behind the data, they make the fast reader stop at a cut sentence. */
const GUARD = 1;
const GUARD_BYTES = 64;
const HASH = 35;

export interface Stream {
  name: string;
  size: number;
  /** Puts the next bytes at the start of `target`, and gives how many: 0 at the end. */
  read(target: Uint8Array): number;
}

function isPlainConllu(start: Uint8Array, name: string): boolean {
  return detectFormat(start, name) === conllu && sheetOf(sampleOf(start)) === null;
}

/**
 * Reads flawless CoNLL-U through one small buffer, so that a large file is never in memory whole.
 * Gives null at the first oddity of any kind, and the caller then uses `readCorpus`.
 */
export function streamConllu(stream: Stream, role: Role, bufferBytes = 1 << 19): ReadCorpus | null {
  const bytes = new Uint8Array(bufferBytes + GUARD_BYTES).fill(GUARD);
  const input = { bytes, log: new ProblemLog(role), traits: fullTraits(), onFraction: () => {} };
  const builder = new CorpusBuilder(stream.size / BYTES_PER_WORD);
  const reader = new FastReader(input, builder, () => true);
  const cursor = new LineCursor(input);

  for (let filled = 0; ;) {
    const added = stream.read(bytes.subarray(filled, bufferBytes));
    bytes.fill(GUARD, (filled += added));
    if (cursor.number === 1 && !isPlainConllu(bytes.subarray(0, filled), stream.name)) return null;
    // The fast reader takes a sentence only once it has seen the next one begin.
    if (added === 0) bytes[filled] = HASH;
    cursor.offset = 0;
    reader.readAhead(cursor);
    // With data still to come, no progress is an oddity only once the buffer is full.
    if (cursor.offset === 0 && (added === 0 || filled === bufferBytes)) return null;
    if (added === 0)
      return cursor.offset < filled
        ? null
        : { corpus: builder.finish(input.traits), format: conllu.id, notices: input.log.notices };
    bytes.copyWithin(0, cursor.offset, filled);
    filled -= cursor.offset;
  }
}
