import type { CorpusBuilder } from '../../corpus/builder.ts';
import type { Traits } from '../../corpus/corpus.ts';
import type { Sentence } from '../../corpus/sentence.ts';
import type { OnFraction } from '../../primitives/progress.ts';
import type { ProblemLog } from '../../problems/problem-log.ts';
import type { Layout } from '../layout.ts';
import type { ReadOptions } from '../read-options.ts';
import type { LaidOutGrid } from './layout/grid.ts';

/** The start of a file, to recognise its format by. */
export interface FileSample {
  /** The whole file, for the rare question that its start cannot settle. */
  bytes: Uint8Array;
  text: string;
  /** Its whole lines, without their line breaks. */
  lines: string[];
  /** In lower case and without the dot. Only ever a hint. */
  extension: string;
}

export interface Input {
  /** Valid UTF-8, without a byte-order mark. */
  bytes: Uint8Array;
  log: ProblemLog;
  /** Starts as that of a file that can say everything; the reader corrects it. */
  traits: Traits;
  onFraction?: OnFraction;
  options?: ReadOptions;
}

export interface Format {
  id: string;
  name: string;
  recognises(sample: FileSample): boolean;
  /** Logs what it repairs or cannot read, and reads on where it can. */
  sentences(input: Input): Iterable<Sentence>;
  /**
   * A faster way to the same corpus: writes the sentences that it can straight into the builder,
   * and yields the others.
   */
  load?(input: Input, builder: CorpusBuilder): Iterable<Sentence>;
  /**
   * Only for a format that follows no standard: the layouts that could fit the sample, for the other
   * file's text to choose from.
   */
  layouts?(sample: FileSample, other: string): Layout[];
  /** The sample's columns under this layout, or under the detected one if it is empty. */
  grid?(sample: FileSample, layout: Layout): LaidOutGrid | null;
}
