import { memoizeWeak } from '../../../primitives/memoize.ts';
import type { FileSample } from '../format.ts';
import { areEntitiesAlone, isMarkedText, itemsOf } from './offset-text.ts';
import { JsonParser } from './parser.ts';
import { holdsJson } from './recognise.ts';
import { outerValues } from './records.ts';
import { JsonFault } from './scanner.ts';
import { JsonList, JsonObject, type Json } from './value.ts';

/** `arrays` also takes JSON that is damaged or none of ours, and refuses it, so that it is never read as text. */
export type JsonDialect = 'offsets' | 'stanza' | 'trankit' | 'spacy' | 'udpipe' | 'arrays';

/** How many values, and items of each list, are looked at. The first few may be empty. */
const LOOK_AT = 32;

/** A tool's reader takes only that tool's keys. Any other may hold the prediction. */
const SPACY_KEYS = /^(?:id|start|end|text|tag|pos|morph|lemma|dep|head)$/;
const STANZA_KEYS =
  /^(?:id|text|form|lemma|[ux]pos|feats|head|deprel|deps|misc|(?:start|end)_char|(?:multi_)?ner|d?span|expanded|spaces_\w+|manual_expansion|coref_chains)$/;

const haveOnly = (keys: RegExp, items: Json[]): boolean =>
  items.every(
    (item) => !(item instanceof JsonObject) || Object.keys(item.fields).every((key) => keys.test(key)),
  );

function dialectOfObject({ fields }: JsonObject): JsonDialect | undefined {
  if (typeof fields.result === 'string') return 'udpipe';
  if (fields.sentences instanceof JsonList) return dialectOfValue(fields.sentences);
  if (fields.tokens instanceof JsonList) {
    const [token] = fields.tokens.items;
    if (!(token instanceof JsonObject)) return token === undefined ? undefined : 'arrays';
    const { items } = fields.tokens;
    const hasOffsets = typeof fields.text === 'string' && 'start' in token.fields && 'end' in token.fields;
    const hasOtherLists = Object.keys(fields).some(
      (key) => fields[key] instanceof JsonList && !/^(?:tokens|sents|ents|d?span)$/.test(key),
    );
    if (hasOtherLists) return 'arrays';
    if (hasOffsets && haveOnly(SPACY_KEYS, items)) return 'spacy';
    return areNumberedWords(items) ? 'trankit' : 'arrays';
  }
  return undefined;
}

function areNumberedWords(items: Json[]): boolean {
  const [first] = items;
  if (!(first instanceof JsonObject)) return false;
  const { fields } = first;
  // A data set of raw sentences has ids and texts too.
  if (typeof fields.text === 'string' && /\S \D/.test(fields.text) && Object.keys(fields).length <= 2)
    return false;
  const isNumbered = 'id' in fields && fields.id !== 0 && ('text' in fields || 'form' in fields);
  return isNumbered && haveOnly(STANZA_KEYS, items) && ('upos' in fields || !('ner' in fields));
}

function dialectOfValue(value: Json): JsonDialect | undefined {
  if ([value, ...itemsOf(value)].some(isMarkedText) || areEntitiesAlone(value)) return 'offsets';
  if (value instanceof JsonObject) return dialectOfObject(value);
  if (!(value instanceof JsonList)) return undefined;
  if (areNumberedWords(value.items)) return 'stanza';
  for (const item of value.items) {
    const dialect = dialectOfValue(item);
    if (dialect) return dialect;
  }
  return undefined;
}

/** The reader for a file's JSON, or null if the file is not JSON. */
export const jsonDialectOf = memoizeWeak(({ text, bytes }: FileSample): JsonDialect | null => {
  const isSure = holdsJson(text);
  if (!isSure && !/^\s*[[{]/.test(text)) return null;
  let hasProse = false;
  let count = 0;
  try {
    for (const value of outerValues(new JsonParser(bytes, LOOK_AT), () => (hasProse = true))) {
      const dialect = dialectOfValue(value);
      if (dialect && (isSure || !hasProse)) return dialect;
      if (++count === LOOK_AT || (hasProse && !isSure)) break;
    }
  } catch (error) {
    if (!(error instanceof JsonFault)) throw error;
    return isSure ? 'arrays' : null;
  }
  return isSure || !hasProse ? 'arrays' : null;
});
