import { previewUtf8 } from '../../../primitives/utf8.ts';
import { FENCE, PROSE_AROUND } from '../item-lines.ts';
import type { Input } from '../format.ts';
import { COMMA, JsonParser, OPEN_LIST, OPEN_OBJECT } from './parser.ts';
import { CUT_SHORT, excerptAt, LAST_RECORD_CUT, LOOSE_SYNTAX, reportShape } from './problems.ts';
import { OPENING_LENGTH, opensJson } from './recognise.ts';
import { CR, JsonFault, LF } from './scanner.ts';
import { isNode, JsonObject, type JsonList, type JsonNode } from './value.ts';

/** Skipping such a line as prose could lose words. */
const PIECE_OF_JSON = /^[\]}"',]|["']\s*:\s*["'[{\d]|["'],\s*["'].*[\]}]/;

/** The outermost values of a file: one, or several as in JSON Lines, with or without prose around them. */
export function* outerValues(
  parser: JsonParser,
  onProse: (line: number, text: string) => void,
): Generator<JsonNode> {
  const { bytes } = parser;
  const ahead = (length: number): string => previewUtf8(bytes.subarray(parser.at, parser.at + length));
  const hasFence = /^[ \t]*(?:```|~~~)/m.test(ahead(1 << 16));
  let inFence = false;
  let lastLine = 0;
  for (let byte = parser.peek(); byte >= 0 && !parser.stoppedEarly; byte = parser.peek()) {
    const isOutside = hasFence && !inFence;
    const isBracket = byte === OPEN_LIST || byte === OPEN_OBJECT;
    if (isBracket && (!isOutside || opensJson(ahead(OPENING_LENGTH)))) {
      const value = parser.value();
      lastLine = parser.line;
      if (isNode(value)) yield value;
    } else if (byte === COMMA && parser.line === lastLine) {
      parser.noteLoose();
      parser.at++;
    } else {
      let end = parser.at;
      while (end < bytes.length && bytes[end] !== LF && bytes[end] !== CR) end++;
      const text = ahead(Math.min(end - parser.at, OPENING_LENGTH));
      if (FENCE.test(text) && !/[[{]/.test(text)) inFence = !inFence;
      else if (inFence || parser.line === lastLine || (!isOutside && PIECE_OF_JSON.test(text)))
        throw parser.fault();
      else if (opensJson(text.slice(text.search(/[[{]|$/))) && /[\]}]`*\s*$/.test(text)) throw parser.fault();
      onProse(parser.line, text);
      parser.at = end;
    }
  }
}

/** As `outerValues`, with problems logged. Damage refuses the file, since all that follows it is in doubt. */
export function* records({ bytes, log, onFraction }: Input): Generator<JsonNode> {
  const parser = new JsonParser(bytes);
  let nextReport = 0;
  let hasRecord = false;
  try {
    for (const record of outerValues(parser, (line, text) => log.add(PROSE_AROUND, line, text))) {
      if (parser.at >= nextReport) {
        onFraction?.(parser.at / bytes.length);
        nextReport = parser.at + (1 << 21);
      }
      hasRecord = true;
      yield record;
    }
  } catch (error) {
    if (!(error instanceof JsonFault)) throw error;
    const excerpt = excerptAt(bytes, error.offset);
    // A system that stopped while writing JSON Lines is scored on its whole records.
    if (error.problem !== CUT_SHORT || !hasRecord || log.file !== 'system')
      throw log.refusal(error.problem, error.line, excerpt);
    log.add(LAST_RECORD_CUT, error.line, excerpt);
  }
  if (parser.loose) log.add(LOOSE_SYNTAX, parser.loose.line, excerptAt(bytes, parser.loose.offset));
}

/** The lists and objects in a list. Any other item but null is reported. */
export function* nodesIn(input: Input, list: JsonList): Generator<JsonNode> {
  for (const item of list.items) {
    if (isNode(item)) yield item;
    else if (item !== null) reportShape(input, item, list);
  }
}

/** The objects of a file that holds one a document: alone, one a line, or in a list. Some lists may count as one. */
export function* documents<Whole extends JsonList = never>(
  input: Input,
  isWhole?: (list: JsonList) => list is Whole,
  nodes = records(input),
): Generator<JsonObject | Whole> {
  for (const node of nodes)
    if (node instanceof JsonObject || isWhole?.(node)) yield node;
    else yield* documents(input, isWhole, nodesIn(input, node));
}
