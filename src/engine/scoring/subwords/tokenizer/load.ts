import { SequencePreTokenizer, Tokenizer as LibraryTokenizer } from '@huggingface/tokenizers';
import type { PlainFile } from '../../../input/archives/unpack.ts';
import { tokenizerFault, tokenizerFormatOf } from '../../../input/tokenizer-files.ts';
import { encodeUtf8, previewUtf8 } from '../../../primitives/utf8.ts';
import { fault } from '../../../problems/notice.ts';
import { ProblemLog } from '../../../problems/problem-log.ts';
import {
  BYTE_PIECES,
  byteLevelBytes,
  metaspaceBytes,
  type Piece,
  pieceOf,
  type Tokenizer,
  unknownPiece,
} from '../pieces.ts';
import { type BpeModel, useMerges } from './merges.ts';
import { characterMapper, sentencePieceSpec } from './sentencepiece.ts';
import {
  escaped,
  lacking,
  type ModelSpec,
  normalizerSteps,
  preTokenizerSteps,
  type Step,
  type TokenizerSpec,
} from './spec.ts';

/** The only user of the library. The app and the command import this file when they meet a tokenizer. */

/** What is used of the library beyond its published types. Its version is pinned, and the reference values test this. */
interface Model {
  tokens_to_ids: Map<string, number>;
  unk_token?: string;
  encode(words: string[]): string[];
  bpe?(word: string): string[];
}

interface Pipeline {
  model: Model | ((words: string[]) => string[]);
  normalizer: {
    normalize(text: string): string;
    normalizers: { config: Step; normalize(text: string): string }[];
  };
  pre_tokenizer(text: string, options?: object): string[];
  added_tokens_map: Map<string, unknown>;
  tokenize(text: string): string[];
}

/** So many words keep their pieces, if they are no longer than this. */
const [CACHED_WORDS, CACHED_LENGTH] = [100_000, 64];

function checkModel({ type, vocab, merges, continuing_subword_prefix: prefix }: ModelSpec): void {
  if (type !== undefined && !['BPE', 'WordPiece', 'Unigram', 'WordLevel'].includes(type))
    throw lacking(`the model type "${type}"`);
  if (typeof vocab !== 'object' || !vocab) throw new Error('Its model has no vocab');
  if (merges && prefix) throw lacking('BPE with a continuing_subword_prefix');
}

/** As the library's sequence of steps, which is slow to flatten what needs no flattening. */
function preTokenizer(steps: Step[]): Pipeline['pre_tokenizer'] {
  const { tokenizers } = new SequencePreTokenizer({ type: 'Sequence', pretokenizers: steps as never });
  return (text, options) => {
    let words = [text];
    for (const step of tokenizers.filter((each) => each !== null))
      words =
        words.length === 1 ? step.pre_tokenize_text(words[0], options) : step.pre_tokenize(words, options);
    return words;
  };
}

/** Gives the pieces of one pre-token. An unknown piece keeps the text that it hides. */
function cutter(
  model: Model,
  settings: Omit<ModelSpec, 'vocab'>,
  bytesOf: (text: string) => Uint8Array,
): (word: string) => Piece[] {
  const { tokens_to_ids: ids, unk_token: unknown = settings.unk_token } = model;
  const [prefix, suffix] = [settings.continuing_subword_prefix ?? '', settings.end_of_word_suffix ?? ''];
  const isFused = settings.fuse_unk || settings.unk_id !== undefined;
  const known = new Map<string, Piece>();
  return (word) => {
    const labels =
      settings.ignore_merges && ids.has(word) ? [word] : (model.bpe?.(word) ?? model.encode([word]));
    const pieces: Piece[] = [];
    labels.forEach((label, i) => {
      const seen = known.get(label);
      if (seen) return pieces.push(seen);
      const text = label === unknown && labels.length === 1 ? word : label.slice(i > 0 ? prefix.length : 0);
      const bare = suffix && i === labels.length - 1 ? text.slice(0, -suffix.length) : text;
      if (ids.has(label) && label !== unknown) {
        known.set(label, pieceOf(label, bytesOf(bare)));
        pieces.push(known.get(label) as Piece);
      } else if (settings.byte_fallback) for (const byte of encodeUtf8(bare)) pieces.push(BYTE_PIECES[byte]);
      else if (unknown) {
        const earlier = isFused && pieces.at(-1)?.kind === 'unknown' ? (pieces.pop() as Piece).bytes : [];
        pieces.push(unknownPiece(unknown, Uint8Array.from([...earlier, ...bytesOf(bare)])));
      }
    });
    return pieces;
  };
}

