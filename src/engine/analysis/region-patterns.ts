import { tokenForms } from '../corpus/text.ts';
import { largestGroups, recordOf } from '../primitives/group-by.ts';
import { ROLES, type Role } from '../problems/notice.ts';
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
  return recordOf(ROLES, (role) => {
    const [from, to] = [region[`${role}From`], region[`${role}To`]];
    const forms = tokenForms(pair[role], from, Math.min(to, from + MAX_TOKENS)).map((form) =>
      form.length > 200 ? `${form.slice(0, 200)}…` : form,
    );
    return to - from > MAX_TOKENS ? [...forms, '…'] : forms;
  });
}

export function patternKey(pair: Pair, region: Region): string {
  const { gold, system } = regionForms(pair, region);
  return `${gold.join(' | ')} → ${system.join(' | ')}`;
}

/** The hundred commonest of each kind, in that order. */
export function commonestRegions(pair: AlignedPair): Record<RegionKind, RegionPattern[]> {
  return recordOf(['split', 'merge', 'crossing', 'changed'], (kind) => {
    const regions = pair.alignment.regions.filter((region) => region.kind === kind);
    return largestGroups(regions, (region) => patternKey(pair, region))
      .slice(0, 100)
      .map((own) => ({ key: patternKey(pair, own[0]), ...regionForms(pair, own[0]), count: own.length }));
  });
}
