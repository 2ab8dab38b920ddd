import type { Role } from '../problems/notice.ts';
import type { RegionKind } from '../scoring/align/alignment.ts';
import type { ItemMetric } from '../scoring/metrics/item-metrics.ts';
import type { LabelLayer } from '../scoring/metrics/tag-rows.ts';
import type { Level, Verdict } from '../scoring/metrics/tokenization.ts';
import type { AttachmentMetric } from '../scoring/metrics/sentence-counts.ts';
import type { SpanError } from '../scoring/metrics/spans.ts';
import type { Right } from './across-systems.ts';
import type { AgreementLayer } from './annotation/agreement.ts';
import type { SuspectSelection } from './annotation/suspects.ts';
import type { Grouping } from './breakdowns/groupings.ts';
import type { Scope } from './breakdowns/sentence-groups.ts';
import type { GroupMetric } from './breakdowns/word-groups.ts';
import type { TagMetric, WordOutcome } from './breakdowns/word-outcomes.ts';
import type { SegmentationError, Unit } from './patterns/segmentation-errors.ts';
import type { SubwordItems, TokenGrouping } from './subword-groups.ts';

/**
 * Which of a metric's items: `missed` is gold less correct, `spurious` is system less correct, and
 * `mistaken` is aligned less correct.
 */
export type Items = 'correct' | 'gold' | 'system' | 'aligned' | 'missed' | 'spurious' | 'mistaken';

/** A selected surplus of this size, over or under, stands for every larger one too. */
export const MAX_SURPLUS = 5;

/** Names the things that one number counts, so that the number can open its sentences. */
export type Selection =
  | { kind: 'all'; scope?: Scope }
  | { kind: 'errors' }
  | { kind: 'broken'; role: Role; fault: string }
  | { kind: 'metric'; metric: ItemMetric; items: Items; scope?: Scope }
  | { kind: 'cell'; layer: LabelLayer; gold: string | null; system: string | null }
  | {
      kind: 'tag';
      layer: LabelLayer;
      tag: string;
      items: 'tp' | 'fp' | 'fn' | 'tn' | 'gold';
      alignedOnly?: boolean;
    }
  | { kind: 'spans'; error: SpanError }
  | { kind: 'spans'; cell: [gold: string | null, system: string | null] }
  | { kind: 'spans'; type: string; items: 'tp' | 'fp' | 'fn' | 'gold' }
  | { kind: 'subwords'; of: SubwordItems; among?: [by: TokenGrouping, group: string] }
  | { kind: 'mistagged'; layer: LabelLayer; alignedOnly?: boolean }
  | { kind: 'region'; region: RegionKind; pattern?: string }
  | { kind: 'verdict'; level: Level; verdict: Verdict | 'exact' | 'inexact' }
  | { kind: 'ngrams'; level: Level; n: number; items: 'matched' | 'unmatched' | 'all' }
  | { kind: 'surplus'; level: Level; surplus: number }
  | { kind: 'mistake'; unit: Unit; cause: string; type?: SegmentationError['type'] }
  /** Links hold selections, so these keys cannot change. */
  | { kind: 'fate'; metric: TagMetric; fate: WordOutcome }
  | {
      kind: 'group';
      by: Grouping;
      group: string;
      metric: GroupMetric;
      items: 'gold' | 'system' | 'missed' | 'spurious';
    }
  | { kind: 'feature'; name: string; items: 'gold' | 'missed' | 'spurious' }
  | { kind: 'flawless'; layer: LabelLayer }
  | { kind: 'lemma'; gold: string; system: string }
  /** The head is right and the relation is not. */
  | { kind: 'mislabelled' }
  | { kind: 'unpunctuated'; metric: AttachmentMetric; items: 'correct' | 'gold' | 'missed' }
  /** These three look at the evaluation's `others` too. */
  | { kind: 'shared'; metric: ItemMetric; right: Right; tag?: string }
  | ({ kind: 'suspect' } & SuspectSelection)
  | { kind: 'disputed'; on: AgreementLayer; cell?: [file: number, label: string][] };

export type SelectionOf<Kind extends Selection['kind']> = Extract<Selection, { kind: Kind }>;
