import { ITEM_METRICS } from '../engine/scoring/metrics/item-metrics.ts';
import type { TermName } from './glossary.ts';

/** The lessons in order. An id is part of an address, so it never changes. */
export const CONTENTS = [
  {
    id: 'alignment',
    title: 'Tokens, words and sentences',
    about: 'What is counted, and how two files are lined up.',
  },
  { id: 'under-over', title: 'Under- and over-tokenization', about: 'Why equal counts can hide errors.' },
  {
    id: 'bleu',
    title: 'BLEU, step by step',
    about: 'n-grams, clipping, the geometric mean and the brevity penalty.',
  },
  {
    id: 'precision-recall',
    title: 'Precision, recall and F1',
    about: 'True and false positives and negatives.',
  },
  {
    id: 'macro-micro',
    title: 'Macro against micro',
    about: 'What a rare tag weighs, and why macro accuracy flatters.',
  },
  { id: 'confusion', title: 'Reading a confusion matrix', about: 'Which tag is taken for which.' },
  { id: 'extrinsic', title: 'Intrinsic and extrinsic evaluation', about: 'F1 against aligned accuracy.' },
  { id: 'parsing', title: 'Lemmas, features and trees', about: 'UAS, LAS, CLAS, MLAS and BLEX.' },
  {
    id: 'bootstrap',
    title: 'Is the difference real?',
    about: 'The paired bootstrap, shown as it resamples.',
  },
  { id: 'spans', title: 'Entities and chunks', about: 'Why accuracy by word misleads.' },
  { id: 'subwords', title: 'Subwords and fertility', about: 'BPE, one merge at a time, and whom it serves.' },
] as const;

export type LessonId = (typeof CONTENTS)[number]['id'];

const TAUGHT: Record<LessonId, TermName[]> = {
  alignment: ['Tokens', 'Sentences', 'Words'],
  'under-over': ['Verdict', 'Match', 'Split', 'Merge', 'Crossing', 'Changed'],
  bleu: ['BLEU', 'Brevity penalty', 'n-gram precision'],
  'precision-recall': [
    'UPOS',
    'XPOS',
    'Precision',
    'Recall',
    'F1',
    'Accuracy',
    'Support',
    'TP',
    'FP',
    'FN',
    'TN',
    'Tag accuracy',
    'Micro F1',
  ],
  'macro-micro': ['Macro F1', 'Macro precision', 'Macro recall', 'Macro accuracy', 'Weighted F1'],
  confusion: ['Flawless sentences'],
  extrinsic: ['Aligned accuracy'],
  // Every metric that no other lesson teaches.
  parsing: ITEM_METRICS.filter((metric) => metric !== 'Spans'),
  bootstrap: [],
  spans: ['Spans', 'Spans-macro'],
  subwords: ['Fertility'],
};

export function lessonOn(term: TermName): (typeof CONTENTS)[number] | undefined {
  return CONTENTS.find(({ id }) => TAUGHT[id].includes(term));
}
