import { CorpusBuilder } from '../corpus/builder.ts';
import { fullTraits } from '../corpus/corpus.ts';
import type { Role } from '../problems/notice.ts';
import { SPAN_KEY } from '../corpus/sentence.ts';
import { ProblemLog } from '../problems/problem-log.ts';
import { FastReader } from './formats/conll/fast-reader.ts';
import { sheetOf } from './formats/conll/sheet.ts';
import { conllu } from './formats/conllu.ts';
import { formatOf } from './formats/registry.ts';
import { sampleOf } from './formats/format.ts';
import { BYTES_PER_WORD, type ReadCorpus } from './read.ts';

export interface Stream {
  name: string;
  size: number;
  /** Puts the next bytes at the start of `target`, and gives how many: 0 at the end. */
  read(target: Uint8Array): number;
}

function isPlainConllu(start: Uint8Array, name: string): boolean {
  const sample = sampleOf(start, name);
  return formatOf(sample) === conllu && sheetOf(sample) === null && !sample.text.includes(SPAN_KEY);
}

/**
 * Reads CoNLL-U through one small buffer, so that a large file is never in memory whole. Gives null at the
 * first line that needs repair, and the caller then reads the file in the usual way.
 */
export function streamConllu(stream: Stream, role: Role, bufferBytes = 1 << 18): ReadCorpus | null {
  const buffer = new Uint8Array(bufferBytes);
  const input = { log: new ProblemLog(role), traits: fullTraits() };
  const builder = new CorpusBuilder(stream.size / BYTES_PER_WORD, input.log);
  const cursor = { offset: 0, number: 1 };

  for (let filled = 0; ;) {
    const added = stream.read(buffer.subarray(filled));
    const bytes = buffer.subarray(0, (filled += added));
    if (cursor.number === 1 && !isPlainConllu(bytes, stream.name)) return null;
    cursor.offset = 0;
    new FastReader({ ...input, bytes }, builder).readAhead(cursor, added === 0);
    // With data still to come, no progress is an oddity only once the buffer is full.
    if (added === 0 || (cursor.offset === 0 && filled === bufferBytes)) {
      builder.close();
      return cursor.offset === 0 || cursor.offset < filled
        ? null
        : { corpus: builder.finish(input.traits), format: conllu.id, notices: input.log.notices };
    }
    buffer.copyWithin(0, cursor.offset, filled);
    filled -= cursor.offset;
  }
}
