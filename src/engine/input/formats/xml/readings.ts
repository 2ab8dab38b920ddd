import { plainToken, type Token } from '../../../corpus/sentence.ts';
import { fault } from '../../../problems/notice.ts';
import type { ProblemLog } from '../../../problems/problem-log.ts';

const NO_FORM = fault(
  'malformed',
  'xml-no-form',
  'A segment does not have exactly one "orth", which gives its text.',
  'Give each segment one "orth". Of the NKJP files for a text, choose ann_morphosyntax.xml.',
);
const NO_CHOICE = fault(
  'ambiguous',
  'xml-no-choice',
  'None of the readings of a segment is chosen. This may be the output of an analyser, which lists them all.',
  'Run a tagger on the file, or mark one of the readings of this segment as chosen.',
);

export interface Interpretation {
  lemma?: string;
  xpos?: string;
}

/** A token with all the readings that an analyser found for it. */
export interface Segment {
  line: number;
  forms: string[];
  readings: Interpretation[];
}

/** A segment needs no choice if it has one reading or none. `null` is a choice that names no reading. */
export function tokenOf(
  { line, forms, readings }: Segment,
  chosen: Interpretation | null | undefined,
  log: ProblemLog,
): Token {
  const form = forms[0] ?? '';
  if (forms.length !== 1) log.add(NO_FORM, line, forms.join(' '));
  else if (chosen === null || (!chosen && readings.length > 1)) log.add(NO_CHOICE, line, form);
  const { lemma, xpos }: Interpretation = chosen ?? readings[0] ?? {};
  return plainToken({ form, lemma: lemma || undefined, xpos: xpos || undefined, line });
}
