import type { RegionKind } from '../align/alignment.ts';
import type { Metric } from '../metrics/metric-names.ts';
import type { Level } from '../metrics/segments.ts';
import type { TagLayer } from '../metrics/tag-rows.ts';
import type { Verdict } from '../metrics/tokenization.ts';
import type { Role } from '../problems/notice.ts';

/**
 * Which of a metric's items: `missed` is gold less correct, `spurious` is system less correct, and
 * `mistaken` is aligned less correct.
 */
export type Items = 'correct' | 'gold' | 'system' | 'aligned' | 'missed' | 'spurious' | 'mistaken';

/** Names the things that one number counts, so that the number can open its sentences. */
export type Selection =
  | { kind: 'all' }
  | { kind: 'errors' }
  | { kind: 'broken'; role: Role; fault: string }
  | { kind: 'metric'; metric: Metric; items: Items }
  | { kind: 'cell'; layer: TagLayer; gold: string | null; system: string | null }
  | { kind: 'tag'; layer: TagLayer; tag: string; items: 'tp' | 'fp' | 'fn' | 'gold' }
  | { kind: 'mistagged'; layer: TagLayer }
  | { kind: 'region'; region: RegionKind; pattern?: string }
  | { kind: 'verdict'; level: Level; verdict: Verdict | 'exact' | 'inexact' };

export type SelectionOf<Kind extends Selection['kind']> = Extract<Selection, { kind: Kind }>;
