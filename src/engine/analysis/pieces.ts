import { rangeHolding } from '../corpus/corpus.ts';
import { tokenForms } from '../corpus/text.ts';
import { largestGroups, recordOf } from '../primitives/group-by.ts';
import { ROLES, type Role } from '../problems/notice.ts';
import {
  allTokens,
  between,
  type AlignedPair,
  type Ranges,
  type Region,
  type RegionKind,
  type Pair,
} from '../scoring/align/alignment.ts';
import { rowRanges } from './hits.ts';

export interface AlignedSpan extends Ranges {
  kind: RegionKind | 'match';
}

/** The gold sentence in which a run of tokens starts. */
export function sentenceOfTokens({ gold, alignment }: AlignedPair, tokens: Ranges): number {
  if (tokens.goldFrom === tokens.goldTo) return rangeHolding(alignment.firstSystemToken, tokens.systemFrom);
  return rangeHolding(gold.sentences.firstToken, tokens.goldFrom);
}

/** The index of the first region that does not end before a gold token. */
function firstRegionReaching(regions: readonly Region[], token: number): number {
  let low = 0;
  let high = regions.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (regions[middle].goldTo < token) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The matches and regions that touch a gold sentence, in text order. */
export function* spansOfSentence(pair: AlignedPair, sentence: number): Generator<AlignedSpan> {
  const { regions } = pair.alignment;
  const from = pair.gold.sentences.firstToken[sentence];
  const to = pair.gold.sentences.firstToken[sentence + 1];
  let token = from;
  for (let next = firstRegionReaching(regions, from); ; next++) {
    const region = regions.at(next);
    const shift = next === 0 ? 0 : regions[next - 1].systemTo - regions[next - 1].goldTo;
    for (; token < Math.min(to, region?.goldFrom ?? to); token++)
      yield { kind: 'match', ...rowRanges(token, token + shift) };
    if (!region || region.goldFrom > to) return;
    const overlaps =
      region.goldFrom < region.goldTo
        ? region.goldTo > from && region.goldFrom < to
        : sentenceOfTokens(pair, region) === sentence;
    if (overlaps) yield region;
    token = Math.max(token, region.goldTo);
  }
}

/** Visits each gold token that the system matched, with the system's token. */
export function forEachMatch(pair: AlignedPair, visit: (gold: number, system: number) => void): void {
  for (const run of between(allTokens(pair), pair.alignment.regions)) {
    for (let g = run.goldFrom, s = run.systemFrom; g < run.goldTo; g++, s++) visit(g, s);
  }
}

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
