import { columns } from './columns.ts';
import { conllu } from './conllu.ts';
import { conllup } from './conllup.ts';
import { conllx } from './conllx.ts';
import type { FileSample, Format } from './format.ts';
import { sampleOf } from './sample.ts';
import { STRUCTURED_FORMATS } from './structured.ts';
import { text, tokenLines } from './tokenized.ts';
import { wordTag } from './word-tag.ts';

/** The first format that recognises a file reads it, so the more particular ones come first. */
export const FORMATS: readonly Format[] = [
  ...STRUCTURED_FORMATS,
  conllup,
  conllx,
  conllu,
  columns,
  wordTag,
  tokenLines,
  text,
];

export function formatOf(sample: FileSample): Format | undefined {
  return FORMATS.find((format) => format.recognises(sample));
}

export function detectFormat(utf8: Uint8Array, name: string): Format | undefined {
  return formatOf(sampleOf(utf8, name));
}
