import { plainToken, type Sentence, type Word } from '../../corpus/sentence.ts';
import { fault } from '../../problems/notice.ts';
import { namesIn, withRole, withRoles } from '../layout.ts';
import type { Format, Input } from './format.ts';
import { jsonForm, jsonLabel } from './json/fields.ts';
import { keyGrid, WRAPPER_KEYS } from './json/key-grid.ts';
import { fieldNameOf, fieldNamesOf, KeyedWords, withArcs } from './json/named-columns.ts';
import { unfolder } from './json/parser.ts';
import { limitSentence, report, reportShape, UNKNOWN_SHAPE } from './json/problems.ts';
import { nodesIn, records } from './json/records.ts';
import { isNode, JsonList, JsonObject, type Json, type JsonNode } from './json/value.ts';
import { joinCharacters } from './layout/characters.ts';
import { holdsSentences, layoutMisfit, unusedColumns } from './layout/grid.ts';
import { meaningOf } from './layout/names.ts';
import { tagShare } from './tag-shape.ts';

const NOT_A_PAIR = fault(
  'ambiguous',
  'json-not-a-pair',
  'This list is not a [token, tag] pair, so it is unclear what its values are.',
  'Give each token exactly one tag, or name the layers: {"tokens": […], "upos": […], "lemmas": […]}.',
);

/** Enough lines to tell words from sentences. */
const LONG_RUN = 10_000;
/** Capitals, or a positional tag such as `subst:sg`. */
const TAG = /^(?:\P{Ll}+|[a-z]+:[a-z\d:.]+)$/u;

/** A list that holds no list or object. */
type FlatList = JsonList & { items: Exclude<Json, JsonNode>[] };

function isFlat(value: Json): value is FlatList {
  return value instanceof JsonList && !value.items.some(isNode);
}

/** A multi-word token may have an object of its own, before those of its words. */
const isNoRange = ({ fields: { id } }: JsonObject): boolean =>
  !(id instanceof JsonList && id.items.length === 2);

/** Whether flat lists are each a token with its annotation, as opposed to each a sentence of tokens. */
function areWords(rows: JsonList[]): boolean {
  if (rows.filter(({ items }) => items.length === 2).length * 2 > rows.length) return true;
  const isTag = (item: Json): boolean => typeof item === 'string' && TAG.test(item) && /[A-Za-z]/.test(item);
  // Lists that open with tags as well are the tags of whole sentences.
  if (tagShare(rows.flatMap(({ items }) => items.map(String))) >= 0.9) return false;
  return [1, 2].some(
    (column) =>
      rows.filter(({ items }) => items.length <= 10 && isTag(items[column])).length >
      Math.max(1, rows.length / 2),
  );
}

/** Finds the sentences in nested lists and objects. The parser's depth limit bounds the recursion. */
class ArrayReader {
  /** Settled by the first flat lists, since a short sentence alone could be read either way. */
  private rowsAreWords: boolean | undefined;

  /** `text` alone is more often a whole sentence than a word. */
  readonly isWord = (value: Json): value is JsonObject => {
    const { keyed } = this;
    if (!(value instanceof JsonObject) || keyed.tokensOf(value) || value.keyAmong(this.wrappers))
      return false;
    const key = value.keyAmong(keyed.formKeys);
    return key !== undefined && (key !== 'text' || Object.keys(value.fields).length > 1);
  };

  constructor(
    private readonly input: Input,
    private readonly keyed: KeyedWords,
    private readonly wrappers: string[],
  ) {}

  *read(node: JsonNode, names?: Json): Generator<Word[]> {
    if (node instanceof JsonList) yield* this.readList(node, names);
    else yield* this.readObject(node, fieldNamesOf(node) ?? names);
  }

  private *readObject(object: JsonObject, names: Json | undefined): Generator<Word[]> {
    const { input, keyed } = this;
    const tokens = keyed.tokensOf(object);
    const wrapped = object.firstOf(this.wrappers);
    if (!(tokens instanceof JsonList)) {
      if (isNode(wrapped)) yield* this.read(wrapped, names);
      else reportShape(input, object, object);
    } else if (isFlat(tokens)) yield keyed.ofColumns(object, tokens, names);
    else if (!keyed.columnsOf(object).some(([, column]) => column instanceof JsonList))
      for (const words of this.readList(tokens, names)) yield withArcs(input, words, object);
    else if (!tokens.items.every(isFlat)) reportShape(input, object, object);
    else for (const row of keyed.unbatch(object, tokens)) yield* this.readObject(row, names);
  }

