import type { Role } from '../../problems/notice.ts';
import { sentenceStarts, type AlignedPair } from '../align/alignment.ts';
import { sharedForms, type SharedLabels } from '../align/shared-labels.ts';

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
