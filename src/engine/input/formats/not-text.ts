import { fault } from '../../problems/notice.ts';
import type { FileSample } from './format.ts';

export const BINARY = fault(
  'malformed',
  'control-bytes',
  'This line holds control bytes, which text does not. The file is damaged, or is not text.',
  'Save or copy the file again, as plain text.',
);

// eslint-disable-next-line no-control-regex -- they are what it looks for
const CONTROL = /[\0-\x08\x0e-\x1a]/;

/** How other kinds of file open. Tokens such as `<s>`, `<unk>` and `[CLS]` match none. */
const OPENINGS = [
  /^<(?:[!?]|(?:html|head|body|div|table|svg|tei|teiCorpus|cesAna|chunkList)\b|[\w:]+ [\w:-]+=["'])/i,
  /^<([\w:]+)>\s*<(?!unk>)[\w:]+[ >]/,
  /^[[{][\s[{(]*(?:$|(?:"[^"\s][^"\n]*"?|'[^'\s][^'\n]*'?)(?:\s*[,:\])]|$)|[\]}]\s*$)/,
  /^\[\s*\d+,/,
  /^(?:%PDF-|\{\\rtf|version https:\/\/git-lfs|Traceback \(most recent)/,
  /^\( ?(?:[A-Z]+ )?\([A-Z]+[ -]/,
];

export function hasControlBytes(text: string): boolean {
  return CONTROL.test(text);
}

/** Binary data, markup, JSON and the like, which a lenient line format would take for words. */
export function isNotPlainText({ text }: FileSample): boolean {
  const opening = text.trimStart().slice(0, 400);
  return hasControlBytes(text) || OPENINGS.some((pattern) => pattern.test(opening));
}

/** As `isNotPlainText`, but lets through the SGML lines that TreeTagger copies to its output. */
export function isNotTable(sample: FileSample): boolean {
  const tagged = /^[^\s<]+\t\S/m.test(sample.text) && /^\s*<(?!!doctype html|html)/i.test(sample.text);
  return tagged ? hasControlBytes(sample.text) : isNotPlainText(sample);
}