  private *readList(list: JsonList, names: Json | undefined): Generator<Word[]> {
    const { input } = this;
    const { items } = list;
    const sentence = <Item>(words: Item[], toWord: (item: Item, index: number) => Word): Word[] => {
      limitSentence(input, words.length, list);
      return words.map(toWord);
    };
    if (items.length === 0) return;
    if (!items.some(isNode)) {
      if (this.rowsAreWords || items.every((item) => typeof item !== 'string'))
        reportShape(input, list, list);
      else yield sentence(items, (item, i) => ({ form: jsonForm(input, item, list), line: list.lineOf(i) }));
    } else if (items.every(this.isWord))
      yield sentence(items.filter(isNoRange), (item) => this.keyed.ofObject(item));
    else if (this.rowsAreWords !== false && items.every(isFlat) && this.holdsWords(items))
      yield sentence(items, (row) => this.pair(row, names));
    else for (const item of nodesIn(input, list)) yield* this.read(item, names);
  }

  private holdsWords(rows: JsonList[]): boolean {
    if (!rows.some(({ items }) => items.some((item) => typeof item === 'string'))) return false;
    return (this.rowsAreWords ??= areWords(rows));
  }

  private pair(row: JsonList, names: Json | undefined): Word {
    const { input } = this;
    if (row.items.length !== 2) report(input, NOT_A_PAIR, row);
    input.traits.loneTags = true;
    const [form, tag] = row.items;
    return {
      form: jsonForm(input, form, row),
      upos: jsonLabel(input, fieldNameOf(tag, names), row),
      line: row.line,
    };
  }
}

/** Lines that each hold a flat list or one word mean what they would mean inside one list. */
function* gathered(input: Input, isWord: ArrayReader['isWord']): Generator<JsonNode> {
  const unfold = unfolder(input.bytes);
  let run: JsonList | undefined;
  for (const record of records(input)) {
    if (isFlat(record) || isWord(record)) {
      const node: JsonNode = record;
      (run ??= new JsonList(node.line, node.offset)).add(node, node.line);
      const { items } = run;
      if (items.length > LONG_RUN) node.fold(unfold);
      limitSentence(input, items.length, run);
      // Lines that are sentences need not wait for the rest of the file.
      if (items.length === LONG_RUN && items.every(isFlat) && !areWords(items)) {
        yield run;
        run = undefined;
      }
      continue;
    }
    if (run) yield run;
    run = undefined;
    yield record;
  }
  if (run) yield run;
}

export const arrays: Format = {
  id: 'arrays',
  name: 'Token and tag arrays',
  /** Any key may hold the words, if none says so by its name. */
  layouts({ bytes }) {
    const { names = [], roles = [] } = keyGrid(bytes, {}) ?? {};
    if (names.some((name) => meaningOf(name).role === 'form')) return [];
    return names.slice(0, 20).map((_, i) => withRoles({}, withRole(roles, i, 'form'), names));
  },
  grid: ({ bytes }, layout) => keyGrid(bytes, layout),
  *sentences(input): Generator<Sentence> {
    const { log, options = {} } = input;
    const grid = keyGrid(input.bytes, options);
    const { columns = '' } = options;
    if (namesIn(columns).some((name) => !grid?.names.includes(name)))
      throw log.refusal(layoutMisfit(columns, grid ?? { columns: [[]] }), 1);
    if (grid && holdsSentences(grid)) throw log.refusal(UNKNOWN_SHAPE, 1);
    const unused = grid && unusedColumns(grid, 'key');
    if (unused) log.addOnce(unused, 1);
    const reader = new ArrayReader(input, new KeyedWords(input, grid), [
      ...WRAPPER_KEYS,
      ...(grid?.wrappers ?? []),
    ]);
    const { isWord } = reader;
    let count = 0;
    let isBare = true;
    for (const record of gathered(input, isWord)) {
      isBare &&= record instanceof JsonList && record.items.every((item) => isFlat(item) || isWord(item));
      for (const words of reader.read(record)) {
        count++;
        const sentence = { tokens: words.map((word) => plainToken(word)) };
        yield grid?.roles.includes('boundary') ? joinCharacters(sentence, input) : sentence;
      }
    }
    input.traits.sentenceEnds = count > 1 || !isBare;
  },
};
