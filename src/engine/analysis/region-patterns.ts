import { tokenForms } from '../corpus/text.ts';
import type { AlignedPair, Pair, Region, RegionKind } from '../scoring/align/alignment.ts';

const MAX_TOKENS = 12;

/** Regions with the same tokens on each side. */
export interface RegionPattern {
  key: string;
  gold: string[];
  system: string[];
  count: number;
}

export function regionForms({ gold, system }: Pair, region: Region): Pick<RegionPattern, 'gold' | 'system'> {
  const shortened = (forms: string[]): string[] =>
    (forms.length > MAX_TOKENS ? [...forms.slice(0, MAX_TOKENS), '…'] : forms).map((form) =>
      form.length > 200 ? `${form.slice(0, 200)}…` : form,
    );
  return {
    gold: shortened(
      tokenForms(gold, region.goldFrom, Math.min(region.goldTo, region.goldFrom + MAX_TOKENS + 1)),
    ),
    system: shortened(
      tokenForms(system, region.systemFrom, Math.min(region.systemTo, region.systemFrom + MAX_TOKENS + 1)),
    ),
  };
}

export function patternKey(pair: Pair, region: Region): string {
  const { gold, system } = regionForms(pair, region);
  return `${gold.join(' | ')} → ${system.join(' | ')}`;
}

/** Commonest first. */
export function patternsOf(pair: Pair, regions: readonly Region[], limit: number): RegionPattern[] {
  const patterns = new Map<string, RegionPattern>();
  for (const region of regions) {
    const key = patternKey(pair, region);
    const known = patterns.get(key);
    if (known) known.count++;
    else patterns.set(key, { key, ...regionForms(pair, region), count: 1 });
  }
  return [...patterns.values()].sort((a, b) => b.count - a.count).slice(0, limit);
}

export function commonestRegions(pair: AlignedPair): Record<RegionKind, RegionPattern[]> {
  const of = (kind: RegionKind): RegionPattern[] =>
    patternsOf(
      pair,
      pair.alignment.regions.filter((region) => region.kind === kind),
      100,
    );
  return { split: of('split'), merge: of('merge'), crossing: of('crossing'), changed: of('changed') };
}
