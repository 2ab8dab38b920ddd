import type { BenchmarkRecord, Leaderboard, SubmissionRecord } from '../../src/engine/benchmark/model.ts';
import type { ConfigMistake } from '../../src/engine/benchmark/parse-config.ts';
import type { Accepted, Offered } from '../protocol.ts';

export interface Packed {
  blob: Blob;
  /** What the organiser should know before passing it on. */
  warnings: string[];
}

export interface PackContents<File> {
  yaml: string;
  gold: BenchmarkRecord['gold'];
  submissions: SubmissionRecord[];
  files: File[];
}

/** `beside` holds the files that may be the YAML's gold. */
export type Opened =
  | { kind: 'setup'; yaml: string; beside: Offered[] }
  | ({ kind: 'pack' } & PackContents<Accepted>)
  | { kind: 'leaderboard'; leaderboard: Leaderboard };

export interface Mistaken {
  kind: 'mistakes';
  name: string;
  mistakes: ConfigMistake[];
}
