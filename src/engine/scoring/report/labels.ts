import { counted, integer } from '../../primitives/numbers.ts';
import type { RegionKind } from '../align/alignment.ts';
import type { SpanError } from '../metrics/spans.ts';
import type { TagLayer } from '../metrics/tag-rows.ts';

export const LAYER_NAMES = { upos: 'UPOS', xpos: 'XPOS', deprel: 'Relations' } satisfies Record<
  TagLayer,
  string
>;

export const REGION_NAMES = {
  split: 'Splits',
  merge: 'Merges',
  crossing: 'Crossings',
  changed: 'Changed text',
} satisfies Record<RegionKind, string>;

export const SPAN_ERROR_NAMES = {
  type: 'Wrong type',
  boundary: 'Wrong boundary',
  both: 'Wrong type and boundary',
  missed: 'Missed',
  spurious: 'Spurious',
} satisfies Record<SpanError, string>;

export const NO_SPAN = 'no such span';

export const SEVERITY_NAMES = { info: 'Note', warning: 'Warning', error: 'Error' };

export const STATUS_WORDS = {
  scored: null,
  'not-annotated': 'Not annotated in gold',
  'not-predicted': 'Not predicted by the system',
};

export function coverageText({ sentences, of }: { sentences: number; of: number }): string {
  return `on ${integer(sentences)} of ${counted(of, 'sentence')}`;
}

export function labelText(label: string | null): string {
  if (label === '') return '(empty)';
  return label ?? 'unaligned';
}

/** Macro accuracy follows plain accuracy closely, since it must not be read without it. */
export const AVERAGES = [
  ['Accuracy', 'accuracy'],
  ['Macro F1', 'macroF1'],
  ['Macro accuracy', 'macroAccuracy'],
  ['Macro precision', 'macroPrecision'],
  ['Macro recall', 'macroRecall'],
  ['Micro F1', 'microF1'],
  ['Weighted F1', 'weightedF1'],
] as const;
