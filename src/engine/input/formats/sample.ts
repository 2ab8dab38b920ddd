import { previewUtf8 } from '../../primitives/utf8.ts';
import type { FileSample } from './format.ts';

export const SAMPLE_BYTES = 1 << 16;

export function sampleOf(bytes: Uint8Array, name = ''): FileSample {
  const text = previewUtf8(bytes.subarray(0, SAMPLE_BYTES));
  const lines = text.split(/\r\r\n|\r\n|\r|\n/);
  if (lines.length > 1 && (bytes.length > SAMPLE_BYTES || lines.at(-1) === '')) lines.pop();
  return { bytes, text, lines, extension: /\.([^./]+)$/.exec(name)?.[1].toLowerCase() ?? '' };
}

/** The fraction of the items that pass, or 0 if there are none. */
export function shareOf<T>(items: readonly T[], passes: (item: T, index: number) => boolean): number {
  return items.filter(passes).length / (items.length || 1);
}

/** The most frequent number, the greater on a tie, or 0 if there are none. */
export function commonest(numbers: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0;
}
