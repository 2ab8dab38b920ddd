import { lineOfToken, type Corpus } from '../../corpus/corpus.ts';
import { withTokens, type Rewrite } from '../../corpus/edits.ts';
import { stringAt } from '../../corpus/string-list.ts';
import { sentenceExcerpt, tokenForms, withoutSpaces } from '../../corpus/text.ts';
import { fault, otherRole, type Role } from '../../problems/notice.ts';
import type { Logs } from '../../problems/problem-log.ts';
import { allTokens, type Pair, type Ranges } from '../align/alignment.ts';
import { logDifferences, refuseAsUnrelated } from '../align/diff/describe.ts';
import { diff, MIN_SIMILARITY } from '../align/diff/diff.ts';
import { isReordered, similarity } from '../align/diff/similarity.ts';
import { isSameText } from '../align/same-text.ts';
import { checkOverlap } from '../align/shared-sentences.ts';
import { refuseMarkedText } from '../labels/span-checks.ts';
import { REPAIRS, type Repair } from './repairs.ts';
import { cleanWholeFiles } from './whole-file.ts';
import { pairNormalForms, pairTagsAlone } from './by-position.ts';

/** How far from its expected place, in tokens, a repaired token is looked for in the other file. */
const REACH = 30;
const MARGIN = 4;

function textOf(corpus: Corpus, from: number, to: number): string {
  return withoutSpaces(tokenForms(corpus, Math.max(0, from), Math.min(corpus.tokens.count, to)).join(''));
}

function repairSide(pair: Pair, role: Role, differences: readonly Ranges[], logs: Logs): Corpus {
  const corpus = pair[role];
  const { ids, values } = corpus.tokens.form;
  const other = otherRole(role);
  const repairsOf: Repair[][] = [];
  const chosen = new Map<number, Rewrite>();

  for (const difference of differences) {
    const [from, to] = [difference[`${role}From`], difference[`${role}To`]];
    const [otherFrom, otherTo] = [difference[`${other}From`], difference[`${other}To`]];
    for (let token = from; token < to; token++) {
      const form = stringAt(values, ids[token]);
      for (const repair of (repairsOf[ids[token]] ??= REPAIRS.filter(({ applies }) => applies.test(form)))) {
        const expected = otherFrom + Math.floor(((token - from) * (otherTo - otherFrom)) / (to - from));
        const margin = repair.spansTokens ? MARGIN : 0;
        const text = textOf(
          pair[other],
          Math.max(otherFrom - margin, expected - REACH),
          Math.min(otherTo + margin, expected + REACH),
        );
        const rewrite =
          !text.includes(withoutSpaces(form)) &&
          repair.rewrites.find((each) => text.includes(withoutSpaces(each(form))));
        if (!rewrite) continue;
        chosen.set(token, rewrite);
        logs[role].add(repair.problem, lineOfToken(corpus, token), `${form} → ${rewrite(form)}`);
        break;
      }
    }
  }
  return withTokens(corpus, chosen, logs[role]);
}

/** Repairs each differing token that, once repaired, is found in the other file at that place. Null if none is. */
function repairDifferences(pair: Pair, differences: readonly Ranges[], logs: Logs): Pair | null {
  const gold = repairSide(pair, 'gold', differences, logs);
  const system = repairSide(pair, 'system', differences, logs);
  return gold === pair.gold && system === pair.system ? null : { gold, system };
}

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
export function reconcileTexts(original: Pair, logs: Logs, mayPairInOrder = false): Reconciled {
  const tagged = mayPairInOrder && pairTagsAlone(original, logs.system);
  if (tagged) return { pair: tagged, differences: [] };
  const isSame = (pair: Pair): boolean => isSameText(pair, allTokens(pair));
  const { gold } = original;
  const same = isSame(original);
  if (gold.tokens.form.ids.every((id) => id === 0 || /^_+$/.test(stringAt(gold.tokens.form.values, id)))) {
    // Against a system with the same blanks the official scorer gives scores, and so do we.
    if (!same) throw logs.gold.refusal(NO_TEXT, lineOfToken(gold, 0), sentenceExcerpt(gold, 0));
    logs.gold.add({ ...NO_TEXT, severity: 'warning' }, lineOfToken(gold, 0), sentenceExcerpt(gold, 0));
  }
  if (same) return { pair: original, differences: [] };
  if (mayPairInOrder) refuseMarkedText(original, logs);

  let pair = cleanWholeFiles(original, logs);
  let differences = isSame(pair) ? [] : diff(pair);
  const repaired = differences && repairDifferences(pair, differences, logs);
  if (repaired) differences = isSame((pair = repaired)) ? [] : diff(pair);
  const paired = mayPairInOrder && differences?.length !== 0 && pairNormalForms(pair, logs.system);
  if (paired) return { pair: paired, differences: [] };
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
