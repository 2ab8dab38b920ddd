import { areSameUnits, sizeOfList, type StringList } from '../../corpus/string-list.ts';
import { spacelessForms, tokenStarts } from '../../corpus/text.ts';
import { memoizeWeak } from '../../primitives/memoize.ts';
import type { Pair, Ranges } from './alignment.ts';

/** For each of the system's forms, gold's that was last found equal. Most tokens are then settled by their ids. */
const equalForms = memoizeWeak((system: StringList) =>
  memoizeWeak((_gold: StringList) => new Int32Array(sizeOfList(system)).fill(-1)),
);

/** Whether two runs of tokens spell the same text. */
export function isSameText({ gold, system }: Pair, tokens: Ranges): boolean {
  const a = tokenStarts(gold);
  const b = tokenStarts(system);
  const shift = b[tokens.systemFrom] - a[tokens.goldFrom];
  if (b[tokens.systemTo] !== a[tokens.goldTo] + shift) return false;

  const [goldIds, systemIds] = [gold.tokens.form.ids, system.tokens.form.ids];
  const goldForms = spacelessForms(gold.tokens.form.values);
  const systemForms = spacelessForms(system.tokens.form.values);
  const equal = equalForms(systemForms)(goldForms);
  const { goldTo, systemTo } = tokens;
  for (let g = tokens.goldFrom, s = tokens.systemFrom; g < goldTo && s < systemTo;) {
    const goldStart = a[g] + shift;
    const goldEnd = a[g + 1] + shift;
    const systemEnd = b[s + 1];
    if (goldStart !== b[s] || equal[systemIds[s]] !== goldIds[g]) {
      const start = Math.max(goldStart, b[s]);
      const inGold = goldForms.first[goldIds[g]] + start - goldStart;
      const inSystem = systemForms.first[systemIds[s]] + start - b[s];
      const length = Math.min(goldEnd, systemEnd) - start;
      if (!areSameUnits(goldForms.text, inGold, systemForms.text, inSystem, length)) return false;
      if (goldStart === b[s] && goldEnd === systemEnd) equal[systemIds[s]] = goldIds[g];
    }
    if (goldEnd <= systemEnd) g++;
    if (systemEnd <= goldEnd) s++;
  }
  return true;
}
