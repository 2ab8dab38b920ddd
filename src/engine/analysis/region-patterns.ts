import { tokenForms } from '../corpus/text.ts';
import { groupBy } from '../primitives/group-by.ts';
import type { Role } from '../problems/notice.ts';
import type { AlignedPair, Pair, Region, RegionKind } from '../scoring/align/alignment.ts';

const MAX_TOKENS = 12;

/** Regions with the same tokens on each side. */
export interface RegionPattern {
  key: string;
  gold: string[];
  system: string[];
  count: number;
}

export function regionForms(pair: Pair, region: Region): Record<Role, string[]> {
  const shortened = (role: Role): string[] => {
    const [from, to] = [region[`${role}From`], region[`${role}To`]];
    const forms = tokenForms(pair[role], from, Math.min(to, from + MAX_TOKENS)).map((form) =>
      form.length > 200 ? `${form.slice(0, 200)}…` : form,
    );
    return to - from > MAX_TOKENS ? [...forms, '…'] : forms;
  };
  return { gold: shortened('gold'), system: shortened('system') };
}

export function patternKey(pair: Pair, region: Region): string {
  const { gold, system } = regionForms(pair, region);
  return `${gold.join(' | ')} → ${system.join(' | ')}`;
}

/** The hundred commonest of each kind, in that order. */
export function commonestRegions(pair: AlignedPair): Record<RegionKind, RegionPattern[]> {
  const of = (kind: RegionKind): RegionPattern[] => {
    const regions = pair.alignment.regions.filter((region) => region.kind === kind);
    return groupBy(regions, (region) => patternKey(pair, region))
      .sort((a, b) => b.length - a.length)
      .slice(0, 100)
      .map(({ 0: first, length }) => ({
        key: patternKey(pair, first),
        ...regionForms(pair, first),
        count: length,
      }));
  };
  return { split: of('split'), merge: of('merge'), crossing: of('crossing'), changed: of('changed') };
}
