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
import { characterMapper, sentencePieceSpec } from './sentencepiece.ts';
import {
  lacking,
  type ModelSpec,
  normalizerSteps,
  preTokenizerSteps,
  type Step,
  type TokenizerSpec,
} from './spec.ts';

/** The only user of the library. The app and the command import this file when they meet a tokenizer. */

interface MergeNode {
  token: string;
  next: MergeNode;
  bias: number;
  score: number;
}

/** What is used of the library beyond its published types. Its version is pinned, and the reference values test this. */
interface Model {
  tokens_to_ids: Map<string, number>;
  unk_token?: string;
  encode(words: string[]): string[];
  bpe?(word: string): string[];
  max_length_to_cache: number;
  add_node(queue: { push(node: MergeNode): void }, node: MergeNode): void;
}

interface Pipeline {
  model: Model | ((words: string[]) => string[]);
  normalizer: { normalizers: { config: Step; normalize(text: string): string }[] };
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

/** The library's own table of merges takes most of its time to load, and to look up. */
function useRanks(model: Model, { model: { merges = [] }, sentencePiece }: TokenizerSpec): void {
  const ranks = sentencePiece?.ranks ?? new Map<string, number>();
  merges.forEach((merge, rank) => ranks.set(typeof merge === 'string' ? merge : merge.join(' '), rank));
  const joint = sentencePiece ? '' : ' ';
  model.max_length_to_cache = 0;
  model.add_node = (queue, node) => {
    const rank = ranks.get(node.token + joint + node.next.token);
    if (rank === undefined) return;
    node.score = rank + node.bias;
    queue.push(node);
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
      const text = label === unknown && labels.length === 1 ? word : label.slice(i > 0 ? prefix.length : 0);
      const bare = suffix && i === labels.length - 1 ? text.slice(0, -suffix.length) : text;
      if (ids.has(label) && label !== unknown) {
        if (!known.has(label)) known.set(label, pieceOf(label, bytesOf(bare)));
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
  const late = new SequencePreTokenizer({
    type: 'Sequence',
    pretokenizers: byteLevel < 0 ? [] : (steps.splice(byteLevel) as never),
  });
  const settings = { ...spec.model, ...((spec.model.merges || spec.model.type === 'BPE') && { merges: [] }) };
  const config = {
    added_tokens: spec.added_tokens ?? [],
    normalizer: { type: 'Sequence', normalizers: normalizerSteps(spec.normalizer) },
    pre_tokenizer: { type: 'Sequence', pretokenizers: steps },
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
  if (model.bpe) useRanks(model, spec);
  // The pipeline then stops at pre-tokens.
  pipeline.model = (words) => words;
  const whole = new Set([...pipeline.added_tokens_map.keys(), ...(spec.sentencePiece?.whole ?? [])]);
  const cut = cutter(model, settings, byteLevel < 0 ? metaspaceBytes : byteLevelBytes);
  const cache = new Map<string, Piece[]>();
  const piecesOf = (word: string): Piece[] => {
    if (word === model.unk_token) return [unknownPiece(word, encodeUtf8(word))];
    const pieces = whole.has(word)
      ? [pieceOf(word, metaspaceBytes(word))]
      : late.pre_tokenize_text(word).flatMap(cut);
    if (cache.size >= CACHED_WORDS) cache.clear();
    if (word.length <= CACHED_LENGTH) cache.set(word, pieces);
    return pieces;
  };
  return {
    vocabularySize: model.tokens_to_ids.size,
    encode(text) {
      const pieces: Piece[] = [];
      for (const word of pipeline.tokenize(text))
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
