import { METRICS } from '../engine/scoring/metrics/metric.ts';
import type { ItemMetric } from '../engine/scoring/metrics/item-metrics.ts';

/** What each name in a report means. */
export const GLOSSARY = {
  ...(Object.fromEntries(METRICS.map(({ name, description }) => [name, description])) as Record<
    ItemMetric | 'BLEU' | 'Spans-macro' | 'Fertility',
    string
  >),
  Precision: 'Correct ÷ system: how much of what the system produced is right.',
  Recall: 'Correct ÷ gold: how much of gold the system found.',
  F1: '2 × correct ÷ (gold + system): the harmonic mean of precision and recall. This is the score that papers report.',
  'Aligned accuracy':
    'Correct ÷ aligned: the score on just those words that the system segmented correctly. Its distance from F1 is what segmentation costs.',
  'Brevity penalty':
    '1 if the system made more tokens (c) than gold has (r), otherwise exp(1 − r/c). It keeps a system from gaining precision by saying less.',
  'n-gram precision':
    'The share of the system’s runs of n tokens that also occur in the gold sentence, each counted no more often than gold has it.',
  Verdict:
    'Perfect if the system made as many tokens as gold, under if fewer, over if more. A split and a merge cancel out, so a perfect count can hide errors.',
  Match: 'One gold token and one system token over the same characters.',
  Split: 'One gold token that the system cut into several: over-tokenization.',
  Merge: 'Several gold tokens that the system left as one: under-tokenization.',
  Crossing: 'Several tokens on each side, with no inner boundary in common.',
  Changed: 'A place where the system’s characters are not gold’s: something was added, dropped or rewritten.',
  Accuracy: 'Correctly tagged words ÷ gold words. A word lost to tokenization counts as wrong.',
  'Macro F1': 'The plain mean of the tags’ F1 scores. A rare tag weighs as much as a common one.',
  'Macro precision': 'The plain mean of the tags’ precisions.',
  'Macro recall': 'The plain mean of the tags’ recalls.',
  'Macro accuracy':
    'The mean of (TP + TN) ÷ rows over the tags. Most words are true negatives for any one tag, so it is high even for a poor tagger. Read it beside plain accuracy.',
  'Micro F1':
    '2 × correct ÷ (gold words + system words). Every word weighs the same. For UPOS and XPOS it is the official F1.',
  'Weighted F1': 'The mean of the tags’ F1 scores, each weighted by its count in gold.',
  'Flawless sentences': 'Gold sentences in which every word is aligned and has the right tag.',
  Average:
    'For one data set, the mean of its tasks. Across data sets, the mean of their Averages, which is not the mean of the columns shown.',
  Kappa:
    '(observed − chance) ÷ (1 − chance): how far the annotators agree beyond what their habits alone would give. Cohen’s takes each of two annotators’ own label frequencies, and Fleiss’s pools those of all. 1 is full agreement and 0 is chance.',
  Alpha:
    '1 − observed disagreement ÷ the disagreement expected of two labels picked from all that were given. Any two different labels count as equally far apart.',
  Support: 'How many gold words have this tag.',
  TP: 'True positives: words that have this tag in both files.',
  FP: 'False positives: words to which only the system gave this tag.',
  FN: 'False negatives: words that have this tag only in gold.',
  TN: 'True negatives: words that have this tag in neither file.',
  'Tag accuracy': '(TP + TN) ÷ all rows of the confusion matrix.',
} as const;

export type TermName = keyof typeof GLOSSARY;
