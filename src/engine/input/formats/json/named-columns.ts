import type { Word } from '../../../corpus/sentence.ts';
import { fault } from '../../../problems/notice.ts';
import type { ColumnRole } from '../../layout.ts';
import type { Input } from '../format.ts';
import type { Grid } from '../layout/grid.ts';
import { LABEL_LAYERS } from '../layout/looks.ts';
import { meaningOf } from '../layout/names.ts';
import { jsonFeatures, jsonForm, jsonHead, jsonInteger, jsonLabel } from './fields.ts';
import { limitSentence, report, reportShape } from './problems.ts';
import { JsonList, JsonObject, type Field, type Json } from './value.ts';

const UNEVEN = fault(
  'malformed',
  'json-uneven-lists',
  'This list is not as long as the list of tokens, so it is unknown which token each value belongs to.',
  'Give one value for each token, with null where there is none.',
);

export const TOKEN_KEYS = ['tokens', 'words', 'forms'];
export const FORM_KEYS = ['token', 'word', 'form', 'text'];
const LAYERS = [...LABEL_LAYERS, 'tag', 'deps'] as const;
type Layer = (typeof LAYERS)[number];

/** The names of class ids, as a list or keyed by id. */
export function fieldNamesOf(object: JsonObject): Field {
  return object.firstOf(['names', 'tag_names', 'label_names', 'id2label']);
}

export function fieldNameOf(tag: Field, names: Field): Field {
  if (typeof tag !== 'number') return tag;
  if (names instanceof JsonList) return names.items[tag] ?? tag;
  return names instanceof JsonObject ? (names.fields[tag] ?? tag) : tag;
}

/** Reads words from objects, by the key that holds each layer. */
export class KeyedWords {
  readonly tokenKeys: string[];
  readonly formKeys: string[];
  private readonly keys: Partial<Record<ColumnRole, string>> = {};
  private readonly seen: Set<string>;

  constructor(
    private readonly input: Input,
    grid: Grid | null,
  ) {
    grid?.roles.forEach((role, i) => role && (this.keys[role] = grid.names?.[i]));
    this.seen = new Set(grid?.names);
    const { form = [] } = this.keys;
    [this.tokenKeys, this.formKeys] = [TOKEN_KEYS, FORM_KEYS].map((usual) => [form, usual].flat());
    input.traits.loneTags = this.keys.tag !== undefined;
  }

  tokensOf(object: JsonObject): JsonList | undefined {
    return this.tokenKeys.map((key) => object.fields[key]).find((value) => value instanceof JsonList);
  }

  /** A key that the start of the file lacks, or has in another length, takes the layer that it names. */
  private learn({ fields }: JsonObject, isColumn: (value: Field) => boolean): void {
    const { keys, input } = this;
    for (const key in fields) {
      if (this.seen.has(key) || !isColumn(fields[key])) continue;
      this.seen.add(key);
      const { role } = meaningOf(key);
      const isTaken = role === 'tag' ? (keys.upos ?? keys.xpos) : role?.endsWith('pos') && keys.tag;
      if (input.options?.columns === undefined && role && role !== 'form' && role !== 'spans' && !isTaken)
        keys[role] ??= key;
      input.traits.loneTags ||= keys.tag !== undefined;
    }
  }

  private word(form: string, line: number, place: JsonObject, value: (layer: Layer) => Field): Word {
    const { input } = this;
    const [deps, spans] = [value('deps'), value('spans')];
    return {
      form,
      lemma: jsonLabel(input, value('lemma'), place),
      upos: jsonLabel(input, value('upos') ?? value('tag'), place),
      xpos: jsonLabel(input, value('xpos'), place),
      feats: jsonFeatures(input, value('feats'), place),
      head: jsonHead(input, value('head'), place),
      deprel: jsonLabel(input, value('deprel'), place),
      deps: typeof deps === 'string' && /^\d/.test(deps) ? deps : undefined,
      spans: jsonLabel(input, typeof spans === 'number' && spans >= 0 ? String(spans) : spans, place),
      misc: jsonLabel(input, value('boundary'), place),
      line,
    };
  }

  /** A word such as `{"token": "Hi", "tag": "INTJ"}`. */
  ofObject(object: JsonObject): Word {
    const { keys, input } = this;
    this.learn(object, (value) => value !== null);
    const form = jsonForm(input, object.firstOf(this.formKeys), object);
    return this.word(form, object.line, object, (layer) => keys[layer] && object.fields[keys[layer]]);
  }

  /** The words of an object that has a list of tokens and a parallel list for each layer. */
  ofColumns(object: JsonObject, tokens: JsonList, names: Field): Word[] {
    const { keys, input } = this;
    limitSentence(input, tokens.items.length, tokens);
    const columns: Partial<Record<Layer, Json[]>> = {};
    for (const [layer, column] of this.columnsOf(object)) {
      if (!(column instanceof JsonList)) reportShape(input, column, object);
      else if (column.items.length !== tokens.items.length) report(input, UNEVEN, column);
      else columns[layer] = column.items;
    }
    // One list of names cannot serve two tagsets.
    const named = (['spans', 'tag', 'upos', 'xpos'] as const).find((layer) => keys[layer]);
    return tokens.items.map((token, i) =>
      this.word(jsonForm(input, token, tokens), tokens.lineOf(i), object, (layer) =>
        fieldNameOf(columns[layer]?.[i], layer === named ? names : undefined),
      ),
    );
  }

  /** What an object has under the key of each layer. A `label` that is no list labels the whole sentence. */
  columnsOf(object: JsonObject): [Layer, Json][] {
    this.learn(
      object,
      (value) =>
        value instanceof JsonList || (value !== null && value !== object.firstOf(['label', 'labels'])),
    );
    return LAYERS.flatMap((layer): [Layer, Json][] => {
      const column = object.fields[this.keys[layer] ?? ''] ?? null;
      return column === null ? [] : [[layer, column]];
    });
  }

  /** Splits `{"tokens": [[…], […]], "tags": [[…], […]]}` into an object a sentence. */
  unbatch(object: JsonObject, tokens: JsonList): JsonObject[] {
    const rows = tokens.items.map((_, i) => new JsonObject(tokens.lineOf(i), tokens.offset));
    for (const key of new Set([...this.tokenKeys, ...LAYERS.flatMap((layer) => this.keys[layer] ?? [])])) {
      const column = object.fields[key];
      if (!(column instanceof JsonList)) continue;
      if (column.items.length !== rows.length) report(this.input, UNEVEN, column);
      else rows.forEach((row, i) => (row.fields[key] = column.items[i]));
    }
    return rows;
  }
}

/** CoreNLP lists a sentence's arcs beside its tokens. */
export function withArcs(input: Input, words: Word[], sentence: JsonObject): Word[] {
  const arcs = sentence.firstOf(['basicDependencies', 'basic-dependencies']);
  for (const arc of arcs instanceof JsonList ? arcs.items : []) {
    const word = arc instanceof JsonObject && words[(jsonInteger(arc.fields.dependent) ?? 0) - 1];
    if (!word) reportShape(input, arc, sentence);
    else
      [word.head, word.deprel] = [
        jsonHead(input, arc.fields.governor, arc),
        jsonLabel(input, arc.fields.dep, arc)?.replace(/^ROOT$/, 'root'),
      ];
  }
  return words;
}
