import { isMultiword, opensSentence, rangeHolding, valueAt, type Corpus } from '../../corpus/corpus.ts';
import { otherRole, ROLES, type Role } from '../../problems/notice.ts';
import { sentenceStarts, wordRanges, type AlignedPair, type Ranges } from '../../scoring/align/alignment.ts';
import { wordsOnSide } from '../hits.ts';
import { forEachMatch, sentenceOfTokens } from '../pieces.ts';
import { regionForms } from '../region-patterns.ts';
import { sentenceCause, tokenCause } from './causes.ts';

/** What was cut wrongly, and the ways in which it can be. */
export const SEGMENTATION_ERROR_TYPES = {
  tokens: ['split', 'merge', 'crossing'],
  sentences: ['extra', 'missed'],
  multiword: ['wrongly split', 'left whole', 'other words', 'token missed'],
} as const;

export type Unit = keyof typeof SEGMENTATION_ERROR_TYPES;

export interface SegmentationError {
  type: (typeof SEGMENTATION_ERROR_TYPES)[Unit][number];
  cause: string;
  gold: string[];
  system: string[];
  sentence: number;
  words: Ranges;
}

/** An error in how some tokens were cut, into these tokens or words. */
function errorAt(
  pair: AlignedPair,
  type: SegmentationError['type'],
  tokens: Ranges,
  forms: Record<Role, string[]>,
): SegmentationError {
  const cause = tokenCause(forms.gold, forms.system);
  return { type, cause, ...forms, sentence: sentenceOfTokens(pair, tokens), words: wordRanges(pair, tokens) };
}

function* tokenErrors(pair: AlignedPair): Generator<SegmentationError> {
  for (const region of pair.alignment.regions)
    if (region.kind !== 'changed') yield errorAt(pair, region.kind, region, regionForms(pair, region));
}

/** Sentence starts that only one file has. Those in or beside changed text are left out. */
function* sentenceErrors(pair: AlignedPair): Generator<SegmentationError> {
  const { regions } = pair.alignment;
  for (const role of ROLES) {
    const other = otherRole(role);
    const { tokens, sentences } = pair[role];
    let next = 0;
    for (const token of sentences.firstToken.subarray(1, -1)) {
      while (next < regions.length && regions[next][`${role}To`] <= token) next++;
      const [before, ahead] = [regions[next - 1], regions.at(next)];
      if (
        (ahead?.kind === 'changed' && ahead[`${role}From`] <= token) ||
        (before?.kind === 'changed' && before[`${role}To`] === token)
      )
        continue;
      const insideRegion = ahead !== undefined && ahead[`${role}From`] < token;
      const shift = before ? before[`${other}To`] - before[`${role}To`] : 0;
      if (!insideRegion && opensSentence(pair[other], token + shift)) continue;

      const around = [valueAt(tokens.form, token - 1), valueAt(tokens.form, token)];
      const cut = [around[0], '¶', around[1]];
      yield {
        type: role === 'gold' ? 'missed' : 'extra',
        cause: sentenceCause(around[0]),
        gold: role === 'gold' ? cut : around,
        system: role === 'gold' ? around : cut,
        sentence: rangeHolding(sentenceStarts(pair, 'tokens')[role], token),
        words: wordsOnSide(role, tokens.firstWord[token], tokens.firstWord[token + 1]),
      };
    }
  }
}

function wordForms({ words }: Corpus, from: number, to: number): string[] {
  return Array.from({ length: Math.min(12, to - from) }, (_, i) => valueAt(words.form, from + i));
}

function multiwordErrors(pair: AlignedPair): SegmentationError[] {
  const { alignment } = pair;
  const errors: SegmentationError[] = [];
  const report = (type: SegmentationError['type'], tokens: Ranges): void => {
    const words = wordRanges(pair, tokens);
    const gold = wordForms(pair.gold, words.goldFrom, words.goldTo);
    const system = wordForms(pair.system, words.systemFrom, words.systemTo);
    errors.push(errorAt(pair, type, tokens, { gold, system }));
  };
  forEachMatch(pair, (g, s) => {
    const [inGold, inSystem] = [isMultiword(pair.gold, g), isMultiword(pair.system, s)];
    if (!inGold && !inSystem) return;
    const tokens = { goldFrom: g, goldTo: g + 1, systemFrom: s, systemTo: s + 1 };
    const { goldFrom, goldTo, systemFrom, systemTo } = wordRanges(pair, tokens);
    const same =
      goldTo - goldFrom === systemTo - systemFrom &&
      alignment.systemWordOf.subarray(goldFrom, goldTo).every((partner, i) => partner === systemFrom + i);
    if (!same) report(inGold && inSystem ? 'other words' : inGold ? 'left whole' : 'wrongly split', tokens);
  });
  for (const region of alignment.regions)
    for (let g = region.goldFrom; g < region.goldTo; g++)
      if (isMultiword(pair.gold, g)) report('token missed', { ...region, goldFrom: g, goldTo: g + 1 });
  return errors;
}

export function segmentationErrors(pair: AlignedPair, unit: Unit): Iterable<SegmentationError> {
  return { tokens: tokenErrors, sentences: sentenceErrors, multiword: multiwordErrors }[unit](pair);
}