function build(spec: TokenizerSpec): Omit<Tokenizer, 'format'> {
  checkModel(spec.model ?? {});
  const steps = preTokenizerSteps(spec.pre_tokenizer);
  // Spelling bytes is slow, so it and all after it are left until a word proves to be new.
  const byteLevel = steps.findIndex(({ type }) => type === 'ByteLevel');
  const late = preTokenizer(byteLevel < 0 ? [] : steps.splice(byteLevel));
  const settings = { ...spec.model, ...((spec.model.merges || spec.model.type === 'BPE') && { merges: [] }) };
  const config = {
    added_tokens: spec.added_tokens ?? [],
    normalizer: { type: 'Sequence', normalizers: normalizerSteps(spec.normalizer) },
    pre_tokenizer: null,
    model: settings,
    post_processor: null,
    decoder: null,
  };
  const pipeline = new LibraryTokenizer(config, {}) as unknown as Pipeline;
  settings.vocab = {};
  for (const step of pipeline.normalizer.normalizers.filter(({ config }) => config.type === 'Precompiled')) {
    const map = (step.config.precompiled_charsmap ?? '') as string | Uint8Array;
    step.normalize = characterMapper(
      typeof map === 'string' ? Uint8Array.from(atob(map), (c) => c.charCodeAt(0)) : map,
    );
  }
  const model = pipeline.model as Model;
  if (model.bpe) useMerges(model as unknown as BpeModel, spec);
  pipeline.pre_tokenizer = preTokenizer(steps);
  // The pipeline then stops at pre-tokens.
  pipeline.model = (words) => words;
  const whole = new Set([...pipeline.added_tokens_map.keys(), ...(spec.sentencePiece?.whole ?? [])]);
  const starts = new Set(
    Array.from(pipeline.added_tokens_map.keys(), (token) => escaped([...token].slice(0, 2).join(''))),
  );
  const mayHoldAdded = new RegExp([...starts].join('|') || '(?!)');
  /** The search for added tokens is slow, and seldom needed. */
  const wordsOf = (text: string): string[] => {
    const normalized = pipeline.normalizer.normalize(text);
    return normalized === '' || mayHoldAdded.test(text) || mayHoldAdded.test(normalized)
      ? pipeline.tokenize(text)
      : pipeline.pre_tokenizer(normalized, { section_index: 0 });
  };
  const cut = cutter(model, settings, byteLevel < 0 ? metaspaceBytes : byteLevelBytes);
  const cache = new Map<string, Piece[]>();
  const piecesOf = (word: string): Piece[] => {
    if (word === model.unk_token) return [unknownPiece(word, encodeUtf8(word))];
    const pieces = whole.has(word)
      ? [pieceOf(word, metaspaceBytes(word))]
      : ([] as Piece[]).concat(...late(word).map(cut));
    if (cache.size >= CACHED_WORDS) cache.clear();
    if (word.length <= CACHED_LENGTH) cache.set(word, pieces);
    return pieces;
  };
  return {
    vocabularySize: model.tokens_to_ids.size,
    encode(text) {
      const pieces: Piece[] = [];
      for (const word of wordsOf(text))
        for (const piece of cache.get(word) ?? piecesOf(word)) pieces.push(piece);
      return pieces;
    },
  };
}

/** Whatever goes wrong in the library comes from the file. */
function refusing<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    const { message } = error as Error;
    const [, part, type] = /^Unknown (\w+) type: (.*)/.exec(message) ?? [];
    const cause = part ? lacking(`the ${part} "${type}"`).message : message.slice(0, 200);
    const problem = fault(
      cause.startsWith('It uses') ? 'unknown-format' : 'malformed',
      'unusable-tokenizer',
      `This tokenizer cannot be used. ${cause}.`,
      'Check that the file is whole. If it is, cut the gold’s text with the tokenizer’s own library, and give the pieces as an output.',
    );
    throw new ProblemLog('system').refusal(problem, 1);
  }
}

/** Of the unpacked files of a source, takes the first tokenizer. Throws a `Refusal` that names what is wrong with it. */
export function loadTokenizer(files: Iterable<PlainFile>): Tokenizer {
  const all = [...files];
  const file = all.find((each) => tokenizerFault(each)?.kind === 'tokenizer-file') ?? all[0];
  const format = tokenizerFormatOf(file) ?? 'tokenizer';
  if (format === 'tokenizer-part') throw new ProblemLog('system').refusal(tokenizerFault(file)!, 1);
  const { vocabularySize, encode } = refusing(() =>
    build(
      format === 'sentencepiece'
        ? sentencePieceSpec(file.bytes)
        : { ...JSON.parse(previewUtf8(file.bytes).trimStart()), sentencePiece: undefined },
    ),
  );
  return { format, vocabularySize, encode: refusingEach(encode) };
}

/** Made apart from `loadTokenizer`, so that it keeps no file in memory. */
function refusingEach(encode: Tokenizer['encode']): Tokenizer['encode'] {
  return (text) => refusing(() => encode(text));
}
