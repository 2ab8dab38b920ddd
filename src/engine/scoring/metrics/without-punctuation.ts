import { sizeOfList, stringAt, type StringList } from '../../corpus/string-list.ts';
import { memoizeWeak } from '../../primitives/memoize.ts';
import type { Evaluation } from '../evaluation.ts';
import { type CountTable, denseTable } from './count-table.ts';
import { METRIC_DEFINITIONS } from './metric-definitions.ts';

export const ATTACHMENT_METRICS = ['UAS', 'LAS'] as const;
export type AttachmentMetric = (typeof ATTACHMENT_METRICS)[number];

const PUNCTUATION = /^\p{P}+$/u;

/** For each form, 1 if it is wholly Unicode punctuation. Symbols, such as $ and +, are not. */
export const punctuationForms = memoizeWeak((forms: StringList) => {
  const flags = new Uint8Array(sizeOfList(forms));
  for (let id = 0; id < flags.length; id++) flags[id] = +PUNCTUATION.test(stringAt(forms, id));
  return flags;
});

/** Over gold's other words, so that one with no partner counts as wrong. */
export function countWithoutPunctuation({ gold, marks }: Evaluation, metric: AttachmentMetric): CountTable {
  const { ids, values } = gold.words.form;
  const { firstWord, count } = gold.sentences;
  const [isPunctuation, needed] = [punctuationForms(values), METRIC_DEFINITIONS[metric].marks];
  const [correct, counted] = [new Int32Array(count), new Int32Array(count)];
  for (let sentence = 0; sentence < count; sentence++)
    for (let word = firstWord[sentence]; word < firstWord[sentence + 1]; word++) {
      if (isPunctuation[ids[word]]) continue;
      counted[sentence]++;
      correct[sentence] += +((marks.gold[word] & needed) === needed);
    }
  return denseTable(correct, counted);
}
