import type { TagLayer } from '../metrics/tag-rows.ts';

export const LAYER_NAMES = { upos: 'UPOS', xpos: 'XPOS', deprel: 'Relations' } satisfies Record<
  TagLayer,
  string
>;

export const STATUS_WORDS = {
  scored: null,
  'not-annotated': 'Not annotated in gold',
  'not-predicted': 'Not predicted by the system',
};

export function labelText(label: string | null): string {
  if (label === '') return '(empty)';
  return label ?? 'unaligned';
}
