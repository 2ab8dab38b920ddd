import { OUTSIDE, type Word } from '../../corpus/sentence.ts';
import { warning } from '../../problems/notice.ts';
import type { ProblemLog } from '../../problems/problem-log.ts';

const ZERO_BASED = warning(
  'zero-based-heads',
  'zero-based-heads',
  'Heads seem to count from 0: a root heads itself or has the head -1. They were read as counting from 1, so attachments will be wrong.',
  'Add 1 to each head, and give the root the head 0.',
);

/** For the words of a sentence that have no IDs to say what their heads count from. */
export function warnOfZeroBasedHeads(words: readonly Word[], log: ProblemLog): void {
  const labelled = words.findIndex(({ deprel }) => deprel === 'root' || deprel === 'ROOT');
  const isZeroBasedRoot = ({ head }: Word, index: number): boolean =>
    head === OUTSIDE || (index > 0 && head === index);
  // Without labels, a word that heads itself cannot be told from one whose head is the word before it.
  const root = labelled >= 0 ? labelled : words.findIndex(({ head }) => head === OUTSIDE);
  if (root >= 0 && isZeroBasedRoot(words[root], root) && words.every(({ head = 0 }) => head < words.length))
    log.add(ZERO_BASED, words[root].line, words[root].form);
}
