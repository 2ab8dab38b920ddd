import { isKnownUtf8 } from '../primitives/utf8.ts';
import type { Role } from '../problems/notice.ts';
import { ProblemLog } from '../problems/problem-log.ts';
import { attempt } from '../problems/refusal.ts';
import { isTar, type PlainFile } from './archives/unpack.ts';
import { isZip } from './archives/zip.ts';
import { sheetOf } from './formats/conll/sheet.ts';
import { conllu } from './formats/conllu.ts';
import { type Input, sampleOf } from './formats/format.ts';
import { LineCursor } from './formats/lines.ts';
import { openFile } from './open.ts';
import type { ReadOptions } from './read-options.ts';
import { CorpusReader, type ReadCorpus } from './read.ts';

export const PIECE_BYTES = 1 << 20;

export interface Stream extends ReadOptions {
  name: string;
  size: number;
  /** Gives the next chunk, which may overwrite the last, or nothing at the end. */
  read(): Promise<Uint8Array | undefined>;
}

/** Null unless the file that starts so is CoNLL-U in UTF-8, which no spreadsheet has rewritten. */
function openStart(start: PlainFile, options: ReadOptions, log: ProblemLog): Input | null {
  const opened = !isZip(start.bytes) && !isTar(start.bytes) && attempt(() => openFile(start, options, log));
  if (!opened || !opened.ok || !opened.value) return null;
  const [format, input] = opened.value;
  if (format !== conllu || input.bytes.buffer !== start.bytes.buffer || sheetOf(sampleOf(input.bytes)))
    return null;
  input.cursor = new LineCursor(input);
  input.cursor.offset = input.bytes.byteOffset;
  return input;
}

/**
 * Gives CoNLL-U to its reader in pieces, so that a large file is never in memory whole. Null for any other file, and
 * for one whose bytes are damaged: reading it whole then tells what it is.
 */
export async function streamConllu(
  stream: Stream,
  role: Role,
  pieceBytes = PIECE_BYTES,
): Promise<ReadCorpus | null> {
  const log = new ProblemLog(role);
  const reader = new CorpusReader(stream, log);
  let [buffer, filled, due, total] = [new Uint8Array(2 * pieceBytes), 0, pieceBytes, 0];
  let input: Input | null = null;

  const readPiece = (endsFile: boolean): boolean => {
    const bytes = buffer.subarray(0, endsFile ? filled : buffer.lastIndexOf(10, filled - 1) + 1);
    input ??= openStart({ name: stream.name, bytes }, stream, log);
    if (!input?.cursor || !isKnownUtf8(bytes)) return false;
    input.bytes = bytes;
    input.cursor.endsFile = endsFile;
    reader.load(conllu, input, reader.start(conllu, input, stream.size).builder);
    const passed = input.cursor.dropPassed();
    buffer.copyWithin(0, passed, filled);
    // A sentence that outgrows its piece is tried again with twice the bytes.
    due = Math.max(pieceBytes, 2 * (filled -= passed));
    return true;
  };

  for (let chunk; (chunk = await stream.read().catch(() => null)) !== undefined;) {
    if (!chunk || (total += chunk.length) > stream.size) return null;
    if (filled + chunk.length > buffer.length) {
      const larger = new Uint8Array(2 * (filled + chunk.length));
      larger.set(buffer);
      buffer = larger;
    }
    buffer.set(chunk, filled);
    if ((filled += chunk.length) >= due && !readPiece(false)) return null;
  }
  return total === stream.size && readPiece(true) ? reader.finish() : null;
}
