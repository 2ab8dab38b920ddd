import { hasLayout } from '../layout.ts';
import { formatsFor, type ReadOptions } from '../read-options.ts';
import { brackets } from './brackets.ts';
import { columns } from './columns.ts';
import { conllu } from './conllu.ts';
import { conllup } from './conllup.ts';
import { conllx } from './conllx.ts';
import { foreignText } from './foreign.ts';
import type { FileSample, Format } from './format.ts';
import { jsonDialectOf } from './json/dialect.ts';
import { sampleOf } from './sample.ts';
import { separated } from './separated.ts';
import { STRUCTURED_FORMATS } from './structured.ts';
import { text, tokenLines } from './tokenized.ts';
import { wordTag } from './word-tag.ts';

/** A file by itself is read by the first format that recognises it, so the more particular ones come first. */
export const FORMATS: readonly Format[] = [
  ...STRUCTURED_FORMATS,
  conllup,
  conllx,
  conllu,
  brackets,
  columns,
  wordTag,
  separated,
  tokenLines,
  text,
];

/** The format that the options name or imply, or else the detected one. */
export function formatOf(sample: FileSample, options: ReadOptions = {}): Format | undefined {
  let chosen = options.format;
  if (chosen === undefined && hasLayout(options))
    chosen = options.columns !== undefined && jsonDialectOf(sample) ? 'arrays' : formatsFor(options)[0];
  if (chosen !== undefined) return FORMATS.find(({ id }) => id === chosen);
  return foreignText(sample) ? undefined : FORMATS.find((format) => format.recognises(sample));
}

export function detectFormat(utf8: Uint8Array, name: string): Format | undefined {
  return formatOf(sampleOf(utf8, name));
}
