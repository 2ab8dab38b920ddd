import { fault, type ProblemKind } from './notice.ts';
import type { ProblemLog, Excerpt } from './problem-log.ts';

export const MAX_FILE_BYTES = 500 * 2 ** 20;
const MAX_ARCHIVE_ENTRIES = 10_000;
const MAX_ARCHIVE_OUTPUT = 4 * 2 ** 30;
/** The largest buffer that every browser will make. */
const MAX_ARCHIVE_BYTES = 2e9;
/** A line and a sentence are each held whole, at many times their size in the file. */
export const MAX_LINE_BYTES = 32 * 2 ** 20;
const MAX_SENTENCE_TOKENS = 3_000_000;
/** Of JSON, YAML and XML alike. */
export const MAX_DEPTH = 64;

export const LINE_TOO_LONG = fault(
  'limit',
  'line-too-long',
  'This line is past the limit of 32 MiB.',
  'Put each sentence on a line of its own.',
);
export const VALUE_TOO_LONG = fault(
  'limit',
  'value-too-long',
  'A token, a label or the text between two tags is past the limit of 32 MiB.',
  'Check that you chose the right file, and that its text is cut into tokens.',
);
const SENTENCE_TOO_LONG = fault(
  'limit',
  'sentence-too-long',
  'This sentence is past the limit of 3 million tokens or lines. The file may mark no sentence ends.',
  'Mark the ends of sentences or paragraphs, or split the file.',
);
const FILE_TOO_LARGE = fault(
  'limit',
  'file-too-large',
  'This file is past the limit of 500 MiB after decompression.',
  'If it is a tar, unpack it and give the folder. Otherwise split the corpus, and score its parts.',
);
const TOO_MANY_ENTRIES = fault(
  'limit',
  'too-many-entries',
  'This archive or folder is past the limit of 10,000 entries.',
  'Keep only the files to be scored, or join small ones.',
);
const ARCHIVE_TOO_LARGE = fault(
  'limit',
  'archive-too-large',
  'This archive is past the limit of 4 GiB unpacked, or 2 GB packed.',
  'Pack fewer files together.',
);
export const DAMAGED_ARCHIVE = fault(
  'damaged',
  'damaged-archive',
  'This archive is damaged or was cut short: its content does not match its checksum or its index.',
  'Download or pack it again.',
);

/** What is known of a file, a folder or an archive. All but `entries` are in bytes. */
export interface Sizes {
  /** One file, after decompression. */
  file?: number;
  entries?: number;
  packed?: number;
  unpacked?: number;
}

/** The limit that these sizes are past, if any. */
export function sizeLimit({ file = 0, entries = 0, packed = 0, unpacked = 0 }: Sizes): ProblemKind | null {
  if (file > MAX_FILE_BYTES) return FILE_TOO_LARGE;
  if (entries > MAX_ARCHIVE_ENTRIES) return TOO_MANY_ENTRIES;
  return packed > MAX_ARCHIVE_BYTES || unpacked > MAX_ARCHIVE_OUTPUT ? ARCHIVE_TOO_LARGE : null;
}

export function checkSizes(sizes: Sizes, log: ProblemLog, name = ''): void {
  const limit = sizeLimit(sizes);
  if (limit) throw log.refusal(limit, 1, name);
}

/** `size` counts the tokens or lines that are held for one sentence. */
export function checkSentence(size: number, log: ProblemLog, line: number, excerpt: Excerpt): void {
  if (size > MAX_SENTENCE_TOKENS) throw log.refusal(SENTENCE_TOO_LONG, line, excerpt);
}

/** A word takes some 100 bytes of memory however short it is, so bytes alone do not bound a corpus. */
const MAX_WORDS = 30_000_000;
/** Both for sentences and for the distinct values of a column, which each cost more than a word. */
export const MAX_COSTLY = 5_000_000;

const corpusTooLarge = (limit: string): ProblemKind =>
  fault(
    'limit',
    'corpus-too-large',
    `This corpus is past the limit of ${limit}.`,
    'Split the corpus, and score its parts one by one.',
  );

export const VALUES_TOO_LARGE = corpusTooLarge('2 GiB of memory for its distinct values');

/** The limit that a corpus of this size is past, if any. */
export function corpusLimit(words: number, sentences: number, distinctValues: number): ProblemKind | null {
  if (words > MAX_WORDS) return corpusTooLarge('30 million words');
  if (sentences > MAX_COSTLY) return corpusTooLarge('5 million sentences');
  return distinctValues > MAX_COSTLY ? corpusTooLarge('5 million distinct values in a column') : null;
}

/** Two larger files in memory at once would risk a browser's tab. */
export const PAIRED_BYTES = 200e6;
/** For a smaller file, a second thread costs more than it saves. */
export const OWN_THREAD_BYTES = 8e6;
