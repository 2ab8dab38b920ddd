import { percent } from '../../engine/primitives/numbers.ts';
import { type ExampleLesson, side } from '../lesson.ts';

export const precisionRecall: ExampleLesson = {
  id: 'precision-recall',
  before: [
    'Take one tag, say NOUN, and ask of each word: does gold call it a noun, and does the system? If both do, it is a *true positive* (TP). If only the system does, it is a *false positive* (FP), a false alarm. If only gold does, it is a *false negative* (FN), a miss. If neither does, it is a *true negative* (TN).',
    '*Precision* asks how many of the system’s nouns are real. *Recall* asks how many of the real nouns it found. It is easy to buy one with the other, so *F1* takes their harmonic mean, which is high only when both are.',
  ],
  example: {
    gold: side(
      'Otters/NOUN fish/VERB while/SCONJ gulls/NOUN watch/VERB the/DET fish/NOUN market/NOUN nearby/ADV',
    ),
    system: side(
      'Otters/NOUN fish/NOUN while/SCONJ gulls/NOUN watch/NOUN the/DET fish/VERB market/NOUN near/ADP|by/ADP',
    ),
  },
  fields: ['upos'],
  panels: ['tag', 'UPOS'],
  after: [
    'At the start NOUN has [[3 tags.upos.perTag.NOUN.tp]] true positives, [[2 tags.upos.perTag.NOUN.fp]] false positives and [[1 tags.upos.perTag.NOUN.fn]] false negative. Its precision is [[60.00 tags.upos.perTag.NOUN.precision]], its recall [[75.00 tags.upos.perTag.NOUN.recall]] and its F1 [[66.67 tags.upos.perTag.NOUN.f1]]: this tagger says NOUN too readily.',
    'Adding the counts up over all tags gives the *micro* scores. The system cut *nearby* in two, so its [[5 metrics.UPOS.correct]] correct words are set against [[10 metrics.UPOS.system]] of its own and [[9 metrics.UPOS.gold]] of gold’s. Precision is [[50.00 metrics.UPOS.precision]], recall [[55.56 metrics.UPOS.recall]] and F1 [[52.63 metrics.UPOS.f1]]. Too many words cost precision, and too few cost recall.',
    'A system that uses gold’s tokens has as many words as gold. Its three micro scores are then one number, *accuracy*: the share of words tagged correctly. A single tag’s scores still differ, since its false alarms and misses need not balance.',
  ],
  task: 'Raise the recall of NOUN to 100 while its precision falls below 60.',
  check({ tags }) {
    const { recall, precision } = tags.upos.perTag.NOUN;
    if (recall < 1) return `Recall is ${percent(recall)}: a gold noun is still missed.`;
    return precision < 0.6
      ? null
      : `Recall is perfect, but precision is ${percent(precision)}. Raise more false alarms.`;
  },
};

export const macroMicro: ExampleLesson = {
  id: 'macro-micro',
  before: [
    'Tags are never evenly spread: a text is full of nouns and has few interjections. So it matters how we average. A *micro* average gives every word one vote, and the common tags decide it. A *macro* average scores each tag by itself and gives every tag one vote, however rare.',
  ],
  example: {
    gold: side(
      'Oh/INTJ|,/PUNCT otters/NOUN eat/VERB fish/NOUN|,/PUNCT crabs/NOUN|,/PUNCT clams/NOUN and/CCONJ frogs/NOUN',
    ),
    system: side(
      'Oh/NOUN|,/PUNCT otters/NOUN eat/VERB fish/NOUN|,/PUNCT crabs/NOUN|,/PUNCT clams/NOUN and/CCONJ frogs/NOUN',
    ),
  },
  fields: ['upos'],
  panels: ['averages', 'tag'],
  after: [
    'At the start only *Oh* is wrong, and accuracy is [[90.91 tags.upos.accuracy]]. But it was the only interjection, so one of the [[5 tags.upos.classes]] tags scores nothing, and macro F1 drops to [[78.18 tags.upos.macroF1]]. Neither score is the true one. Use micro to ask how much of a text is right, and macro to ask whether every tag is handled.',
    'Beware of *macro accuracy*, which averages each tag’s share of true positives and true negatives. Nearly every word is a true negative for a rare tag. INTJ was never found, yet its accuracy is [[90.91 tags.upos.perTag.INTJ.accuracy]], and macro accuracy is [[96.36 tags.upos.macroAccuracy]]. The more tags there are, the more it flatters.',
  ],
  task: 'Keep accuracy above 70 while macro F1 falls below 40.',
  check({ tags: { upos } }) {
    if (upos.accuracy <= 0.7) return `Accuracy is ${percent(upos.accuracy)}: too many words are wrong.`;
    return upos.macroF1 < 0.4
      ? null
      : `Macro F1 is ${percent(upos.macroF1)}. Which words are the only ones with their tag?`;
  },
};

