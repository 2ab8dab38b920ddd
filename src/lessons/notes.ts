import type { Layer } from '../engine/corpus/layers.ts';
import { placedWords, type Example } from '../engine/playground/example.ts';
import { counted } from '../engine/primitives/numbers.ts';
import { ROLES } from '../engine/problems/notice.ts';
import type { Bleu } from '../engine/scoring/metrics/bleu.ts';
import { definitionOf, ITEM_METRICS } from '../engine/scoring/metrics/item-metrics.ts';
import type { Panel } from './lesson.ts';

/** What a blank is called, and how the scorer counts it. */
const BLANKS: Partial<Record<Layer, [name: string, rule: string]>> = {
  upos: ['tag', 'A blank tag is compared like any other, so two blanks agree.'],
  xpos: ['XPOS', 'A blank XPOS is compared like any other, so two blanks agree.'],
  lemma: ['lemma', 'Where gold has none, any lemma is right.'],
  head: ['head', 'A word without a head is always wrong, even if both sides leave it blank.'],
  deprel: ['relation', 'A blank relation is compared like any other, so two blanks agree.'],
};

/** Says what is left blank in the layers that a panel scores, and how that counts. */
export function blankNotes(example: Example, panel: Panel): string[] {
  if (panel === 'verdict' || panel === 'bleu') return [];
  const {
    needs,
    needsIfPresent = [],
    unit,
  } = definitionOf(ITEM_METRICS.find((metric) => metric === panel) ?? 'UPOS');
  if (unit === 'edges') return [];
  return [...needs, ...needsIfPresent].flatMap((layer) => {
    const [name, rule] = BLANKS[layer] ?? [];
    const sides = ROLES.flatMap((role) => {
      const blank = placedWords(example[role]).filter(
        (word) => layer !== 'deps' && word[layer] === undefined,
      );
      const forms =
        blank
          .slice(0, 3)
          .map(({ form }) => form)
          .join(', ') + (blank.length > 3 ? ', …' : '');
      return blank.length > 0 ? `${counted(blank.length, `${role} word`)} (${forms})` : [];
    });
    return name && sides.length > 0 ? `No ${name} on ${sides.join(' and ')}. ${rule}` : [];
  });
}

/** Why BLEU is 0, if it is. */
export function bleuNote({ totals, matches }: Bleu): string | null {
  const n = matches.indexOf(0) + 1;
  if (n === 0) return null;
  const cause =
    totals[n - 1] === 0
      ? `No sentence of the system has ${n} tokens, so there are no ${n}-grams, and that precision counts as 0.`
      : `None of the system’s ${n}-grams is in gold, so that precision is 0.`;
  return `${cause} BLEU multiplies the four precisions, so it is 0 too${totals[n - 1] === 0 ? ', even for a perfect system. Try a longer sentence' : ''}.`;
}
