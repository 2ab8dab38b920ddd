import { previewUtf8 } from '../../../primitives/utf8.ts';
import { checkSentence } from '../../../problems/limits.ts';
import { cleanup, fault, warning, type ProblemKind, CHECK_COMPLETE } from '../../../problems/notice.ts';
import type { Input } from '../format.ts';
import { isNode, type Json, type JsonNode } from './value.ts';

export const DAMAGED = fault(
  'malformed',
  'json-syntax',
  'This is not valid JSON. A quotation mark, comma or bracket is missing or out of place.',
  'Correct the JSON where the excerpt begins, or export the file again.',
);
export const CUT_SHORT = fault(
  'truncated',
  'json-cut-short',
  'The JSON ends before all its brackets are closed, so it was probably cut short.',
  CHECK_COMPLETE,
);
export const LAST_RECORD_CUT = warning(
  'truncated',
  'json-last-record-cut',
  'The file ends in the middle of a record, so it was probably cut short. That record was left out.',
  CHECK_COMPLETE,
);
export const TOO_DEEP = fault(
  'limit',
  'json-too-deep',
  'The JSON is nested more than 64 levels deep, which is the limit.',
  'Check that you chose the right file: annotations need only a few levels.',
);
export const TOO_WIDE = fault(
  'limit',
  'json-too-wide',
  'This JSON value is past the limit of 10 million items in its long lists.',
  'Save the corpus as JSON Lines, with a sentence or a document on each line.',
);
export const REPEATED_KEY = fault(
  'malformed',
  'json-repeated-key',
  'An object has the same key twice, so one of the two values would be lost.',
  'Give each sentence and each word an object of its own.',
);
export const HALF_CHARACTER = fault(
  'encoding',
  'json-half-character',
  'A string holds half of a character: an escape from \\ud800 to \\udfff without its partner.',
  'Keep emoji and other such characters whole when cutting text, and read the input as UTF-8.',
);
export const LOOSE_SYNTAX = cleanup(
  'json-loose-syntax',
  'The file is not strict JSON: it has Python notation or spare commas. The meaning was still clear.',
);
export const UNKNOWN_SHAPE = fault(
  'unknown-format',
  'json-unknown-shape',
  'This JSON holds no tokens in a shape that Goldlens reads, or not in the shape of the rest of the file.',
  'Use the JSON of Stanza, Trankit, spaCy (Doc.to_json) or UDPipe, or objects such as {"tokens": ["Hi"], "upos": ["INTJ"]}.',
);

const EXCERPT_BYTES = 200;

export function excerptAt(bytes: Uint8Array, offset: number): string {
  return previewUtf8(bytes.subarray(offset, offset + EXCERPT_BYTES))
    .replace(/\s+/g, ' ')
    .replace(/\ufffd$/, '')
    .trim();
}

export function report({ bytes, log }: Input, problem: ProblemKind, node: JsonNode): void {
  log.add(problem, node.line, () => excerptAt(bytes, node.offset));
}

export function limitSentence({ bytes, log }: Input, tokens: number, node: JsonNode): void {
  checkSentence(tokens, log, node.line, () => excerptAt(bytes, node.offset));
}

/** Only lists and objects know their place, so any other value is reported at its parent's. */
export function reportShape(input: Input, value: Json | undefined, parent: JsonNode): void {
  report(input, UNKNOWN_SHAPE, isNode(value) ? value : parent);
}
