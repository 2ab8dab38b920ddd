import type { Word } from '../../../corpus/sentence.ts';
import { fault, warning } from '../../../problems/notice.ts';
import type { Input } from '../format.ts';
import { jsonFeatures, jsonForm, jsonHead, jsonLabel } from './fields.ts';
import { limitSentence, report, reportShape } from './problems.ts';
import { JsonList, JsonObject, type Json } from './value.ts';

const UNEVEN = fault(
  'malformed',
  'json-uneven-lists',
  'This list is not as long as the list of tokens, so it is unknown which token each value belongs to.',
  'Give one value for each token, with null where there is none.',
);
const SPARE_TAGS = warning(
  'not-read',
  'json-spare-tags',
  'There are several kinds of tag, and those whose key names no layer were not read.',
  'Name the tags that should be scored "upos" and "xpos".',
);

export const TOKEN_KEYS = ['tokens', 'words', 'forms'];
export const FORM_KEYS = ['token', 'word', 'form', 'text'];
const LONE_TAG_KEYS = ['pos_tags', 'pos', 'tags', 'tag', 'labels', 'label'];
const LAYER_KEYS = {
  lemma: ['lemmas', 'lemma'],
  upos: ['upos', 'upos_tags'],
  xpos: ['xpos', 'xpos_tags'],
  feats: ['feats', 'morph'],
  head: ['heads', 'head'],
  deprel: ['deprels', 'deprel', 'dep'],
};
type Layer = keyof typeof LAYER_KEYS;
type Keys = Partial<Record<Layer, string>>;

/** The names of class ids, as a list or keyed by id. */
export function fieldNamesOf(object: JsonObject): Json | undefined {
  return object.firstOf(['names', 'tag_names', 'label_names', 'id2label']);
}

export function fieldNameOf(tag: Json | undefined, names: Json | undefined): Json | undefined {
  if (typeof tag !== 'number') return tag;
  if (names instanceof JsonList) return names.items[tag] ?? tag;
  return names instanceof JsonObject ? (names.fields[tag] ?? tag) : tag;
}

/** The key that holds each layer. Tags under a key that names no layer are held as UPOS. */
function keysOf(input: Input, object: JsonObject, isColumn: (value: Json | undefined) => boolean): Keys {
  const keys: Keys = {};
  for (const layer of Object.keys(LAYER_KEYS) as Layer[]) keys[layer] = object.keyAmong(LAYER_KEYS[layer]);
  const lone = LONE_TAG_KEYS.filter(
    (key) => object.keyAmong([key]) && (!key.startsWith('label') || isColumn(object.fields[key])),
  );
  if (lone.length > 0 && !keys.upos && !keys.xpos) {
    keys.upos = lone.shift();
    input.traits.loneTags = true;
  }
  if (lone.length > 0) report(input, SPARE_TAGS, object);
  return keys;
}

function wordOf(
  input: Input,
  form: string,
  line: number,
  place: JsonObject,
  value: (layer: Layer) => Json | undefined,
): Word {
  return {
    form,
    lemma: jsonLabel(input, value('lemma'), place),
    upos: jsonLabel(input, value('upos'), place),
    xpos: jsonLabel(input, value('xpos'), place),
    feats: jsonFeatures(input, value('feats'), place),
    head: jsonHead(input, value('head'), place),
    deprel: jsonLabel(input, value('deprel'), place),
    line,
  };
}

/** A word such as `{"token": "Hi", "tag": "INTJ"}`. */
export function wordOfObject(input: Input, object: JsonObject): Word {
  const keys = keysOf(input, object, () => true);
  const form = jsonForm(input, object.firstOf(FORM_KEYS), object);
  return wordOf(input, form, object.line, object, (layer) => keys[layer] && object.fields[keys[layer]]);
}

/** The words of an object that has a list of tokens and a parallel list for each layer. */
export function wordsOfColumns(
  input: Input,
  object: JsonObject,
  tokens: JsonList,
  names: Json | undefined,
): Word[] {
  limitSentence(input, tokens.items.length, tokens);
  const keys = keysOf(input, object, (value) => value instanceof JsonList);
  const columns: Partial<Record<Layer, Json[]>> = {};
  for (const [layer, key] of Object.entries(keys) as [Layer, string | undefined][]) {
    const column = key && object.fields[key];
    if (key === undefined) continue;
    if (!(column instanceof JsonList)) reportShape(input, column, object);
    else if (column.items.length !== tokens.items.length) report(input, UNEVEN, column);
    else columns[layer] = column.items;
  }
  // One list of names cannot serve two tagsets.
  const named = keys.upos ? 'upos' : 'xpos';
  return tokens.items.map((token, i) =>
    wordOf(input, jsonForm(input, token, tokens), tokens.lineOf(i), object, (layer) =>
      fieldNameOf(columns[layer]?.[i], layer === named ? names : undefined),
    ),
  );
}

/** Splits `{"tokens": [[…], […]], "tags": [[…], […]]}` into an object a sentence. */
export function unbatch(input: Input, object: JsonObject, tokens: JsonList): JsonObject[] {
  const rows = tokens.items.map((_, i) => new JsonObject(tokens.lineOf(i), tokens.offset));
  for (const key of [TOKEN_KEYS, LONE_TAG_KEYS, Object.values(LAYER_KEYS).flat()].flat()) {
    const column = object.fields[key];
    if (!(column instanceof JsonList)) continue;
    if (column.items.length !== rows.length) report(input, UNEVEN, column);
    else rows.forEach((row, i) => (row.fields[key] = column.items[i]));
  }
  return rows;
}

export function hasColumns(object: JsonObject): boolean {
  return [LONE_TAG_KEYS, ...Object.values(LAYER_KEYS)].some(
    (keys) => object.firstOf(keys) instanceof JsonList,
  );
}
