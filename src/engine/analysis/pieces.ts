import { rangeHolding } from '../corpus/corpus.ts';
import {
  allTokens,
  between,
  type AlignedPair,
  type Ranges,
  type Region,
  type RegionKind,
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
