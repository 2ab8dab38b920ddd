import type { AlignedPair } from '../../scoring/align/alignment.ts';
import { Segments, type Level } from '../../scoring/metrics/segments.ts';
import { MAX_SURPLUS } from '../selection.ts';
import { forEachSegmentationError, type SegmentationError, type Unit } from './segmentation-errors.ts';

export interface CauseSummary {
  cause: string;
  total: number;
  byType: Partial<Record<SegmentationError['type'], number>>;
  /** Its commonest instance. */
  example: Pick<SegmentationError, 'type' | 'gold' | 'system'>;
}

/** Commonest first. */
export function mistakesByCause(pair: AlignedPair, unit: Unit): CauseSummary[] {
  const summaries = new Map<string, CauseSummary & { best: number }>();
  const instances = new Map<string, number>();
  forEachSegmentationError(pair, unit, ({ cause, type, gold, system }) => {
    const summary = summaries.get(cause) ?? {
      cause,
      total: 0,
      byType: {},
      example: { type, gold, system },
      best: 0,
    };
    summaries.set(cause, summary);
    summary.total++;
    summary.byType[type] = (summary.byType[type] ?? 0) + 1;
    const key = [...gold, '', ...system].join('\t');
    const count = (instances.get(key) ?? 0) + 1;
    instances.set(key, count);
    if (count > summary.best) Object.assign(summary, { best: count, example: { type, gold, system } });
  });
  return [...summaries.values()].sort((a, b) => b.total - a.total);
}

export function surplusBin(surplus: number): number {
  return Math.max(-MAX_SURPLUS, Math.min(MAX_SURPLUS, surplus));
}

export function surplusHistogram(pair: AlignedPair, level: Level): { surplus: number; sentences: number }[] {
  const bins = Array.from({ length: 2 * MAX_SURPLUS + 1 }, (_, i) => ({
    surplus: i - MAX_SURPLUS,
    sentences: 0,
  }));
  const segments = new Segments(pair, level);
  for (let sentence = 0; sentence < segments.count; sentence++)
    bins[surplusBin(segments.surplus(sentence)) + MAX_SURPLUS].sentences++;
  return bins;
}
