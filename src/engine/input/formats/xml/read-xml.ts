import { SaxesParser } from 'saxes';
import { type Sentence, plainToken, type Token } from '../../../corpus/sentence.ts';
import { encodeUtf8, previewUtf8 } from '../../../primitives/utf8.ts';
import { MAX_DEPTH, MAX_LINE_BYTES, VALUE_TOO_LONG } from '../../../problems/limits.ts';
import { fault, type ProblemKind, CHECK_COMPLETE } from '../../../problems/notice.ts';
import { ProblemLog } from '../../../problems/problem-log.ts';
import { attempt, type Refusal } from '../../../problems/refusal.ts';
import { PROSE_AROUND } from '../item-lines.ts';
import type { Input, FileSample } from '../format.ts';
import { LineCursor } from '../lines.ts';
import { columnValue, SentenceStream } from '../sentence-stream.ts';

/** `tei` also takes XML that is none of ours, and refuses it, so that it is never read as text. */
export type XmlDialect = 'tei' | 'xces';

const FENCED = /^[ \t]*```.*[\r\n]+(?=[ \t]*<)/m;
const DECLARED = /^<(?:\?xml|!DOCTYPE|!--)/i;
const TAG = /^<[A-Za-z][\w:.-]*(?:\s+[\w:.-]+\s*=|\s*\/?>)/;
/** Language models mark sentences and unknown words like this, as tokens among the others. */
const MARKER = /^<(?:s|unk|bos|eos|pad)>(?![ \t\r\n]*<(?:w|tok|seg)\b)/i;

/** Where the markup starts: after white space, or inside a code fence. */
function markupStart(text: string): number {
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

const CUT_SHORT = fault(
  'truncated',
  'xml-cut-short',
  'The XML ends before all its elements are closed, so it was probably cut short.',
  CHECK_COMPLETE,
);
const TOO_DEEP = fault(
  'limit',
  'xml-too-deep',
  'The XML is nested more than 64 levels deep, which is the limit.',
  'Check that you chose the right file, and that its elements are closed.',
);
const NO_TOKENS = fault(
  'unknown-format',
  'xml-no-tokens',
  'This XML holds no tokens in a form that Goldlens reads.',
  'Use an NKJP ann_morphosyntax.xml or an XCES file, or convert this one to CoNLL-U.',
);

function damaged(reason: string): ProblemKind {
  return fault(
    'malformed',
    'xml-syntax',
    `This is not well-formed XML: ${reason.replace(/^\d+:\d+: |\.$/g, '').slice(0, 100)}.`,
    'Correct the XML, or export it again. Write & and < as &amp; and &lt;. Entities from a DTD are never expanded.',
  );
}

const CHUNK_BYTES = 1 << 16;
const BACKTICK = 0x60;

/** Element names come without their prefix. */
export interface XmlHandler {
  open(name: string, attributes: Record<string, string | undefined>, line: number): void;
  /** `text` is what stands between the end tag and the tag before it. */
  close(name: string, text: string): void;
}

export const isTrue = (value: string | undefined): boolean => value === 'true' || value === '1';

/** Element text or an attribute as a column's value. Copied, since a slice keeps its whole chunk alive. */
export function valueOf(text: string): string {
  return Array.from(columnValue(text).replace(/^ +|(?<! ) +$/g, '')).join('');
}

const NO_FORM = fault(
  'malformed',
  'xml-no-form',
  'A segment does not have exactly one "orth", which gives its text.',
  'Give each segment one "orth". Of the NKJP files for a text, choose ann_morphosyntax.xml.',
);
const NO_CHOICE = fault(
  'ambiguous',
  'xml-no-choice',
  'None of the readings of a segment is chosen. This may be the output of an analyser, which lists them all.',
  'Run a tagger on the file, or mark one of the readings of this segment as chosen.',
);

/** A lemma and a word class. It is one reading, or one for each of its morphosyntactic descriptions. */
interface Lex {
  id?: string;
  base?: string;
  ctag?: string;
  descriptions: { id?: string; msd?: string }[];
}

/** A token with all the readings that an analyser found for it. */
export interface Segment {
  line: number;
  forms: string[];
  lexes: Lex[];
  /** The id of the chosen reading. */
  choice?: string;
}

/** A segment needs no choice if it has one reading or none. */
export function tokenOf({ line, forms, lexes, choice }: Segment, log: ProblemLog): Token {
  const form = forms[0] ?? '';
  const readings = lexes.flatMap((lex) =>
    (lex.descriptions.length > 0 ? lex.descriptions : [{ id: lex.id }]).map(({ id, msd }) => ({
      lex,
      id,
      msd,
    })),
  );
  const chosen = choice === undefined ? undefined : readings.find(({ id }) => id === choice);
  if (forms.length !== 1) log.add(NO_FORM, line, forms.join(' '));
  else if (!chosen && (choice !== undefined || readings.length > 1)) log.add(NO_CHOICE, line, form);
  const { lex: { base, ctag = '' } = {}, msd } = chosen ?? readings.at(0) ?? {};
  const xpos = valueOf(msd ? `${ctag}:${msd}` : ctag);
  return plainToken({ form, lemma: base || undefined, xpos: xpos || undefined, line });
}

/** The bytes that are markup: all but leading white space, or those inside a code fence. */
function markupOf({ bytes, log }: Input): { from: number; to: number; linesBefore: number } {
  const head = previewUtf8(bytes.subarray(0, CHUNK_BYTES));
  const before = head.slice(0, markupStart(head));
  let to = bytes.length;
  const from = encodeUtf8(before).length;
  if (before.trim()) {
    log.add(PROSE_AROUND, 1, before.trim().split(/[\r\n]/, 1)[0]);
    const fence = bytes.findLastIndex(
      (byte, i) => byte === BACKTICK && bytes[i + 2] === BACKTICK && bytes[i - 1] <= 32,
    );
    if (fence > from) to = fence;
  }
  return { from, to, linesBefore: before.split(/\r\n|\r|\n/).length - 1 };
}

/** Parses a chunk at a time, so that memory does not grow with the file. */
export function* readXml(
  input: Input,
  handlerFor: (stream: SentenceStream) => XmlHandler,
): Generator<Sentence> {
  const { bytes, log } = input;
  const stream = new SentenceStream(log);
  const handler = handlerFor(stream);
  const { from, to, linesBefore } = markupOf(input);
  const parser = new SaxesParser();
  const line = (): number => parser.line + linesBefore;
  const refusal = (problem: ProblemKind, number: number, column = 0): Refusal => {
    let last = { text: '', number: 1 };
    const lines = attempt(() => {
      for (const each of new LineCursor({ ...input, log: new ProblemLog(log.file) })) {
        if (each.number > number) break;
        if (each.text.trim()) last = each;
      }
    });
    // XML may stand on a line that is too long for the cursor.
    if (!lines.ok) return log.refusal(problem, line());
    return log.refusal(problem, last.number, last.text.slice(Math.max(0, column - 100)).trim());
  };
  const localName = (name: string): string => name.slice(name.indexOf(':') + 1);
  let depth = 0;
  let text = '';
  let ended = false;
  let bytesSinceTag = 0;

  parser.on('error', (error) => {
    throw refusal(ended ? CUT_SHORT : damaged(error.message), line(), parser.column);
  });
  parser.on('opentag', ({ name, attributes }) => {
    if (++depth > MAX_DEPTH) throw refusal(TOO_DEEP, line(), parser.column);
    text = '';
    bytesSinceTag = 0;
    handler.open(localName(name), attributes, line());
  });
  parser.on('text', (more) => (text += more));
  parser.on('cdata', (more) => (text += more));
  parser.on('closetag', ({ name }) => {
    depth--;
    handler.close(localName(name), text);
    text = '';
  });

  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  for (let at = from; at < to;) {
    const end = Math.min(to, at + CHUNK_BYTES);
    const chunk = decoder.decode(bytes.subarray(at, end), { stream: true });
    if (bytesSinceTag > MAX_LINE_BYTES + CHUNK_BYTES) throw log.refusal(VALUE_TOO_LONG, line(), chunk);
    bytesSinceTag += end - at;
    parser.write(chunk);
    at = end;
    if (Math.floor(at / CHUNK_BYTES) % 32 === 0) input.onFraction?.(at / bytes.length);
    yield* stream.take();
  }
  ended = true;
  parser.close();
  const rest = stream.finish();
  log.refuseOnErrors();
  // The stream holds its last sentence back, so this is empty only if there was none.
  if (rest.length === 0) throw refusal(NO_TOKENS, linesBefore + 1);
  yield* rest;
}
