import { tokenStarts } from '../../corpus/text.ts';
import { recordOf } from '../../primitives/group-by.ts';
import { ROLES, type Role } from '../../problems/notice.ts';
import {
  allTokens,
  between,
  wordRanges,
  type Alignment,
  type Pair,
  type Positions,
  type Ranges,
  type Region,
} from './alignment.ts';
import { alignSentences, firstSystemSentences, firstSystemTokens } from './sentences.ts';
import { WordAligner } from './word-aligner.ts';

/** One file's token starts in a text from which the differences have been taken out. */
function sharedStarts(pair: Pair, role: Role, differences: readonly Ranges[]): Int32Array {
  const starts = tokenStarts(pair[role]);
  if (differences.length === 0) return starts;
  const isRemoved = new Uint8Array(starts.length);
  for (const each of differences) isRemoved.fill(1, each[`${role}From`], each[`${role}To`]);
  let total = 0;
  return starts.map((start, i) => (total += i === 0 || isRemoved[i - 1] ? 0 : start - starts[i - 1]));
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
    const kind = g - goldFrom === 1 ? 'split' : s - systemFrom === 1 ? 'merge' : 'crossing';
    regions.push({ kind, goldFrom, goldTo: g, systemFrom, systemTo: s });
  }
}

/** Aligns two files whose texts are equal outside `differences`, which are token ranges in text order. */
export function align(pair: Pair, differences: readonly Ranges[]): Alignment {
  const positions = recordOf(ROLES, (role) => sharedStarts(pair, role, differences));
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
