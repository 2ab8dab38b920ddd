import { memoizeWeak } from '../../primitives/memoize.ts';
import type { Role } from '../../problems/notice.ts';
import { type AlignedPair, type RegionKind, sentenceStarts } from '../align/alignment.ts';
import { sharedForms, type SharedLabels } from '../align/shared-labels.ts';
import { addSegment, BLEU_COLUMNS, bleuOfSums, MAX_ORDER, noNgrams, type Bleu } from './bleu.ts';
import { type CountTable, denseTable, sumsOf } from './count-table.ts';

/** Surface tokens, or the syntactic words inside them. */
export type Level = 'tokens' | 'words';

/** Both files' forms at one level, cut into gold sentences. */
export class Segments {
  readonly count: number;
  private readonly forms: SharedLabels;
  readonly first: Record<Role, Int32Array>;

  constructor(pair: AlignedPair, level: Level) {
    this.count = pair.gold.sentences.count;
    this.forms = sharedForms(pair)[level];
    this.first = sentenceStarts(pair, level);
  }

  goldLength(sentence: number): number {
    return this.first.gold[sentence + 1] - this.first.gold[sentence];
  }

  /** How many more items the system made than gold has; negative for fewer. */
  surplus(sentence: number): number {
    return this.first.system[sentence + 1] - this.first.system[sentence] - this.goldLength(sentence);
  }

  isExact(sentence: number): boolean {
    if (this.surplus(sentence) !== 0) return false;
    const shift = this.first.system[sentence] - this.first.gold[sentence];
    const { ids: goldIds, sharedIds: goldForms } = this.forms.gold;
    const { ids: systemIds, sharedIds: systemForms } = this.forms.system;
    for (let g = this.first.gold[sentence], end = this.first.gold[sentence + 1]; g < end; g++)
      if (goldForms[goldIds[g]] !== systemForms[systemIds[g + shift]]) return false;
    return true;
  }

  items(role: Role, sentence: number): number[] {
    const [forms, first] = [this.forms[role], this.first[role]];
    const items: number[] = [];
    for (let i = first[sentence]; i < first[sentence + 1]; i++) items.push(forms.at(i));
    return items;
  }
}

/** The system made as many items as gold, fewer, or more. */
export type Verdict = 'perfect' | 'under' | 'over';

export interface LevelScores {
  gold: number;
  system: number;
  verdict: Verdict;
  /** Gold sentences by verdict. The `exact` ones, whose lists are identical, are among the perfect. */
  sentences: Record<Verdict | 'exact', number>;
  bleu: Bleu;
}

export type RegionCounts = Record<RegionKind | 'match', number>;

export interface Tokenization {
  tokens: LevelScores & { regions: RegionCounts };
  words: LevelScores;
}

export function verdictOf(surplus: number): Verdict {
  if (surplus === 0) return 'perfect';
  return surplus < 0 ? 'under' : 'over';
}

/** With how many sentences are exact, which it finds on the way. */
function ngramsOf(pair: AlignedPair, level: Level): { table: CountTable; exact: number } {
  const segments = new Segments(pair, level);
  const columns = BLEU_COLUMNS.map(() => new Int32Array(segments.count));
  let exact = 0;
  for (let sentence = 0; sentence < segments.count; sentence++) {
    const length = (columns[2 * MAX_ORDER][sentence] = segments.goldLength(sentence));
    const ngrams = segments.isExact(sentence) ? null : noNgrams();
    if (ngrams) addSegment(ngrams, segments.items('gold', sentence), segments.items('system', sentence));
    else exact++;
    for (let n = 0; n < MAX_ORDER; n++) {
      columns[n][sentence] = ngrams?.matches[n] ?? Math.max(0, length - n);
      columns[MAX_ORDER + n][sentence] = ngrams?.totals[n] ?? Math.max(0, length - n);
    }
  }
  return { table: denseTable(...columns), exact };
}

const NGRAMS = {
  tokens: memoizeWeak((pair: AlignedPair) => ngramsOf(pair, 'tokens')),
  words: memoizeWeak((pair: AlignedPair) => ngramsOf(pair, 'words')),
};

export function countNgrams(pair: AlignedPair, level: Level): CountTable {
  return NGRAMS[level](pair).table;
}

function scoreLevel(pair: AlignedPair, level: Level): LevelScores {
  const segments = new Segments(pair, level);
  const { table, exact } = NGRAMS[level](pair);
  const sentences = { perfect: 0, under: 0, over: 0, exact };
  for (let sentence = 0; sentence < segments.count; sentence++)
    sentences[verdictOf(segments.surplus(sentence))]++;
  const [gold, system] = [pair.gold[level].count, pair.system[level].count];
  return { gold, system, verdict: verdictOf(system - gold), sentences, bleu: bleuOfSums(sumsOf(table)) };
}

function countRegions({ gold, alignment }: AlignedPair): RegionCounts {
  const counts = { match: gold.tokens.count, split: 0, merge: 0, crossing: 0, changed: 0 };
  for (const region of alignment.regions) {
    counts[region.kind]++;
    counts.match -= region.goldTo - region.goldFrom;
  }
  return counts;
}

export function scoreTokenization(pair: AlignedPair): Tokenization {
  return {
    tokens: { ...scoreLevel(pair, 'tokens'), regions: countRegions(pair) },
    words: scoreLevel(pair, 'words'),
  };
}
