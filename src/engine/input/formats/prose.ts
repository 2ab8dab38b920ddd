import { cleanup, type ProblemKind } from '../../problems/notice.ts';

export const PROSE_AROUND: ProblemKind = {
  ...cleanup('prose', 'Text around the data, such as a title, a chat reply or a code fence, was skipped.'),
  remedy: 'Check that no skipped line was meant as a word.',
};

/** A line that opens or closes a block of code in Markdown. */
export const FENCE = /^\s*(?:```|~~~)/;
