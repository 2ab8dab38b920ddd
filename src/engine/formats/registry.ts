import { conllu } from './conllu.ts';
import type { Format, Sample } from './format.ts';
import { STRUCTURED_FORMATS } from './structured.ts';
import { previewUtf8 } from './utf8.ts';

/** The first format that recognises a file reads it, so the more particular ones come first. */
export const FORMATS: readonly Format[] = [...STRUCTURED_FORMATS, conllu];

const SAMPLE_BYTES = 1 << 16;

function sampleOf(bytes: Uint8Array, name: string): Sample {
  const text = previewUtf8(bytes.subarray(0, SAMPLE_BYTES));
  const lines = text.split(/\r\r\n|\r\n|\r|\n/);
  if (lines.length > 1 && (bytes.length > SAMPLE_BYTES || lines.at(-1) === '')) lines.pop();
  return { bytes, text, lines, extension: /\.([^./]+)$/.exec(name)?.[1].toLowerCase() ?? '' };
}

export function detectFormat(utf8: Uint8Array, name: string): Format | undefined {
  const sample = sampleOf(utf8, name);
  return FORMATS.find((format) => format.recognises(sample));
}
