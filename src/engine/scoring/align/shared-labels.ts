import type { Column } from '../../corpus/corpus.ts';
import { spacelessForms } from '../../corpus/text.ts';
import { Vocabulary } from '../../corpus/vocabulary.ts';
import { memoizeWeak } from '../../primitives/memoize.ts';
import type { Pair } from './alignment.ts';

/** One file's column, read in a numbering that it shares with the other file. */
export class Labels {
  constructor(
    readonly ids: Int32Array,
    readonly sharedIds: Int32Array,
  ) {}

  at(index: number): number {
    return this.sharedIds[this.ids[index]];
  }

  /** The same numbering for another column over the same values. */
  over({ ids }: Column): Labels {
    return new Labels(ids, this.sharedIds);
  }
}

export interface SharedLabels {
  gold: Labels;
  system: Labels;
  /** The label for each shared id. Some may be unused. */
  names: readonly string[];
}

function numbered(labels: readonly string[], vocabulary: Vocabulary): Int32Array {
  const ids = new Int32Array(labels.length);
  for (let i = 0; i < labels.length; i++) ids[i] = vocabulary.intern(labels[i]);
  return ids;
}

/** Gold's labels come first, so their numbering serves every system. */
export const goldNumbering = memoizeWeak((labels: readonly string[]) => {
  const vocabulary = new Vocabulary();
  return { vocabulary, ids: numbered(labels, vocabulary) };
});

/**
 * Numbers the values of two columns alike, so that comparing labels is comparing integers. `labelsOf` says
 * what is compared of each value.
 */
export function shareLabels(
  gold: Column,
  system: Column,
  labelsOf: (values: readonly string[]) => readonly string[] = (values) => values,
): SharedLabels {
  const { vocabulary, ids } = goldNumbering(labelsOf(gold.values));
  const shared = new Vocabulary(vocabulary);
  return {
    gold: new Labels(gold.ids, ids),
    system: new Labels(system.ids, numbered(labelsOf(system.values), shared)),
    names: shared.values,
  };
}

export type SharedForms = Record<'tokens' | 'words', SharedLabels>;

const lastForms = new WeakMap<Column, { gold: Column; forms: SharedForms }>();

/** Both files' forms without their spaces. A file's tokens and words draw on one list of values. */
export function sharedForms({ gold, system }: Pair): SharedForms {
  const last = lastForms.get(system.words.form);
  if (last?.gold === gold.words.form) return last.forms;
  const words = shareLabels(gold.words.form, system.words.form, spacelessForms);
  const tokens = {
    ...words,
    gold: words.gold.over(gold.tokens.form),
    system: words.system.over(system.tokens.form),
  };
  lastForms.set(system.words.form, { gold: gold.words.form, forms: { tokens, words } });
  return { tokens, words };
}