export const confusion: ExampleLesson = {
  id: 'confusion',
  before: [
    'A score says how often a tagger is wrong. A *confusion matrix* says how. Each word is counted in one cell: its *row* is the gold tag, and its *column* the system’s. Correct words lie on the diagonal, and everything off it is a mistake.',
    'Read along a row to see what became of a gold tag: that is recall. Read down a column to see what the system’s tag really was: that is precision.',
  ],
  example: {
    gold: side(
      'The/DET light/ADJ boats/NOUN cross/VERB the/DET calm/ADJ sound/NOUN at/ADP night/NOUN|./PUNCT',
    ),
    system: side(
      'The/DET light/NOUN boats/NOUN cross/NOUN the/DET calm/ADJ sound/ADJ at/ADP night/NOUN|./PUNCT',
    ),
  },
  fields: ['upos'],
  panels: ['matrix'],
  after: [
    'At the start the NOUN row holds [[3 tags.upos.perTag.NOUN.support]] words, of which [[2 tags.upos.perTag.NOUN.tp]] are on the diagonal, so recall is [[66.67 tags.upos.perTag.NOUN.recall]]. The NOUN column has [[2 tags.upos.perTag.NOUN.fp]] words from other rows, so precision is [[50.00 tags.upos.perTag.NOUN.precision]].',
    'The matrix is not symmetric: a verb taken for a noun is a different cell from a noun taken for a verb. When the tokens differ too, an extra row and column, *unaligned*, count the words that have no partner.',
  ],
  task: 'Put 2 words in row ADJ, column NOUN, and leave every other word on the diagonal.',
  check({ tags: { upos } }) {
    const wrong = upos.confusion.filter(([gold, system]) => gold !== system);
    const stray = wrong.find(([gold, system]) => gold !== 'ADJ' || system !== 'NOUN');
    if (stray) return `Row ${stray[0]}, column ${stray[1]} is not empty.`;
    return wrong[0]?.[2] === 2 ? null : 'Both gold adjectives must be tagged NOUN by the system.';
  },
};

export const extrinsic: ExampleLesson = {
  id: 'extrinsic',
  before: [
    'Tokens F1 and BLEU judge a tokenizer by itself. That is *intrinsic* evaluation. But we tokenize in order to do something else, such as tagging. Judging a tool by its effect on the next step is *extrinsic* evaluation.',
    'A word that the tokenizer lost cannot be tagged correctly, however good the tagger is. *UPOS F1* counts such words as wrong, so it scores the whole pipeline. *Aligned accuracy* leaves them out, and so scores the tagger on just the words that reached it.',
  ],
  example: {
    gold: side(
      'The/DET ferry/NOUN|’s/PART crew/NOUN ca/AUX|n’t/PART sail/VERB 10/NUM|km/NOUN today/NOUN|./PUNCT',
    ),
    system: side('The/DET ferry’s/NOUN crew/NOUN can’t/AUX sail/NOUN 10km/NUM today/NOUN|./PUNCT'),
  },
  fields: ['cuts', 'upos'],
  panels: ['UPOS', 'Words'],
  after: [
    'At the start only [[5 metrics.UPOS.aligned]] of gold’s [[11 metrics.UPOS.gold]] words are aligned. The tagger gets [[4 metrics.UPOS.correct]] of those right, an aligned accuracy of [[80.00 metrics.UPOS.alignedAccuracy]], yet UPOS F1 is [[42.11 metrics.UPOS.f1]]. Even a flawless tagger could not pass Words F1, which is [[52.63 metrics.Words.f1]]. Here the tokenizer is the thing to repair.',
    'Aligned accuracy has a trap: a tokenizer that loses the hard words makes the tagger look better. Always read it beside F1.',
  ],
  task: 'Make aligned accuracy 100 while UPOS F1 stays below 50.',
  check({ metrics: { UPOS } }) {
    if (UPOS.alignedAccuracy !== 1)
      return `Aligned accuracy is ${percent(UPOS.alignedAccuracy ?? 0)}. Every word that has a partner must have the right tag.`;
    return UPOS.f1 < 0.5 ? null : `UPOS F1 is ${percent(UPOS.f1)}. Lose another word to the tokenizer.`;
  },
};
