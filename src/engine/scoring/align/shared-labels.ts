import { valuesOf, type Column } from '../../corpus/corpus.ts';
import { stringAt } from '../../corpus/string-list.ts';
import { spacelessForms } from '../../corpus/text.ts';
import { numberedAlike, Vocabulary } from '../../corpus/vocabulary.ts';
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
}

export interface SharedLabels {
  gold: Labels;
  system: Labels;
  /** The label for each shared id. Some may be unused. */
  names: readonly string[];
}

/**
 * Numbers the values of two columns alike, so that comparing labels is comparing integers. `labelsOf` says
 * what is compared of each value.
 */
export function shareLabels(
  gold: Column,
  system: Column,
  labelsOf: (values: readonly string[]) => readonly string[] = (values) => values,
): SharedLabels {
  const vocabulary = new Vocabulary();
  const labels = (column: Column): Labels =>
    new Labels(
      column.ids,
      new Int32Array(labelsOf(valuesOf(column)).map((label) => vocabulary.intern(label))),
    );
  return { gold: labels(gold), system: labels(system), names: vocabulary.values };
}

export type SharedForms = Record<'tokens' | 'words', SharedLabels>;

const lastForms = new WeakMap<Column, { gold: Column; forms: SharedForms }>();

/** Both files' forms without their spaces. A file's tokens and words share one list of values. */
export function sharedForms({ gold, system }: Pair): SharedForms {
  const last = lastForms.get(system.words.form);
  if (last?.gold === gold.words.form) return last.forms;
  const lists = [gold, system].map(({ words }) => spacelessForms(words.form.values));
  const ids = numberedAlike(lists);
  const names: string[] = ['_'];
  const formsOf = (level: keyof SharedForms): SharedLabels => ({
    gold: new Labels(gold[level].form.ids, ids[0]),
    system: new Labels(system[level].form.ids, ids[1]),
    // Only texts that differ need the forms as strings.
    get names() {
      if (names.length === 1)
        ids.forEach((own, side) => own.forEach((id, i) => (names[id] ??= stringAt(lists[side], i))));
      return names;
    },
  });
  const forms = { tokens: formsOf('tokens'), words: formsOf('words') };
  lastForms.set(system.words.form, { gold: gold.words.form, forms });
  return forms;
}
