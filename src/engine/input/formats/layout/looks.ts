import { areSpanTags } from '../../../corpus/span-tags.ts';
import { isUdRelation } from '../conll/rows.ts';
import { shareOf } from '../format.ts';
import { areTagsOf, isUdTag } from '../tag-shape.ts';
import { areCharacterTags } from './characters.ts';
import { filledCells } from './grid.ts';

/** What the values of a column suggest by themselves. */

export const LABEL_LAYERS = [
  'upos',
  'xpos',
  'lemma',
  'feats',
  'head',
  'deprel',
  'spans',
  'boundary',
] as const;
export type LabelLayer = (typeof LABEL_LAYERS)[number];

export function areLemmasOf(forms: readonly string[], values: readonly string[]): boolean {
  const initial = (text: string): string => text.charAt(0).toLowerCase();
  return shareOf(values, (value, i) => value === '<unknown>' || initial(value) === initial(forms[i])) >= 0.5;
}

export const areRelations = (values: readonly string[]): boolean =>
  shareOf(filledCells(values), isUdRelation) >= 0.7;

/** MISC has the look of features, but for the keys that say how words are spaced. */
export const areMisc = (values: readonly string[]): boolean =>
  shareOf(filledCells(values), (value) => /(?:^|\|)Spaces?After=/.test(value)) > 0.5;

export const areFeatures = (values: readonly string[]): boolean =>
  !areMisc(values) && shareOf(filledCells(values), (value) => /^[A-Z][\w[\]]*=/.test(value)) >= 0.9;

export const areIntegers = (values: readonly string[]): boolean =>
  shareOf(filledCells(values), (value) => /^-?\d+$/.test(value)) > 0.8;

/**
 * Confidences or log probabilities. Numbers of words and sentences are whole, even where pandas writes `2.0`,
 * or count on after the point: `4.1`, `4.2`.
 */
export function areScores(column: readonly string[]): boolean {
  const values = filledCells(column);
  if (shareOf(values, (value) => Number.isFinite(Number(value))) < 0.8) return false;
  if (values.every((value) => /^[01]\.0+$/.test(value))) return true;
  const fractions = values.map((value) => parseInt(value.split('.')[1], 10)).filter(Boolean);
  return shareOf(fractions, (fraction, i) => fraction !== 1 && fraction !== fractions[i - 1] + 1) >= 0.5;
}

/** What is said of a word or its tag, and is no label itself: a confidence, or yes and no. */
export const areRemarks = (values: readonly string[]): boolean =>
  (areScores(values) && !areIntegers(values)) ||
  shareOf(filledCells(values), (value) => /^(?:true|false|yes|no|ok|wrong)$/i.test(value)) === 1;

export const tagLayerOf = (values: readonly string[]): LabelLayer =>
  shareOf(filledCells(values), isUdTag) > 0.5 ? 'upos' : 'xpos';

/** Heads go up and down, where numbers of words and sentences count. */
function areHeads(values: readonly string[]): boolean {
  const numbers = values.map(Number);
  const falls = shareOf(numbers, (number, i) => number > 1 && number < numbers[i - 1]);
  return areIntegers(values) && falls >= 0.05;
}

export function layerByLook(forms: readonly string[], values: readonly string[]): LabelLayer | undefined {
  if (areCharacterTags(forms, values)) return 'boundary';
  if (areSpanTags(values)) return 'spans';
  if (areRelations(values)) return 'deprel';
  if (areFeatures(values)) return 'feats';
  if (areHeads(values)) return 'head';
  if (areLemmasOf(forms, values)) return 'lemma';
  return areTagsOf(forms, values) ? tagLayerOf(values) : undefined;
}

/** Whether two columns label the same thing, as gold and a prediction do. */
export function areTwins(a: readonly string[], b: readonly string[]): boolean {
  const within = (values: readonly string[], other: readonly string[]): number => {
    const known = new Set(other);
    return shareOf(filledCells(values), (value) => known.has(value));
  };
  const rows = a.map((value, i) => [value, b[i]]).filter((pair) => filledCells(pair).length > 0);
  if (shareOf(rows, ([first, second]) => first === second) >= 0.5) return true;
  return !areIntegers(a) && Math.min(within(a, b), within(b, a)) >= 0.8;
}
