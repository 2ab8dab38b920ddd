import { dropBlankTokens } from '../corpus/blank-tokens.ts';
import { CorpusBuilder } from '../corpus/builder.ts';
import { fullTraits, type Corpus, type Part, type Traits } from '../corpus/corpus.ts';
import type { Sentence } from '../corpus/sentence.ts';
import { isWhiteSpace } from '../primitives/bytes.ts';
import type { OnFraction } from '../primitives/progress.ts';
import { previewUtf8 } from '../primitives/utf8.ts';
import { fault, warning, type Notice, type ProblemKind, type Role } from '../problems/notice.ts';
import { ProblemLog } from '../problems/problem-log.ts';
import { unpack, type PlainFile } from './archives/unpack.ts';
import { isZip } from './archives/zip.ts';
import { toUtf8 } from './decode.ts';
import type { Format, Input } from './formats/format.ts';
import { detectFormat, FORMATS } from './formats/registry.ts';
import { withLoneTagsPlaced } from './formats/tag-layer.ts';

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
  'Save the annotation as CoNLL-U, or as plain text with a token and its tag on each line.',
);

function mixedFormats(first: Format, other: Format): ProblemKind {
  return warning(
    'format-choice',
    `mixed-formats-${other.id}`,
    `This file was read as ${other.name}, but the first of the set as ${first.name}. All count as one corpus, with the layers of the first.`,
    'Take the file out if it is not part of the corpus, or save all in one format.',
  );
}

/** A guess on the generous side: memory that is reserved but never written costs nothing. */
export const BYTES_PER_WORD = 32;

/** What the user may say in place of detection. */
export interface ReadOptions {
  /** The id of a format. */
  format?: string;
  /** A label that `TextDecoder` knows. */
  encoding?: string;
}

/** A file, which may be gzipped or a zip. The name is only a hint to the format. */
export type Source = ReadOptions & PlainFile;

export interface ReadCorpus {
  corpus: Corpus;
  /** The id of the format. */
  format: string;
  /** The one that the user chose, if any. */
  encoding?: string;
  notices: Notice[];
}

/** Null for a file that is blank. */
function open(
  file: PlainFile,
  reading: ReadOptions,
  log: ProblemLog,
  onFraction: OnFraction = () => {},
): [Format, Input] | null {
  const bytes = toUtf8(file.bytes, reading.encoding, log);
  if (isWhiteSpace(bytes)) return null;
  const format = reading.format
    ? FORMATS.find(({ id }) => id === reading.format)
    : detectFormat(bytes, file.name);
  if (!format) throw log.refusal(UNKNOWN_FORMAT, 1, previewUtf8(bytes.subarray(0, 200)).split(/[\r\n]/)[0]);
  return [format, { bytes, log, traits: fullTraits(), onFraction }];
}

function* withoutBlanks(sentences: Iterable<Sentence>, log: ProblemLog): Generator<Sentence> {
  for (const sentence of sentences) {
    dropBlankTokens(sentence, log);
    if (sentence.tokens.length > 0) yield sentence;
  }
}

function* asDocument(sentences: Iterable<Sentence>, name: string): Generator<Sentence> {
  let isFirst = true;
  for (const sentence of sentences) {
    if (isFirst && sentence.newDocument === undefined) {
      sentence.newDocument = name;
      if (sentence.comments?.length) sentence.comments = [`# newdoc id = ${name}`, ...sentence.comments];
    }
    isFirst = false;
    yield sentence;
  }
}

/**
 * Every sentence with all that its file says of it, for saving in another format. Each file of a zip or
 * folder is a document. Refuses after the last sentence.
 */
export function* readSentences(source: Source, log: ProblemLog): Generator<Sentence> {
  const isSet = isZip(source.bytes);
  for (const file of unpack(source, log)) {
    const opened = open(file, source, log);
    if (!opened) continue;
    const [format, input] = opened;
    const sentences = withLoneTagsPlaced(withoutBlanks(format.sentences(input), log), input.traits);
    yield* isSet ? asDocument(sentences, file.name.replace(/\s/g, ' ')) : sentences;
  }
  log.refuseOnErrors();
}

/** Reads files in any known format into one corpus, in which each is a document. */
export class CorpusReader {
  private readonly parts: Part[] = [];
  private first?: { format: Format; traits: Traits; builder: CorpusBuilder };

  constructor(
    private readonly options: ReadOptions,
    private readonly log: ProblemLog,
    private readonly onFraction?: OnFraction,
  ) {}

  add(file: PlainFile): void {
    const { log } = this;
    const opened = open(file, this.options, log, this.onFraction);
    if (!opened) return;
    const [format, input] = opened;
    const first = (this.first ??= {
      format,
      traits: input.traits,
      builder: new CorpusBuilder(format.load ? input.bytes.length / BYTES_PER_WORD : 0, log),
    });
    if (format !== first.format) log.add(mixedFormats(first.format, format), 1, file.name);
    const { builder } = first;
    const part = builder.startPart(file.name);
    for (const sentence of withoutBlanks(format.load?.(input, builder) ?? format.sentences(input), log))
      builder.add(sentence);
    builder.endPart(part);
    this.parts.push(part);
  }

  /** Throws a `Refusal` that lists all that is wrong with the files. */
  finish(): ReadCorpus {
    const { first, log, parts } = this;
    first?.builder.close();
    log.refuseOnErrors();
    if (!first || first.builder.wordCount === 0) throw log.refusal(EMPTY, 1);
    const corpus = first.builder.finish(first.traits);
    return {
      corpus: parts.length > 1 ? asSet(corpus, parts) : corpus,
      format: first.format.id,
      encoding: this.options.encoding,
      notices: log.notices,
    };
  }
}

/** `onFile` sees each file once it is unpacked. */
export function readCorpus(source: Source, role: Role, onFile?: (file: PlainFile) => void): ReadCorpus {
  const log = new ProblemLog(role);
  const reader = new CorpusReader(source, log);
  for (const file of unpack(source, log)) {
    onFile?.(file);
    reader.add(file);
  }
  return reader.finish();
}

function asSet(corpus: Corpus, parts: Part[]): Corpus {
  const documents = new Map([
    ...parts.map(({ sentence, name }) => [sentence, name] as const),
    ...corpus.documents.map(({ sentence, id }) => [sentence, id] as const),
  ]);
  return {
    ...corpus,
    parts,
    documents: [...documents]
      .filter(([sentence]) => sentence < corpus.sentences.count)
      .sort(([a], [b]) => a - b)
      .map(([sentence, id]) => ({ sentence, id })),
    traits: {
      ...corpus.traits,
      sentenceLines: Math.min(1, corpus.traits.sentenceLines) * corpus.words.line[corpus.words.count - 1],
    },
  };
}
