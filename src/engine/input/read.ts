import { withoutBlanks } from '../corpus/blank-tokens.ts';
import { CorpusBuilder } from '../corpus/builder.ts';
import type { Corpus, Part, Traits } from '../corpus/corpus.ts';
import { withLoneSpansPlaced } from '../corpus/edits.ts';
import type { Sentence } from '../corpus/sentence.ts';
import { KERNEL_BASE64 } from '../primitives/kernel-binary.ts';
import { Kernel } from '../primitives/kernel.ts';
import type { OnFraction } from '../primitives/progress.ts';
import { VALUES_TOO_LARGE } from '../problems/limits.ts';
import { fault, warning, type Notice, type ProblemKind, type Role } from '../problems/notice.ts';
import { ProblemLog } from '../problems/problem-log.ts';
import { unpack, type PlainFile } from './archives/unpack.ts';
import type { Format, Input } from './formats/format.ts';
import { withLoneTagsPlaced } from './formats/tag-layer.ts';
import { openFile } from './open.ts';
import { readOptionsOf, type ReadOptions } from './read-options.ts';
import { SetMembers } from './set-members.ts';

Kernel.binary = KERNEL_BASE64;

const EMPTY = fault(
  'empty',
  'empty',
  'The file is empty: it holds no words.',
  'Check that you chose the right file, and that the program that wrote it finished.',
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
const BYTES_PER_WORD = 32;

/** A file, which may be gzipped or a zip. The name is only a hint to the format. */
export type Source = ReadOptions & PlainFile;

export interface ReadCorpus {
  corpus: Corpus;
  /** The id of the format. */
  format: string;
  /** What was said in place of detection. */
  options?: ReadOptions;
  notices: Notice[];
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
  for (const file of new SetMembers(source, log).of(unpack(source, log))) {
    const isSet = file.bytes !== source.bytes && log.locate(1).part !== undefined;
    const opened = openFile(file, source, log);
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
  private readonly members: SetMembers;
  private first?: { format: Format; traits: Traits; builder: CorpusBuilder };

  constructor(
    private readonly options: ReadOptions,
    private readonly log: ProblemLog,
    private readonly onFraction?: OnFraction,
  ) {
    this.members = new SetMembers(options, log);
  }

  add(file: PlainFile): void {
    for (const member of this.members.add(file)) this.read(member);
  }

  private read(file: PlainFile): void {
    const opened = openFile(file, this.options, this.log, this.onFraction);
    if (!opened) return;
    const [format, input] = opened;
    const { format: first, builder } = this.start(format, input, input.bytes.length);
    if (format !== first) this.log.add(mixedFormats(first, format), 1, file.name);
    const part = builder.startPart(file.name);
    this.load(format, input, builder);
    builder.endPart(part);
    this.parts.push(part);
  }

  /** The first file, of `size` bytes, decides how the corpus is built. */
  start(format: Format, { traits }: Input, size: number): { format: Format; builder: CorpusBuilder } {
    const [words, kernel] = format.load && !this.first ? [size / BYTES_PER_WORD, Kernel.start()] : [];
    return (this.first ??= { format, traits, builder: new CorpusBuilder(words, this.log, kernel) });
  }

  /** Reads a file, or a piece of a stream. */
  load(format: Format, input: Input, builder: CorpusBuilder): void {
    const sentences = format.load?.(input, builder) ?? format.sentences(input);
    try {
      for (const sentence of withoutBlanks(sentences, this.log)) builder.add(sentence);
    } catch (error) {
      // The kernel traps only when its memory is full.
      throw (error as Error).name === 'RuntimeError' ? this.log.refusal(VALUES_TOO_LARGE, 1) : error;
    }
  }

  /** Throws a `Refusal` that lists all that is wrong with the files. */
  finish(): ReadCorpus {
    for (const member of this.members.end()) this.read(member);
    const { first, log, parts } = this;
    try {
      log.refuseOnErrors();
      if (!first || first.builder.wordCount === 0) throw log.refusal(EMPTY, 1);
      const corpus = withLoneSpansPlaced(first.builder.finish(first.traits));
      return {
        corpus: parts.length > 1 ? asSet(corpus, parts) : corpus,
        format: first.format.id,
        options: readOptionsOf(this.options),
        notices: log.notices,
      };
    } finally {
      first?.builder.kernel?.release();
    }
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
