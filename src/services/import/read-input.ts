import { WORD_COLUMNS } from '../../engine/corpus/corpus.ts';
import { declaredSize, isGzip } from '../../engine/input/archives/inflate.ts';
import type { PlainFile } from '../../engine/input/archives/unpack.ts';
import { chooseReadings } from '../../engine/input/detection/choose-readings.ts';
import { needsOtherFile, withChoiceNotices } from '../../engine/input/detection/read-pair.ts';
import type { LeadFile } from '../../engine/input/detection/trial.ts';
import { type ReadOptions, readOptionsOf } from '../../engine/input/read-options.ts';
import { CorpusReader, type ReadCorpus } from '../../engine/input/read.ts';
import { SetMembers } from '../../engine/input/set-members.ts';
import { PIECE_BYTES, streamConllu } from '../../engine/input/stream-conllu.ts';
import type { OnFraction } from '../../engine/primitives/progress.ts';
import { sizeLimit } from '../../engine/problems/limits.ts';
import type { Role } from '../../engine/problems/notice.ts';
import { ProblemLog } from '../../engine/problems/problem-log.ts';
import { refused, type Outcome } from '../../engine/problems/refusal.ts';
import { blobOf, bytesOf, type ReadableBlob } from '../blobs.ts';
import type { InputSource } from './intake.ts';
import { plainFilesIn } from './plain-files.ts';

/** A source, and what the user said of its format and encoding. */
export type CorpusInput = InputSource<ReadableBlob> & ReadOptions;

export interface ReadHooks {
  onFraction?: OnFraction;
  /** Called as reading starts, or starts again. What it gives sees all bytes, once they are unpacked. */
  watch?: () => (bytes: Uint8Array) => void;
}

/** Null unless it is one large file of CoNLL-U. The host's own gunzip is the faster, and `unpack` judges what that fails on. */
async function readStream(input: CorpusInput, role: Role, hooks: ReadHooks): Promise<ReadCorpus | null> {
  const { content } = input;
  if (Array.isArray(content) || sizeLimit({ file: content.size })) return null;
  const packed = isGzip(await bytesOf(content.slice(0, 2))) && (await bytesOf(content));
  const size = packed ? declaredSize(packed) : content.size;
  if (size <= PIECE_BYTES) return null;
  const stream = packed
    ? blobOf([packed]).stream().pipeThrough(new DecompressionStream('gzip'))
    : content.stream();
  const [reader, see] = [stream.getReader(), hooks.watch?.()];
  let done = 0;
  const read = async (): Promise<Uint8Array | undefined> => {
    const { value } = await reader.read();
    if (!value) return;
    see?.(value);
    if ((done += value.length) % (4 * PIECE_BYTES) < value.length) hooks.onFraction?.(done / size);
    return value;
  };
  return streamConllu({ ...input, name: input.name.replace(/\.gz$/i, ''), size, read }, role);
}

/** Reads a file, an archive or a folder as one corpus. */
export async function readInput(
  input: CorpusInput,
  role: Role,
  hooks: ReadHooks = {},
): Promise<Outcome<ReadCorpus>> {
  try {
    const streamed = await readStream(input, role, hooks);
    if (streamed) return { ok: true, value: streamed };
    const [log, see] = [new ProblemLog(role), hooks.watch?.()];
    const reader = new CorpusReader(input, log, hooks.onFraction);
    for await (const file of plainFilesIn(input, log)) {
      see?.(file.bytes);
      reader.add(file);
    }
    return { ok: true, value: reader.finish() };
  } catch (error) {
    return refused(error);
  }
}

type Read = Outcome<ReadCorpus>;

/** Null for an input that cannot be unpacked, or holds nothing. */
export async function leadFileIn(input: CorpusInput): Promise<LeadFile | null> {
  const options = readOptionsOf(input);
  const log = new ProblemLog('system');
  const members = new SetMembers(options, log);
  const found: PlainFile[] = [];
  try {
    for await (const file of plainFilesIn(input, log)) if (found.push(...members.add(file)) > 1) break;
  } catch (error) {
    refused(error);
    return null;
  }
  found.push(...members.end());
  return found.length > 0 ? { ...found[0], options, isOneOfSet: found.length > 1 } : null;
}

/** Takes two files that were each read by itself, and reads again the one that the other shows to be laid out otherwise. */
export async function readTogether(
  alone: [gold: Read, system: Read],
  inputOf: (role: Role) => CorpusInput,
  readAgain = (role: Role, options: ReadOptions) => readInput({ ...inputOf(role), ...options }, role),
): Promise<[gold: Read, system: Read]> {
  if (!alone.some(needsOtherFile)) return alone;
  const [gold, system] = [await leadFileIn(inputOf('gold')), await leadFileIn(inputOf('system'))];
  if (!gold || !system) return alone;
  const chosen = chooseReadings({ gold, system });
  const read = async (role: Role, first: Read): Promise<Read> => {
    const { options } = chosen[role];
    return withChoiceNotices(options ? await readAgain(role, options) : first, chosen[role]);
  };
  return [await read('gold', alone[0]), await read('system', alone[1])];
}

/** What to hand over, not copy, when a file was read on a second thread. */
export function transferablesOf(read: Read): ArrayBuffer[] {
  if (!read.ok) return [];
  const { words, tokens } = read.value.corpus;
  const columns = [tokens.form, words.spans, ...WORD_COLUMNS.map((name) => words[name])];
  const ids = columns.flatMap((column) => [column.ids, column.values.first]);
  const arrays = [...ids, words.head, words.token, words.line, tokens.firstWord, tokens.flags];
  return [...new Set(arrays.map((array) => array.buffer as ArrayBuffer))];
}
