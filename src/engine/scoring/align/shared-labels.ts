import { valuesOf, type Column } from '../../corpus/corpus.ts';
import { sizeOfList, StringIndex, stringsOf, type StringList } from '../../corpus/string-list.ts';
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

/** Gold's forms come first, so their numbering serves every system. */
const goldNumbering = memoizeWeak((forms: StringList) => {
  const index = new StringIndex(forms);
  const ids = new Int32Array(sizeOfList(forms));
  for (let i = 0; i < ids.length; i++) ids[i] = index.add(i);
  return { index, ids };
});

/** A form's shared id is the place of the first equal one in gold's list, followed by the system's. */
function systemNumbering(gold: StringList, system: StringList): Int32Array {
  const [{ index }, own] = [goldNumbering(gold), new StringIndex(system)];
  const ids = new Int32Array(sizeOfList(system));
  for (let i = 0; i < ids.length; i++) {
    const id = index.find(system, i);
    ids[i] = id < 0 ? sizeOfList(gold) + own.add(i) : id;
  }
  return ids;
}

export type SharedForms = Record<'tokens' | 'words', SharedLabels>;

const lastForms = new WeakMap<Column, { gold: Column; forms: SharedForms }>();

/** Both files' forms without their spaces. A file's tokens and words share one list of values. */
export function sharedForms({ gold, system }: Pair): SharedForms {
  const last = lastForms.get(system.words.form);
  if (last?.gold === gold.words.form) return last.forms;
  const [goldForms, systemForms] = [gold, system].map(({ words }) => spacelessForms(words.form.values));
  const [goldIds, systemIds] = [goldNumbering(goldForms).ids, systemNumbering(goldForms, systemForms)];
  let names: readonly string[] | undefined;
  const formsOf = (level: keyof SharedForms): SharedLabels => ({
    gold: new Labels(gold[level].form.ids, goldIds),
    system: new Labels(system[level].form.ids, systemIds),
    // Only texts that differ need the forms as strings.
    get names() {
      return (names ??= stringsOf(goldForms).concat(stringsOf(systemForms)));
    },
  });
  const forms = { tokens: formsOf('tokens'), words: formsOf('words') };
  lastForms.set(system.words.form, { gold: gold.words.form, forms });
  return forms;
}
