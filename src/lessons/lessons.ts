import type { Example } from '../engine/playground/example.ts';
import { type Lesson, side } from './lesson.ts';
import { parsing } from './texts/parsing.ts';
import { significance } from './texts/significance.ts';
import { spans } from './texts/spans.ts';
import { subwords } from './texts/subwords.ts';
import { confusion, extrinsic, macroMicro, precisionRecall } from './texts/tagging.ts';
import { alignment, bleu, underOver } from './texts/tokenization.ts';

export const LESSONS: Lesson[] = [
  alignment,
  underOver,
  bleu,
  precisionRecall,
  macroMicro,
  confusion,
  extrinsic,
  parsing,
  significance,
  spans,
  subwords,
];

/** What the playground opens on. */
export const FIRST_EXAMPLE: Example = {
  gold: side(
    'Well-fed/ADJ/2/amod otters/NOUN/3/nsubj nap/VERB/0/root on/ADP/5/case rocks/NOUN/3/obl|./PUNCT/3/punct',
  ),
  system: side(
    'Well/ADV/3/advmod|-/PUNCT/3/punct|fed/VERB/4/amod otters/NOUN/5/nsubj nap/NOUN/0/root on/ADP/7/case rocks/NOUN/5/nmod|./PUNCT/5/punct',
  ),
};
