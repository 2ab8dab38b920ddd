import { baseName } from '../primitives/file-names.ts';
import { previewUtf8 } from '../primitives/utf8.ts';
import { fault, type ProblemKind } from '../problems/notice.ts';
import type { Outcome } from '../problems/refusal.ts';
import type { PlainFile } from './archives/unpack.ts';

/** Tells a tokenizer's files by their start and their names. Nothing here loads one. */

export const TOKENIZER_FORMATS = {
  tokenizer: 'Hugging Face tokenizer',
  sentencepiece: 'SentencePiece model',
  'tokenizer-part': 'Part of a tokenizer',
};

export type TokenizerFormat = keyof typeof TOKENIZER_FORMATS;

/** By the name of a format. */
export const isTokenizerFormat = (name: string | null): boolean =>
  Object.values(TOKENIZER_FORMATS).some((each) => each === name);

/** Its protobuf opens with a piece, which is a short string and then a score. */
export function isSentencePiece(bytes: Uint8Array): boolean {
  return bytes[0] === 0x0a && bytes[2] === 0x0a && bytes[3] < bytes[1] && bytes[4 + bytes[3]] === 0x15;
}

const TELLING_BYTES = 1 << 14;
/** Thousands of added tokens may come before `model`. */
const TOKENIZER_KEYS =
  /"added_tokens"\s*:\s*\[|"pre_tokenizer"\s*:\s*(?:\{|null)|"model"\s*:\s*\{[^{}]*"(?:vocab"\s*:\s*[[{]|type"\s*:\s*"(?:BPE|WordPiece|Unigram|WordLevel)")/;

const PARTS: [name: RegExp, start: RegExp, what: string][] = [
  [/^vocab\.txt$/, /^\[PAD\]\r?\n\[(?:UNK|unused\d)\]\r?\n/, 'a WordPiece vocabulary (vocab.txt)'],
  [/^vocab\.json$/, /^\{(?:\s*"(?:\\.|[^"\\])+":\s*\d+,){20}/, 'a BPE vocabulary (vocab.json)'],
  [/^merges\.txt$/, /^#version: 0\.\d/, 'a list of BPE merges (merges.txt)'],
  [/\.tiktoken$/, /^[\w+/]+=* 0\r?\n[\w+/]+=+ 1\r?\n/, 'a list of tiktoken ranks (.tiktoken)'],
  [/\.vocab$/, /^<unk>\t0\r?\n<s>\t0/, 'the listing of a SentencePiece vocabulary (.vocab)'],
  [/^tokenizer_config\.json$/, /^\{[^]*"tokenizer_class"\s*:/, 'a file of settings (tokenizer_config.json)'],
];

const startOf = (bytes: Uint8Array): string => previewUtf8(bytes.subarray(0, TELLING_BYTES)).trimStart();

function partIn({ name, bytes }: PlainFile): string | undefined {
  const start = startOf(bytes);
  return PARTS.find(([named, opening]) => named.test(baseName(name)) || opening.test(start))?.[2];
}

export function tokenizerFormatOf(file: PlainFile): TokenizerFormat | undefined {
  if (isSentencePiece(file.bytes)) return 'sentencepiece';
  const start = startOf(file.bytes);
  if (start.startsWith('{') && TOKENIZER_KEYS.test(start)) return 'tokenizer';
  return partIn(file) ? 'tokenizer-part' : undefined;
}

const NO_ANNOTATION = fault(
  'unknown-format',
  'tokenizer-file',
  'This is a tokenizer, which holds no text of its own.',
  'Give it as a system, on the first page or to "goldlens eval" or "compare". It is run on the text of the gold.',
);

/** Why a tokenizer, or a part of one, cannot be read as a corpus. */
export function tokenizerFault(file: PlainFile): ProblemKind | undefined {
  const format = tokenizerFormatOf(file);
  if (format !== 'tokenizer-part') return format && NO_ANNOTATION;
  return fault(
    'unknown-format',
    'tokenizer-part',
    `This is ${partIn(file)}. Alone, it does not say how a tokenizer prepares and cuts text.`,
    'Give the tokenizer.json or the SentencePiece .model. In Python, AutoTokenizer.from_pretrained(model).save_pretrained(folder) writes a tokenizer.json.',
  );
}

/** Whether a system was refused as a corpus only because it is a tokenizer. */
export function provedTokenizer(read: Outcome<unknown>): boolean {
  return !read.ok && read.notices.some(({ kind, file }) => kind === NO_ANNOTATION.kind && file === 'system');
}

/** What a tokenizer is called in a model's folder, whose own name then tells more. */
export const MODEL_TOKENIZER =
  /(?:^|\/)(?:tokenizer\.json|(?:tokenizer|spiece|spm|sentencepiece(?:\.bpe)?)\.model)(?:\.gz)?$/;
const MODEL_FILE =
  /(?:\.(?:safetensors|bin|pth?|ckpt|h5|onnx(?:_data)?|gguf|msgpack|ot|tflite|model|vocab|tiktoken|jinja|md|py|png|jpg)|(?:config\w*|index|params|tokens(?:_map)?|template|modules|vocab|state)\.json|(?:vocab|merges)\.txt)$/i;

/** Leaves out the weights and settings in each model's folder, and its `.model` if it has a `tokenizer.json`. */
export function withoutModelFiles<T extends { name: string }>(entries: readonly T[]): T[] {
  const tokenizers = entries.filter(({ name }) => MODEL_TOKENIZER.test(name));
  const isBelow = ({ name }: T, tokenizer: T): boolean =>
    name.startsWith(tokenizer.name.replace(/[^/]*$/, ''));
  const isSecond = (entry: T): boolean =>
    entry.name.endsWith('.model') &&
    tokenizers.some((other) => /\.json(?:\.gz)?$/.test(other.name) && isBelow(entry, other));
  return entries.filter((entry) =>
    MODEL_TOKENIZER.test(entry.name)
      ? !isSecond(entry)
      : !MODEL_FILE.test(entry.name) || !tokenizers.some((tokenizer) => isBelow(entry, tokenizer)),
  );
}
