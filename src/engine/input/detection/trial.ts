import { fullTraits } from '../../corpus/corpus.ts';
import { type Sentence, wordsOf, type Word } from '../../corpus/sentence.ts';
import type { Notice } from '../../problems/notice.ts';
import { ProblemLog } from '../../problems/problem-log.ts';
import { attempt } from '../../problems/refusal.ts';
import type { PlainFile } from '../archives/unpack.ts';
import { toUtf8 } from '../decode.ts';
import { type FileSample, type Format, SAMPLE_BYTES, sampleOf } from '../formats/format.ts';
import { withLoneTagsPlaced } from '../formats/tag-layer.ts';
import { openFile } from '../open.ts';
import type { ReadOptions } from '../read-options.ts';

/** The file that stands for an input when its reading is chosen: the only one, or the first of a set. */
export interface LeadFile extends PlainFile {
  options: ReadOptions;
  isOneOfSet: boolean;
}

const TRIAL_TOKENS = 3000;

/** The start of a file in one reading. */
export interface Trial {
  options: ReadOptions;
  format?: Format;
  sentences: Sentence[];
  words: Word[];
  /** As `comparableText` gives it. */
  text: string;
  /** The trial reached the end of the file. */
  isWhole: boolean;
  /** What stopped it, or else the first error that it met. */
  error?: Notice;
}

/** Without what the clean-ups would repair anyway: spaces, letter case, subword markers and quoting. */
export function comparableText(sentences: readonly Sentence[]): string {
  return sentences
    .flatMap(({ tokens }) => tokens.map(({ form }) => form))
    .join('')
    .normalize('NFC')
    .toLowerCase()
    .replace(/&#?\w+;|[\s▁#@ġ_"]/g, '');
}

/** Tries readings on the start of one file. */
export class Trials {
  readonly sample: FileSample;
  readonly alone: Trial;

  constructor(readonly file: LeadFile) {
    const decoded = attempt(() => toUtf8(file.bytes, file.options.encoding, new ProblemLog('system')));
    this.sample = sampleOf(decoded.ok ? decoded.value : file.bytes, file.name);
    this.alone = this.with(file.options);
  }

  with(options: ReadOptions): Trial {
    const log = new ProblemLog('system');
    const { bytes: all } = this.sample;
    const sentences: Sentence[] = [];
    let format: Format | undefined;
    let isWhole = false;
    attempt(() => {
      [format] = openFile({ name: this.file.name, bytes: all }, options, log) ?? [];
      // Lines without sentence ends would be read to the last.
      const cut = format?.layouts && format.id !== 'arrays' && all.length > SAMPLE_BYTES;
      const bytes = cut
        ? all.subarray(0, all.lastIndexOf(10, SAMPLE_BYTES) + 1 || all.lastIndexOf(32, SAMPLE_BYTES) + 1)
        : all;
      const input = { bytes, log, traits: fullTraits(), options };
      let tokens = 0;
      for (const sentence of withLoneTagsPlaced(format?.sentences(input) ?? [], input.traits)) {
        sentences.push({ ...sentence, tokens: sentence.tokens.slice(0, TRIAL_TOKENS - tokens) });
        if ((tokens += sentence.tokens.length) >= TRIAL_TOKENS) return;
      }
      isWhole = !cut;
    });
    return {
      options,
      format,
      sentences,
      words: sentences.flatMap(wordsOf),
      text: comparableText(sentences),
      isWhole,
      error: log.notices.find(({ severity }) => severity === 'error'),
    };
  }
}

const RUN = 8;

/** How many runs of characters two texts share, and that as a fraction of the shorter one's. */
export function sharedText(a: string, b: string): { count: number; share: number } {
  const length = Math.min(RUN, a.length, b.length);
  if (length === 0) return { count: 0, share: 0 };
  const [first, second] = [a, b].map(
    (text) => new Set(Array.from({ length: text.length - length + 1 }, (_, i) => text.slice(i, i + length))),
  );
  const count = [...first].filter((run) => second.has(run)).length;
  return { count, share: count / Math.min(first.size, second.size) };
}
