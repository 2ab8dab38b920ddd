import type { AlignedPair } from '../align/alignment.ts';
import { sharedForms, type Labels, type SharedLabels } from '../align/shared-labels.ts';

/** Surface tokens, or the syntactic words inside them. */
export type Level = 'tokens' | 'words';

function slice(labels: Labels, from: number, to: number): number[] {
  const items: number[] = [];
  for (let i = from; i < to; i++) items.push(labels.at(i));
  return items;
}

/** Both files' forms at one level, cut into gold sentences. */
export class Segments {
  readonly count: number;
  private readonly forms: SharedLabels;
  private readonly goldFirst: Int32Array;
  private readonly systemFirst: Int32Array;

  constructor({ gold, system, alignment }: AlignedPair, level: Level) {
    this.count = gold.sentences.count;
    this.forms = sharedForms({ gold, system })[level];
    this.goldFirst = level === 'tokens' ? gold.sentences.firstToken : gold.sentences.firstWord;
    this.systemFirst = level === 'tokens' ? alignment.firstSystemToken : alignment.firstSystemWord;
  }

  goldLength(sentence: number): number {
    return this.goldFirst[sentence + 1] - this.goldFirst[sentence];
  }

  /** How many more items the system made than gold has; negative for fewer. */
  surplus(sentence: number): number {
    return this.systemFirst[sentence + 1] - this.systemFirst[sentence] - this.goldLength(sentence);
  }

  isExact(sentence: number): boolean {
    if (this.surplus(sentence) !== 0) return false;
    const shift = this.systemFirst[sentence] - this.goldFirst[sentence];
    for (let g = this.goldFirst[sentence]; g < this.goldFirst[sentence + 1]; g++) {
      if (this.forms.gold.at(g) !== this.forms.system.at(g + shift)) return false;
    }
    return true;
  }

  gold(sentence: number): number[] {
    return slice(this.forms.gold, this.goldFirst[sentence], this.goldFirst[sentence + 1]);
  }

  system(sentence: number): number[] {
    return slice(this.forms.system, this.systemFirst[sentence], this.systemFirst[sentence + 1]);
  }
}
