import { areSameUnits } from '../../corpus/string-list.ts';
import { spacelessForms, tokenStarts } from '../../corpus/text.ts';
import type { Pair, Ranges } from './alignment.ts';

/** Whether two runs of tokens spell the same text. */
export function isSameText({ gold, system }: Pair, tokens: Ranges): boolean {
  const a = tokenStarts(gold);
  const b = tokenStarts(system);
  const shift = b[tokens.systemFrom] - a[tokens.goldFrom];
  if (b[tokens.systemTo] !== a[tokens.goldTo] + shift) return false;

  const [goldIds, systemIds] = [gold.tokens.form.ids, system.tokens.form.ids];
  const goldForms = spacelessForms(gold.tokens.form.values);
  const systemForms = spacelessForms(system.tokens.form.values);
  for (let g = tokens.goldFrom, s = tokens.systemFrom; g < tokens.goldTo && s < tokens.systemTo;) {
    const goldStart = a[g] + shift;
    const goldEnd = a[g + 1] + shift;
    const systemEnd = b[s + 1];
    const start = Math.max(goldStart, b[s]);
    const inGold = goldForms.first[goldIds[g]] + start - goldStart;
    const inSystem = systemForms.first[systemIds[s]] + start - b[s];
    const length = Math.min(goldEnd, systemEnd) - start;
    if (!areSameUnits(goldForms.text, inGold, systemForms.text, inSystem, length)) return false;
    if (goldEnd <= systemEnd) g++;
    if (systemEnd <= goldEnd) s++;
  }
  return true;
}
