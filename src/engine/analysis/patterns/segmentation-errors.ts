import { isMultiword, opensSentence, rangeHolding, valueAt, type Corpus } from '../../corpus/corpus.ts';
import { groupBy, largestGroups } from '../../primitives/group-by.ts';
import { otherRole, ROLES, type Role } from '../../problems/notice.ts';
import { sentenceStarts, wordRanges, type AlignedPair, type Ranges } from '../../scoring/align/alignment.ts';
import { Segments, type Level } from '../../scoring/metrics/tokenization.ts';
import { wordsOnSide, rowRanges } from '../hits.ts';
import { sentenceOfTokens, regionForms, tokenPartners } from '../pieces.ts';
import { MAX_SURPLUS } from '../selection.ts';

const ADDRESS = /:\/\/|^www\.|^mailto:|\w@\w|[a-z]\.(com|org|net|edu|gov|info|html?)\b/i;

/** Why a boundary is in dispute, by the characters around it. A tab, which no form holds, marks the cut. Earlier causes win. */
const CUTS = Object.entries({
  // "do" + "n't" is cut one letter before its apostrophe.
  apostrophe: /['’ʼ`´׳]\t|\t(['’ʼ`´׳]|n['’])/i,
  hyphen: /[-‐‑־]\t|\t[-‐‑־]/,
  'decimal mark': /\p{Nd}([.,٫]\t|\t[.,٫])\p{Nd}/u,
  'letter–digit': /\p{L}\t\p{Nd}|\p{Nd}\t\p{L}/u,
  // Not the symbols past U+FFFF, which are mostly emoji.
  'other punctuation': /(?=[\0-\uFFFF])[\p{P}\p{S}]\t|\t(?=[\0-\uFFFF])[\p{P}\p{S}]/u,
  'between letters': /[\p{L}\p{M}]\t[\p{L}\p{M}]/u,
});

/** The cause of a region, or of a token's division into words. */
export function tokenCause(gold: readonly string[], system: readonly string[]): string {
  if (ADDRESS.test(gold.join(''))) return 'address';
  if ([...gold, ...system].some((form) => /\S\s+\S/.test(form))) return 'inner space';
  const cuts = [gold, system].flatMap((forms) =>
    forms.slice(1).map((_, i) => {
      const [before, after] = [forms.slice(Math.max(0, i - 1), i + 1), forms.slice(i + 1, i + 3)];
      return `${before.join('').slice(-2)}\t${after.join('').slice(0, 2)}`;
    }),
  );
  return CUTS.find(([, pattern]) => cuts.some((cut) => pattern.test(cut)))?.[0] ?? 'other';
}

/** The cause of a sentence boundary, by the token before it. */
export function sentenceCause(before: string): string {
  if (/^(\.{2,}|…+)$/.test(before)) return 'after an ellipsis';
  if (/^[.。।۔]$/.test(before)) return 'after a full stop';
  if (/[?!？！؟]$/.test(before)) return 'after ? or !';
  if (before.endsWith('.')) return 'after an abbreviation';
  if (/^[:;,，：；،]$/.test(before)) return 'after a colon or comma';
  if (/^[\p{Pe}\p{Pf}\p{Pi}"']+$/u.test(before)) return 'after a quote or bracket';
  return /[\p{P}\p{S}]$/u.test(before) ? 'after other punctuation' : 'no punctuation';
}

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
  tokenPartners(pair).gold.forEach((s, g) => {
    const [inGold, inSystem] = [isMultiword(pair.gold, g), isMultiword(pair.system, s)];
    if (s < 0 || (!inGold && !inSystem)) return;
    const tokens = rowRanges(g, s);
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

export interface CauseSummary {
  cause: string;
  total: number;
  byType: Partial<Record<SegmentationError['type'], number>>;
  /** Its commonest instance. */
  example: Pick<SegmentationError, 'type' | 'gold' | 'system'>;
}

/** Commonest first. */
export function mistakesByCause(pair: AlignedPair, unit: Unit): CauseSummary[] {
  return largestGroups([...segmentationErrors(pair, unit)], ({ cause }) => cause).map((errors) => {
    const instances = largestGroups(errors, ({ gold, system }) => [...gold, '', ...system].join('\t'));
    const { cause, type, gold, system } = instances[0][0];
    const types = groupBy(errors, (error) => error.type).map((own) => [own[0].type, own.length]);
    return {
      cause,
      total: errors.length,
      byType: Object.fromEntries(types),
      example: { type, gold, system },
    };
  });
}

export function surplusBin(surplus: number): number {
  return Math.max(-MAX_SURPLUS, Math.min(MAX_SURPLUS, surplus));
}

export function surplusHistogram(pair: AlignedPair, level: Level): { surplus: number; sentences: number }[] {
  const bins = new Array<number>(2 * MAX_SURPLUS + 1).fill(0);
  const segments = new Segments(pair, level);
  for (let sentence = 0; sentence < segments.count; sentence++)
    bins[surplusBin(segments.surplus(sentence)) + MAX_SURPLUS]++;
  return bins.map((sentences, i) => ({ surplus: i - MAX_SURPLUS, sentences }));
}
