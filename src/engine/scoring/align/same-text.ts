import { tokenStarts } from '../../corpus/text.ts';
import type { Pair, Ranges } from './alignment.ts';
import { sharedForms } from './shared-labels.ts';

/** Whether two runs of tokens spell the same text. */
export function isSameText(pair: Pair, tokens: Ranges): boolean {
  const a = tokenStarts(pair.gold);
  const b = tokenStarts(pair.system);
  const shift = b[tokens.systemFrom] - a[tokens.goldFrom];
  if (b[tokens.systemTo] !== a[tokens.goldTo] + shift) return false;

  const forms = sharedForms(pair).tokens;
  for (let g = tokens.goldFrom, s = tokens.systemFrom; g < tokens.goldTo && s < tokens.systemTo;) {
    const goldStart = a[g] + shift;
    const goldEnd = a[g + 1] + shift;
    const systemStart = b[s];
    const systemEnd = b[s + 1];
    if (goldStart !== systemStart || forms.gold.at(g) !== forms.system.at(s)) {
      const goldForm = forms.names[forms.gold.at(g)];
      const systemForm = forms.names[forms.system.at(s)];
      for (let at = Math.max(goldStart, systemStart); at < Math.min(goldEnd, systemEnd); at++) {
        if (goldForm.charCodeAt(at - goldStart) !== systemForm.charCodeAt(at - systemStart)) return false;
      }
    }
    if (goldEnd <= systemEnd) g++;
    if (systemEnd <= goldEnd) s++;
  }
  return true;
}
