import { rangeHolding } from '../../../corpus/corpus.ts';
import { tokenStarts } from '../../../corpus/text.ts';
import type { Role } from '../../../problems/notice.ts';
import type { Pair, Ranges } from '../alignment.ts';
import { sharedForms } from '../shared-labels.ts';
import type { Cut } from './cuts.ts';
import { runsOf, SubsequenceFinder } from './subsequence.ts';

/** The UTF-16 code units of one side's text. */
export function charactersOf(pair: Pair, role: Role, tokens: Ranges): Int32Array {
  const forms = sharedForms(pair).tokens;
  const starts = tokenStarts(pair[role]);
  const [from, to] = [tokens[`${role}From`], tokens[`${role}To`]];
  const units = new Int32Array(starts[to] - starts[from]);
  for (let token = from, at = 0; token < to; token++) {
    const form = forms.names[forms[role].at(token)];
    for (let i = 0; i < form.length; i++) units[at++] = form.charCodeAt(i);
  }
  return units;
}

/** Finds text that is the same although no token is, as where the system split or merged beside a change. */
export class CharacterCutter {
  private readonly finder = new SubsequenceFinder(1 << 16);

  constructor(private readonly pair: Pair) {}

  cuts(tokens: Ranges): Cut[] {
    if (tokens.goldTo - tokens.goldFrom + tokens.systemTo - tokens.systemFrom < 4) return [];
    const { pair } = this;
    const gold = tokenStarts(pair.gold);
    const system = tokenStarts(pair.system);
    const cuts: Cut[] = [];
    for (const run of runsOf(
      this.finder.find(charactersOf(pair, 'gold', tokens), charactersOf(pair, 'system', tokens)),
    )) {
      const from = gold[tokens.goldFrom] + run.goldFrom;
      const shift = system[tokens.systemFrom] + run.systemFrom - from;
      for (
        let g = rangeHolding(gold, from), s = rangeHolding(system, from + shift);
        gold[g] <= from + run.goldTo - run.goldFrom;
        g++
      ) {
        while (system[s] < gold[g] + shift) s++;
        if (gold[g] >= from && system[s] === gold[g] + shift) cuts.push([g, s]);
      }
    }
    return cuts;
  }
}
