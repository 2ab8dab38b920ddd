import type { Positions, Ranges, Region, RegionKind } from './alignment.ts';

function kindOf(goldTokens: number, systemTokens: number): RegionKind {
  if (goldTokens === 1) return 'split';
  return systemTokens === 1 ? 'merge' : 'crossing';
}

/** Cuts tokens that spell the same text at every shared boundary, and adds each piece that is no match. */
export function addRegions({ gold, system }: Positions, tokens: Ranges, regions: Region[]): void {
  let g = tokens.goldFrom;
  let s = tokens.systemFrom;
  while (g < tokens.goldTo) {
    const goldFrom = g++;
    const systemFrom = s++;
    if (gold[g] === system[s]) continue;
    while (gold[g] !== system[s]) {
      if (gold[g] < system[s]) g++;
      else s++;
    }
    regions.push({
      kind: kindOf(g - goldFrom, s - systemFrom),
      goldFrom,
      goldTo: g,
      systemFrom,
      systemTo: s,
    });
  }
}
