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
import { readOffsets } from './offsets.ts';
import { separated } from './separated.ts';
import { readSpacy } from './spacy.ts';
import { readStanza, readTrankit } from './stanza.ts';
import { readTei } from './tei.ts';
import { text, tokenLines } from './tokenized.ts';
import { readUdpipe } from './udpipe.ts';
import { wordTag } from './word-tag.ts';
import { readXces } from './xces.ts';
import { answer } from './answer.ts';
import { realWords } from './layout/real-words.ts';
import { holdsTags } from './table/shape.ts';
import { xmlDialectOf } from './xml/read-xml.ts';

const withRealWords = (format: Format): Format => ({
  ...format,
  sentences: (input) => realWords(format.sentences(input), input.log),
});

/** A file by itself is read by the first format that recognises it, so the more particular ones come first. */
export const FORMATS: readonly Format[] = [
  dag,
  { id: 'tei', name: 'NKJP TEI', sentences: readTei },
  { id: 'xces', name: 'XCES', sentences: readXces },
  { id: 'offsets', name: 'Spans by offsets', sentences: readOffsets },
  { id: 'stanza', name: 'Stanza JSON', sentences: readStanza, hasMultiwordTokens: true },
  { id: 'trankit', name: 'Trankit JSON', sentences: readTrankit, hasMultiwordTokens: true },
  { id: 'spacy', name: 'spaCy JSON', sentences: readSpacy },
  { id: 'udpipe', name: 'UDPipe reply', sentences: readUdpipe, hasMultiwordTokens: true },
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
  if (foreignText(sample)) return undefined;
  const dialect = xmlDialectOf(sample) ?? jsonDialectOf(sample);
  return FORMATS.find((format) => format.id === dialect || format.recognises?.(sample));
}

export function detectFormat(utf8: Uint8Array, name: string): Format | undefined {
  return formatOf(sampleOf(utf8, name));
}
