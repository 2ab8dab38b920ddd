import type { Column } from '../corpus/corpus.ts';
import { Vocabulary } from '../corpus/vocabulary.ts';

/** One file's column, read in a numbering that it shares with the other file. */
export class Labels {
  constructor(
    private readonly ids: Int32Array,
    private readonly sharedIds: Int32Array,
  ) {}

  at(index: number): number {
    return this.sharedIds[this.ids[index]];
  }
}

export interface SharedLabels {
  gold: Labels;
  system: Labels;
  /** The label for each shared id. Some may be unused. */
  names: readonly string[];
}

/** Numbers the values of two columns alike, so that comparing labels is comparing integers. */
export function shareLabels(
  gold: Column,
  system: Column,
  labelOf: (value: string) => string = (value) => value,
): SharedLabels {
  const shared = new Vocabulary();
  const read = ({ ids, values }: Column): Labels =>
    new Labels(
      ids,
      Int32Array.from(values, (value) => shared.intern(labelOf(value))),
    );
  return { gold: read(gold), system: read(system), names: shared.values };
}
