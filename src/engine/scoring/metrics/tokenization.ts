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
    for (let g = this.first.gold[sentence]; g < this.first.gold[sentence + 1]; g++) {
      if (this.forms.gold.at(g) !== this.forms.system.at(g + shift)) return false;
    }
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

function ngramTable(pair: AlignedPair, level: Level): CountTable {
  const segments = new Segments(pair, level);
  const columns = BLEU_COLUMNS.map(() => new Int32Array(segments.count));
  for (let sentence = 0; sentence < segments.count; sentence++) {
    const length = (columns[2 * MAX_ORDER][sentence] = segments.goldLength(sentence));
    const ngrams = segments.isExact(sentence) ? null : noNgrams();
    if (ngrams) addSegment(ngrams, segments.items('gold', sentence), segments.items('system', sentence));
    for (let n = 0; n < MAX_ORDER; n++) {
      columns[n][sentence] = ngrams?.matches[n] ?? Math.max(0, length - n);
      columns[MAX_ORDER + n][sentence] = ngrams?.totals[n] ?? Math.max(0, length - n);
    }
  }
  return denseTable(...columns);
}

const ngramTables = memoizeWeak((_: AlignedPair): Partial<Record<Level, CountTable>> => ({}));

export function countNgrams(pair: AlignedPair, level: Level): CountTable {
  return (ngramTables(pair)[level] ??= ngramTable(pair, level));
}

function scoreLevel(pair: AlignedPair, level: Level): LevelScores {
  const segments = new Segments(pair, level);
  const sentences = { perfect: 0, under: 0, over: 0, exact: 0 };
  for (let sentence = 0; sentence < segments.count; sentence++) {
    sentences[verdictOf(segments.surplus(sentence))]++;
    sentences.exact += +segments.isExact(sentence);
  }
  const [gold, system] = [pair.gold[level].count, pair.system[level].count];
  const bleu = bleuOfSums(sumsOf(countNgrams(pair, level)));
  return { gold, system, verdict: verdictOf(system - gold), sentences, bleu };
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
