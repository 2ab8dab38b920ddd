import { rangeHolding } from '../corpus/corpus.ts';
import { tokenForms } from '../corpus/text.ts';
import { largestGroups, recordOf } from '../primitives/group-by.ts';
import { memoizeWeak } from '../primitives/memoize.ts';
import { ROLES, type Role } from '../problems/notice.ts';
import {
  allTokens,
  between,
  type AlignedPair,
  type Ranges,
  type Region,
  type RegionKind,
  type Pair,
  UNALIGNED,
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

/** For each token of each file, the other file's token that it matches, or `UNALIGNED` in a region. */
export const tokenPartners = memoizeWeak((pair: AlignedPair): Record<Role, Int32Array> => {
  const [gold, system] = ROLES.map((role) => new Int32Array(pair[role].tokens.count).fill(UNALIGNED));
  for (const run of between(allTokens(pair), pair.alignment.regions))
    for (let g = run.goldFrom, s = run.systemFrom; g < run.goldTo; g++, s++) [gold[g], system[s]] = [s, g];
  return { gold, system };
});

/** The matches and regions that touch a gold sentence, in text order. */
export function spansOfSentence(pair: AlignedPair, sentence: number): AlignedSpan[] {
  const [from, to] = pair.gold.sentences.firstToken.subarray(sentence);
  const touches = (region: Region): boolean =>
    region.goldFrom < region.goldTo
      ? region.goldTo > from && region.goldFrom < to
      : region.goldFrom >= from && region.goldFrom <= to && sentenceOfTokens(pair, region) === sentence;
  const matches = [...tokenPartners(pair).gold.subarray(from, to)].flatMap((partner, i): AlignedSpan | [] =>
    partner === UNALIGNED ? [] : { kind: 'match', ...rowRanges(from + i, partner) },
  );
  return [...pair.alignment.regions.filter(touches), ...matches].sort((a, b) => a.goldFrom - b.goldFrom);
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
