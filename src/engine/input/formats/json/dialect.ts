import { memoizeWeak } from '../../../primitives/memoize.ts';
import type { FileSample } from '../format.ts';
import { isMarkedText, itemsOf } from './offset-text.ts';
import { JsonParser } from './parser.ts';
import { holdsJson } from './recognise.ts';
import { outerValues } from './records.ts';
import { JsonFault } from './scanner.ts';
import { JsonList, JsonObject, type Json } from './value.ts';

/** `arrays` also takes JSON that is damaged or none of ours, and refuses it, so that it is never read as text. */
export type JsonDialect = 'offsets' | 'stanza' | 'trankit' | 'spacy' | 'udpipe' | 'arrays';

/** How many values, and items of each list, are looked at. The first few may be empty. */
const LOOK_AT = 32;

function dialectOfObject({ fields }: JsonObject): JsonDialect | undefined {
  if (typeof fields.result === 'string') return 'udpipe';
  if (fields.sentences instanceof JsonList) return dialectOfValue(fields.sentences);
  if (fields.tokens instanceof JsonList) {
    const [token] = fields.tokens.items;
    if (!(token instanceof JsonObject)) return token === undefined ? undefined : 'arrays';
    if (typeof fields.text === 'string' && 'start' in token.fields && 'end' in token.fields) return 'spacy';
    return isNumberedWord(token) ? 'trankit' : 'arrays';
  }
  return undefined;
}

function isNumberedWord({ fields }: JsonObject): boolean {
  // A data set of raw sentences has ids and texts too.
  if (typeof fields.text === 'string' && /\S \D/.test(fields.text) && Object.keys(fields).length <= 2)
    return false;
  const hasOtherNames = ['pos', 'tag', 'dep', 'tokens', 'words', 'sentences'].some((key) => key in fields);
  return 'id' in fields && ('text' in fields || 'form' in fields) && (!hasOtherNames || 'upos' in fields);
}

function dialectOfValue(value: Json): JsonDialect | undefined {
  if ([value, ...itemsOf(value)].some(isMarkedText)) return 'offsets';
  if (value instanceof JsonObject) return dialectOfObject(value);
  if (!(value instanceof JsonList)) return undefined;
  for (const item of value.items) {
    const isWord = item instanceof JsonObject && isNumberedWord(item) && !item.keyAmong(['tokens', 'words']);
    const dialect = isWord ? 'stanza' : dialectOfValue(item);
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
