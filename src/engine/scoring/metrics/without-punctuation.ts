import { sizeOfList, stringAt, type StringList } from '../../corpus/string-list.ts';
import { memoizeWeak } from '../../primitives/memoize.ts';
import type { Evaluation } from '../evaluation.ts';
import { METRIC_DEFINITIONS } from './metric-definitions.ts';
import { ratio } from './scores.ts';

export interface Accuracy {
  correct: number;
  gold: number;
  accuracy: number;
}

export const ATTACHMENT_METRICS = ['UAS', 'LAS'] as const;
export type AttachmentMetric = (typeof ATTACHMENT_METRICS)[number];
export type WithoutPunctuation = Record<AttachmentMetric, Accuracy>;

const PUNCTUATION = /^\p{P}+$/u;

/** For each form, 1 if it is wholly Unicode punctuation. Symbols, such as $ and +, are not. */
export const punctuationForms = memoizeWeak((forms: StringList) => {
  const flags = new Uint8Array(sizeOfList(forms));
  for (let id = 0; id < flags.length; id++) flags[id] = +PUNCTUATION.test(stringAt(forms, id));
  return flags;
});

/** Over gold's other words, so that one with no partner counts as wrong. */
export function withoutPunctuation({ gold, marks }: Evaluation): WithoutPunctuation {
  const { ids, values } = gold.words.form;
  const isPunctuation = punctuationForms(values);
  const score = (metric: AttachmentMetric): Accuracy => {
    const needed = METRIC_DEFINITIONS[metric].marks;
    let [correct, counted] = [0, 0];
    for (let word = 0; word < ids.length; word++) {
      if (isPunctuation[ids[word]]) continue;
      counted++;
      correct += +((marks.gold[word] & needed) === needed);
    }
    return { correct, gold: counted, accuracy: ratio(correct, counted) };
  };
  return { UAS: score('UAS'), LAS: score('LAS') };
}
