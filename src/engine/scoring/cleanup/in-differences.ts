import { lineOfToken, type Corpus } from '../../corpus/corpus.ts';
import { withTokens, type Rewrite } from '../../corpus/edits.ts';
import { stringAt } from '../../corpus/string-list.ts';
import { tokenForms, withoutSpaces } from '../../corpus/text.ts';
import { otherRole, type Role } from '../../problems/notice.ts';
import type { Logs } from '../../problems/problem-log.ts';
import type { Pair, Ranges } from '../align/alignment.ts';
import { REPAIRS, type Repair } from './repairs.ts';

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
export function repairDifferences(pair: Pair, differences: readonly Ranges[], logs: Logs): Pair | null {
  const gold = repairSide(pair, 'gold', differences, logs);
  const system = repairSide(pair, 'system', differences, logs);
  return gold === pair.gold && system === pair.system ? null : { gold, system };
}
