import type { FileSample } from '../format.ts';

/** `tei` also takes XML that is none of ours, and refuses it, so that it is never read as text. */
export type XmlDialect = 'tei' | 'xces';

const FENCED = /^[ \t]*```.*[\r\n]+(?=[ \t]*<)/m;
const DECLARED = /^<(?:\?xml|!DOCTYPE|!--)/i;
const TAG = /^<[A-Za-z][\w:.-]*(?:\s+[\w:.-]+\s*=|\s*\/?>)/;
/** Language models mark sentences and unknown words like this, as tokens among the others. */
const MARKER = /^<(?:s|unk|bos|eos|pad)>(?![ \t\r\n]*<(?:w|tok|seg)\b)/i;

/** Where the markup starts: after white space, or inside a code fence. */
export function markupStart(text: string): number {
  const fence = /^\s*</.test(text) || !text.includes('```') ? null : FENCED.exec(text);
  const from = fence && !text.slice(0, fence.index).includes('\t') ? fence.index + fence[0].length : 0;
  return from + text.slice(from).search(/\S|$/);
}

/** The reader for a file's XML, or null if the file is not XML. */
export function xmlDialectOf(sample: FileSample): XmlDialect | null {
  const text = sample.text.slice(markupStart(sample.text));
  if (!DECLARED.test(text) && !TAG.test(text)) return null;
  if (/<(?:\w+:)?f\s+name\s*=/.test(text)) return 'tei';
  if (/<(?:cesAna|chunkList)[\s>]|<tok\b[^<>]*>\s*<orth\b/.test(text)) return 'xces';

  const lines = text
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean);
  // TreeTagger and corpus managers put tags around rows of columns.
  if (lines.some((line) => /^[^<>\t]+\t[^<>]/.test(line))) return null;
  if (DECLARED.test(text) || /^<(?:TEI|teiCorpus)\b/.test(text)) return 'tei';
  if (MARKER.test(text)) return null;
  const tagged = lines.filter((line) => line.startsWith('<') && line.endsWith('>')).length;
  return /^<[^<>]+></.test(text) || tagged > lines.length * 0.8 ? 'tei' : null;
}
