import type { Coverage } from '../scoring/metrics/tag-scores.ts';
import type { Resampled } from './interval-tables.ts';
import type { NamedReport } from './named-report.ts';
import type { TableChoice } from './system-tables.ts';

/** What is being exported. */
export interface ExportContent {
  /** At least one. */
  systems: readonly NamedReport[];
  /** The names of the systems that were asked for but refused. */
  refused?: readonly string[];
  /** What was scored, the signature, and any unofficial flag. */
  provenance: readonly string[];
  table: TableChoice;
  coverage: Coverage;
  /** To be given when the format says that it `needsDraws`. */
  resampled?: Resampled;
}
