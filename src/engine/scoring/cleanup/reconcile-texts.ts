import { lineOfToken } from '../../corpus/corpus.ts';
import { stringAt } from '../../corpus/string-list.ts';
import { sentenceExcerpt } from '../../corpus/text.ts';
import { fault } from '../../problems/notice.ts';
import type { Logs } from '../../problems/problem-log.ts';
import { allTokens, type Pair, type Ranges } from '../align/alignment.ts';
import { logDifferences, refuseAsUnrelated } from '../align/diff/describe.ts';
import { diff, MIN_SIMILARITY } from '../align/diff/diff.ts';
import { isReordered, similarity } from '../align/diff/similarity.ts';
import { isSameText } from '../align/same-text.ts';
import { checkOverlap } from '../align/shared-sentences.ts';
import { repairDifferences } from './in-differences.ts';
import { cleanWholeFiles } from './whole-file.ts';

const NO_TEXT = fault(
  'no-text',
  'no-text',
  'Every form in this file is "_". Some treebanks are published without their text, for reasons of licence.',
  'Restore the text as the README of the treebank describes.',
);

export interface Reconciled {
  pair: Pair;
  /** Where the texts still differ. */
  differences: Ranges[];
}

/** Makes the two texts as alike as lossless clean-ups can. Texts that are already equal are never touched. */
export function reconcileTexts(original: Pair, logs: Logs): Reconciled {
  const isSame = (pair: Pair): boolean => isSameText(pair, allTokens(pair));
  const { gold } = original;
  const same = isSame(original);
  if (gold.tokens.form.ids.every((id) => id === 0 || /^_+$/.test(stringAt(gold.tokens.form.values, id)))) {
    // Against a system with the same blanks the official scorer gives scores, and so do we.
    if (!same) throw logs.gold.refusal(NO_TEXT, lineOfToken(gold, 0), sentenceExcerpt(gold, 0));
    logs.gold.add({ ...NO_TEXT, severity: 'warning' }, lineOfToken(gold, 0), sentenceExcerpt(gold, 0));
  }
  if (same) return { pair: original, differences: [] };

  let pair = cleanWholeFiles(original, logs);
  let differences = isSame(pair) ? [] : diff(pair);
  const repaired = differences && repairDifferences(pair, differences, logs);
  if (repaired) differences = isSame((pair = repaired)) ? [] : diff(pair);
  if (
    !differences ||
    (differences.length > 0 && (similarity(pair, differences) < MIN_SIMILARITY || isReordered(pair)))
  ) {
    checkOverlap(pair, null, logs.system);
    throw refuseAsUnrelated(pair, logs.system);
  }
  logDifferences(pair, differences, logs.system);
  checkOverlap(pair, differences, logs.system);
  return { pair, differences };
}
