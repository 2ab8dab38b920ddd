import { groupBy } from '../../primitives/group-by.ts';
import { previewUtf8 } from '../../primitives/utf8.ts';
import type { FileSample } from './format.ts';

export const SAMPLE_BYTES = 1 << 16;

const samples = new WeakMap<Uint8Array, FileSample>();

/** Without a name, it is the sample that detection took of these bytes, with all that was found out about it. */
export function sampleOf(bytes: Uint8Array, name = ''): FileSample {
  const known = name === '' && samples.get(bytes);
  if (known) return known;
  const text = previewUtf8(bytes.subarray(0, SAMPLE_BYTES));
  const lines = text.split(text.includes('\r') ? /\r\r\n|\r\n|\r|\n/ : '\n');
  if (lines.length > 1 && (bytes.length > SAMPLE_BYTES || lines.at(-1) === '')) lines.pop();
  const sample = { bytes, text, lines, extension: /\.([^./]+)$/.exec(name)?.[1].toLowerCase() ?? '' };
  samples.set(bytes, sample);
  return sample;
}

/** The fraction of the items that pass, or 0 if there are none. */
export function shareOf<T>(items: readonly T[], passes: (item: T, index: number) => boolean): number {
  return items.filter(passes).length / (items.length || 1);
}

/** The most frequent number, the greater on a tie, or 0 if there are none. */
export function commonest(numbers: readonly number[]): number {
  return groupBy(numbers, Number).sort((a, b) => b.length - a.length || b[0] - a[0])[0]?.[0] ?? 0;
}
