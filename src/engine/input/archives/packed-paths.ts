import { ProblemLog } from '../../problems/problem-log.ts';
import { isSentencePiece, MODEL_TOKENIZER } from '../tokenizer-files.ts';
import { NKJP } from './data-entries.ts';
import { openedOrAsItIs, pathInArchive, unpack, type PlainFile } from './unpack.ts';

/** The files that one given file holds, each under its path. Only one that was given by itself can be refused. */
export function filesUnderPaths(file: PlainFile, log: ProblemLog, isLoose: boolean): Iterable<PlainFile> {
  function* opened(): Generator<PlainFile> {
    for (const inner of unpack(file, log, true))
      yield log.locate(1).part === undefined
        ? inner
        : { ...inner, name: pathInArchive(file.name, inner.name) };
  }
  return isLoose ? opened() : openedOrAsItIs(file.name, () => file.bytes, opened);
}

/** So much of a file's start is enough for `isBinary`. */
export const TELLING_BYTES = 512;

const PACKED_OR_UTF16 = [0x1f8b, 0x504b, 0xfffe, 0xfeff];

/** Whether a file in a folder, such as a model's weights, need not be read any further. */
export function isBinary({ name, bytes }: PlainFile): boolean {
  if (isSentencePiece(bytes) || MODEL_TOKENIZER.test(name)) return false;
  return (
    /\.(safetensors|bin|pth?|ckpt|np[yz]|h5|onnx|gguf|keras|pkl|model)$/i.test(name) ||
    (bytes.includes(0) &&
      !/\.(conll\w*|txt|[tc]sv|json\w*|xml|tar)$/i.test(name) &&
      !PACKED_OR_UTF16.includes(256 * bytes[0] + bytes[1]))
  );
}

/** An NKJP corpus has a folder for each text. This gives the corpus's folder, or else the path itself. */
export function corpusPathOf(path: string): string {
  return (NKJP.test(path) && path.split('/').slice(0, -2).join('/')) || path;
}
