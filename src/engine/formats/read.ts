import { dropBlankTokens } from '../corpus/blank-tokens.ts';
import { CorpusBuilder } from '../corpus/builder.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { Sentence } from '../corpus/sentence.ts';
import { fault, type Notice, type Role } from '../problems/notice.ts';
import { ProblemLog } from '../problems/problem-log.ts';
import type { OnFraction } from '../progress.ts';
import type { Format, Input } from './format.ts';
import { detectFormat, FORMATS } from './registry.ts';
import { previewUtf8 } from './utf8.ts';

const EMPTY = fault(
  'empty',
  'empty',
  'The file is empty: it holds no words.',
  'Check that you chose the right file, and that the program that wrote it finished.',
);
const UNKNOWN_FORMAT = fault(
  'unknown-format',
  'unknown-format',
  'This is not a format that Goldlens reads.',
  `Save it as one of: ${FORMATS.map((format) => format.name).join(', ')}.`,
);

/** A guess on the generous side: memory that is reserved but never written costs nothing. */
const BYTES_PER_WORD = 32;

export interface Source {
  /** Only a hint to the format. */
  name: string;
  bytes: Uint8Array;
}

export interface ReadCorpus {
  corpus: Corpus;
  /** The id of the format. */
  format: string;
  notices: Notice[];
}

function open(source: Source, log: ProblemLog, onFraction: OnFraction): [Format, Input] {
  const { bytes } = source;
  if (bytes.every((byte) => byte === 32 || (byte >= 9 && byte <= 13))) throw log.refusal(EMPTY, 1);
  const format = detectFormat(bytes, source.name);
  if (!format) throw log.refusal(UNKNOWN_FORMAT, 1, previewUtf8(bytes.subarray(0, 200)).split(/[\r\n]/)[0]);
  const traits = {
    multiwordTokens: true,
    sentenceEnds: true,
    multipleRoots: false,
    loneTags: false,
    sentenceLines: 0,
    producer: '',
  };
  return [format, { bytes, log, traits, onFraction }];
}

function* withoutBlanks(sentences: Iterable<Sentence>, log: ProblemLog): Generator<Sentence> {
  for (const sentence of sentences) {
    dropBlankTokens(sentence, log);
    if (sentence.tokens.length > 0) yield sentence;
  }
}

/** Reads a file in any known format, or throws a `Refusal` that lists all that is wrong with it. */
export function readCorpus(source: Source, role: Role, onFraction: OnFraction = () => {}): ReadCorpus {
  const log = new ProblemLog(role);
  const [format, input] = open(source, log, onFraction);
  const builder = new CorpusBuilder(format.load ? input.bytes.length / BYTES_PER_WORD : 0);
  for (const sentence of withoutBlanks(format.load?.(input, builder) ?? format.sentences(input), log))
    builder.add(sentence);
  log.refuseOnErrors();
  if (builder.wordCount === 0) throw log.refusal(EMPTY, 1);
  return { corpus: builder.finish(input.traits), format: format.id, notices: log.notices };
}
