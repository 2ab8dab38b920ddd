import type { Corpus } from '../../corpus/corpus.ts';
import { tokenStarts } from '../../corpus/text.ts';
import {
  allTokens,
  between,
  wordRanges,
  type Alignment,
  type Pair,
  type Ranges,
  type Region,
  type Positions,
  type RegionKind,
} from './alignment.ts';
import { alignSentences, firstSystemSentences, firstSystemTokens } from './sentences.ts';
import { WordAligner } from './word-aligner.ts';

/** Token starts in a text from which the given token ranges have been taken out. */
function sharedStarts(corpus: Corpus, removed: [number, number][]): Int32Array {
  const starts = tokenStarts(corpus);
  if (removed.length === 0) return starts;
  const shared = new Int32Array(starts.length);
  for (let token = 0, next = 0; token < corpus.tokens.count; token++) {
    while (next < removed.length && removed[next][1] <= token) next++;
    const isRemoved = next < removed.length && removed[next][0] <= token;
    shared[token + 1] = shared[token] + (isRemoved ? 0 : starts[token + 1] - starts[token]);
  }
  return shared;
}

function kindOf(goldTokens: number, systemTokens: number): RegionKind {
  if (goldTokens === 1) return 'split';
  return systemTokens === 1 ? 'merge' : 'crossing';
}

/** Cuts tokens that spell the same text at every shared boundary, and adds each piece that is no match. */
function addRegions({ gold, system }: Positions, tokens: Ranges, regions: Region[]): void {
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

/** Aligns two files whose texts are equal outside `differences`, which are token ranges in text order. */
export function align(pair: Pair, differences: readonly Ranges[]): Alignment {
  const positions = {
    gold: sharedStarts(
      pair.gold,
      differences.map((d) => [d.goldFrom, d.goldTo]),
    ),
    system: sharedStarts(
      pair.system,
      differences.map((d) => [d.systemFrom, d.systemTo]),
    ),
  };
  const words = new WordAligner(pair, positions);
  const regions: Region[] = [];
  let next = 0;
  for (const same of between(allTokens(pair), differences)) {
    addRegions(positions, same, regions);
    words.alignSameText(wordRanges(pair, same));
    const difference = differences.at(next++);
    if (!difference) break;
    regions.push({ kind: 'changed', ...difference });
    words.alignChangedText(wordRanges(pair, difference));
  }
  const firstSystemToken = firstSystemTokens(pair, positions, differences);
  return {
    regions,
    systemWordOf: words.systemWordOf,
    goldWordOf: words.goldWordOf,
    systemSentenceOf: alignSentences(pair, positions),
    firstSystemToken,
    firstSystemWord: firstSystemToken.map((token) => pair.system.tokens.firstWord[token]),
    firstSystemSentence: firstSystemSentences(pair, firstSystemToken),
  };
}
