import { groupBy, largestGroups } from '../../primitives/group-by.ts';
import type { AlignedPair } from '../../scoring/align/alignment.ts';
import { Segments, type Level } from '../../scoring/metrics/segments.ts';
import { MAX_SURPLUS } from '../selection.ts';
import { segmentationErrors, type SegmentationError, type Unit } from './segmentation-errors.ts';

export interface CauseSummary {
  cause: string;
  total: number;
  byType: Partial<Record<SegmentationError['type'], number>>;
  /** Its commonest instance. */
  example: Pick<SegmentationError, 'type' | 'gold' | 'system'>;
}

/** Commonest first. */
export function mistakesByCause(pair: AlignedPair, unit: Unit): CauseSummary[] {
  return largestGroups([...segmentationErrors(pair, unit)], ({ cause }) => cause).map((errors) => {
    const instances = largestGroups(errors, ({ gold, system }) => [...gold, '', ...system].join('\t'));
    const { cause, type, gold, system } = instances[0][0];
    const types = groupBy(errors, (error) => error.type).map((own) => [own[0].type, own.length]);
    return {
      cause,
      total: errors.length,
      byType: Object.fromEntries(types),
      example: { type, gold, system },
    };
  });
}

export function surplusBin(surplus: number): number {
  return Math.max(-MAX_SURPLUS, Math.min(MAX_SURPLUS, surplus));
}

export function surplusHistogram(pair: AlignedPair, level: Level): { surplus: number; sentences: number }[] {
  const bins = new Array<number>(2 * MAX_SURPLUS + 1).fill(0);
  const segments = new Segments(pair, level);
  for (let sentence = 0; sentence < segments.count; sentence++)
    bins[surplusBin(segments.surplus(sentence)) + MAX_SURPLUS]++;
  return bins.map((sentences, i) => ({ surplus: i - MAX_SURPLUS, sentences }));
}
