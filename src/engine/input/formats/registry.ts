import { hasLayout } from '../layout.ts';
import { formatsFor, type ReadOptions } from '../read-options.ts';
import { arrays } from './arrays.ts';
import { brackets } from './brackets.ts';
import { columns } from './columns.ts';
import { conllu } from './conllu.ts';
import { conllup } from './conllup.ts';
import { conllx } from './conllx.ts';
import { dag } from './dag.ts';
import { foreignText } from './foreign.ts';
import { type FileSample, type Format, sampleOf } from './format.ts';
import { jsonDialectOf } from './json/dialect.ts';
import { morphs } from './morphs.ts';
import { offsets } from './offsets.ts';
import { separated } from './separated.ts';
import { spacy } from './spacy.ts';
import { stanza, trankit } from './stanza.ts';
import { tei } from './tei.ts';
import { text, tokenLines } from './tokenized.ts';
import { udpipe } from './udpipe.ts';
import { wordTag } from './word-tag.ts';
import { xces } from './xces.ts';
import { answer } from './answer.ts';
import { realWords } from './layout/real-words.ts';
import { holdsTags } from './table/shape.ts';

const withRealWords = (format: Format): Format => ({
  ...format,
  sentences: (input) => realWords(format.sentences(input), input.log),
});

/** A file by itself is read by the first format that recognises it, so the more particular ones come first. */
export const FORMATS: readonly Format[] = [
  dag,
  tei,
  xces,
  offsets,
  stanza,
  trankit,
  spacy,
  udpipe,
  withRealWords(arrays),
  conllup,
  conllx,
  conllu,
  morphs,
  brackets,
  ...[columns, wordTag, separated, tokenLines, text].map(withRealWords),
  answer,
];

/** The format that the options name or imply, or else the detected one. */
export function formatOf(sample: FileSample, options: ReadOptions = {}): Format | undefined {
  let chosen = options.format;
  if (chosen === undefined && hasLayout(options))
    chosen = options.columns !== undefined && jsonDialectOf(sample) ? 'arrays' : formatsFor(options)[0];
  if (!options.format && chosen === 'separated' && holdsTags(sample, options.separator)) chosen = 'columns';
  if (chosen !== undefined) return FORMATS.find(({ id }) => id === chosen);
  return foreignText(sample) ? undefined : FORMATS.find((format) => format.recognises(sample));
}

export function detectFormat(utf8: Uint8Array, name: string): Format | undefined {
  return formatOf(sampleOf(utf8, name));
}
