import { namesIn, rolesIn, withRoles, type Layout } from '../../layout.ts';
import { shareOf } from '../format.ts';
import { assignRoles } from '../layout/assign-roles.ts';
import { columnsOf, holdsSentences, UNREADABLE, type LaidOutGrid } from '../layout/grid.ts';
import { itemsOf } from '../layout/items.ts';
import { meaningOf, namedRoles } from '../layout/names.ts';
import { areTagsOf, tagShare } from '../tag-shape.ts';
import { fieldNameOf, fieldNamesOf, FORM_KEYS, TOKEN_KEYS } from './named-columns.ts';
import { JsonParser } from './parser.ts';
import { outerValues } from './records.ts';
import { JsonFault } from './scanner.ts';
import { isNode, JsonList, JsonObject, type Field, type Json } from './value.ts';
import { areRemarks } from '../layout/looks.ts';

const MAX_ROWS = 2000;
const KEPT_ITEMS = 200;
const MAX_KEYS = 100;
export const WRAPPER_KEYS = ['sentences', 'data', 'rows', 'row', 'documents'];

type Row = Map<string, string>;

export interface KeyGrid extends LaidOutGrid {
  names: string[];
  /** The keys under which the words lie. */
  wrappers: string[];
}

const childrenOf = (node: Field): Field[] =>
  node instanceof JsonList ? node.items : node instanceof JsonObject ? Object.values(node.fields) : [];
const holdsText = (value: Field): boolean => typeof value === 'string' || childrenOf(value).some(holdsText);

/** Of what stands beside some words, the keys that may label them, though not with one label for each. */
function unreadable(entries: [string, Field][]): [string, string][] {
  const mayLabel = ([key, value]: [string, Field]): boolean => {
    const { role, side } = meaningOf(key);
    if (side === 'system') return value !== null;
    if (typeof value === 'string') return itemsOf(value).length > 2 && tagShare(itemsOf(value)) >= 0.7;
    // The reader itself takes CoreNLP's arcs, and reports a layer's list of the wrong length.
    const isKnown =
      /dependencies$/i.test(key) || (role && role !== 'form' && !childrenOf(value).some(isNode));
    return value instanceof JsonList && holdsText(value) && !isKnown;
  };
  return entries.filter(mayLabel).map(([key]) => [key, UNREADABLE]);
}

const cellOf = (value: Field): string =>
  isNode(value) ? (holdsText(value) ? UNREADABLE : '') : String(value ?? '');

/** A row for each word: an object with a form, or one place in lists that run beside a list of tokens. */
function rowsIn(node: Field, formKeys: string[], wrappers: Set<string>, outerNames?: Json): Row[] {
  if (node instanceof JsonList)
    return node.items.flatMap((item) => rowsIn(item, formKeys, wrappers, outerNames));
  if (!(node instanceof JsonObject)) return [];
  const names = fieldNamesOf(node) ?? outerNames;
  const entries = Object.entries(node.fields).filter(([, value]) => value !== names);
  const lists = entries.filter((entry): entry is [string, JsonList] => entry[1] instanceof JsonList);
  const tokens = formKeys.map((key) => node.fields[key]).find((value) => value instanceof JsonList);
  const flat = ({ items }: JsonList): Json[] =>
    items.flatMap((item) =>
      item instanceof JsonList && !tokens?.items.some((token) => typeof token === 'string')
        ? item.items
        : item,
    );
  const forms = tokens ? flat(tokens) : [];
  const beside = lists
    .map(([key, list]) => [key, flat(list)] as const)
    .filter(([, items]) => items.length === forms.length);
  if (typeof forms[0] === 'string' && (beside.length > 1 || typeof tokens?.items[0] === 'string')) {
    const others = unreadable(entries);
    return forms.map(
      (_, i) =>
        new Map([
          ...others,
          ...beside.map(([key, items]) => [key, cellOf(fieldNameOf(items[i], names))] as const),
        ]),
    );
  }
  const isWord =
    typeof node.firstOf(formKeys) === 'string' && !lists.some(([, list]) => list.items.some(isNode));
  if (!tokens && isWord) return [new Map(entries.map(([key, value]) => [key, cellOf(value)]))];

  const holders = entries
    .map(([key, value]) => ({ key, value, rows: rowsIn(value, formKeys, wrappers, names) }))
    .filter(({ rows }) => rows.length > 0);
  const holder =
    holders.find(({ key, value }) => (tokens ? value === tokens : WRAPPER_KEYS.includes(key))) ??
    (!tokens && holders.length === 1 ? holders[0] : undefined);
  if (!holder) return [];
  if (!tokens) wrappers.add(holder.key);
  const others = unreadable(entries.filter(([key]) => key !== holder.key));
  return holder.rows.map((row) => new Map([...row, ...others.filter(([key]) => !row.has(key))]));
}

function firstValues(bytes: Uint8Array): Json[] {
  const values: Json[] = [];
  try {
    for (const value of outerValues(new JsonParser(bytes, KEPT_ITEMS), () => {}))
      if (values.push(value) >= MAX_ROWS || value.offset > 200 * MAX_ROWS) break;
  } catch (error) {
    if (!(error instanceof JsonFault)) throw error;
  }
  return values;
}

const keysIn = (node: Field): string[] => [
  ...new Set([
    ...(node instanceof JsonObject ? Object.keys(node.fields) : []),
    ...childrenOf(node).flatMap(keysIn),
  ]),
];

function gridBy(values: Json[], formKeys: string[]): KeyGrid | null {
  const wrappers = new Set<string>();
  const rows = values.flatMap((value) => rowsIn(value, formKeys, wrappers)).slice(0, MAX_ROWS);
  const names = [...new Set(rows.flatMap((row) => [...row.keys()]))].slice(0, MAX_KEYS);
  const cells = rows.map((row) => names.map((name) => row.get(name) ?? ''));
  const form = formKeys.find((key) => rows[0]?.has(key) && rows[0].get(key) !== UNREADABLE);
  const roles = namedRoles(names).map((role, i) =>
    names[i] === form ? 'form' : ['form', 'id', 'sentence', 'misc'].includes(role ?? '') ? null : role,
  );
  const columns = columnsOf(cells, names.length);
  return form === undefined ? null : { names, columns, roles, layout: {}, wrappers: [...wrappers] };
}

/** Where no key names the words, they are the most varied strings that stand beside tags, or a list of tags alone. */
function unnamedGrid(values: Json[], keys: string[]): KeyGrid | undefined {
  const judged = keys.flatMap((key) => {
    const grid = gridBy(values, [key]);
    const forms = grid?.columns[grid.names.indexOf(key)] ?? [];
    const isBare = tagShare(forms) >= 0.7 && grid?.names.length === 1;
    const hasTags =
      !meaningOf(key).role && grid?.columns.some((other) => other !== forms && areTagsOf(forms, other));
    const isLikely =
      forms.length > 1 && (isBare || hasTags) && shareOf(forms, (form) => form.includes(' ')) < 0.3;
    return grid && isLikely ? { grid, variety: new Set(forms).size * (2 - tagShare(forms)) } : [];
  });
  return judged.sort((a, b) => b.variety - a.variety)[0]?.grid;
}

/** The first words of a JSON file as a table, with a column for each key. Null if its words have no keys. */
export function keyGrid(bytes: Uint8Array, { columns: layout }: Layout): KeyGrid | null {
  const values = firstValues(bytes);
  const keys = [...new Set(values.flatMap(keysIn))].slice(0, MAX_KEYS);
  const wanted = namesIn(layout ?? '');
  const formKeys = [
    ...wanted.filter((_, i) => rolesIn(layout ?? '', wanted)[i] === 'form'),
    ...TOKEN_KEYS,
    ...FORM_KEYS,
    ...keys
      .filter((key) => meaningOf(key).role === 'form')
      .sort((a, b) => meaningOf(a).rank - meaningOf(b).rank),
  ];
  const named = gridBy(values, formKeys);
  const grid = named && !holdsSentences(named) ? named : (unnamedGrid(values, keys) ?? named);
  if (!grid) return null;
  // Under unknown names, the first tags are the file's tags until the other file says otherwise.
  const tags = grid.columns.findIndex(
    (values, i) => !grid.roles[i] && tagShare(values) >= 0.7 && !areRemarks(values),
  );
  if (tags >= 0 && grid.roles.filter(Boolean).length === 1) grid.roles[tags] = 'tag';
  const roles = layout === undefined ? assignRoles(grid, 'gold').roles : rolesIn(layout, grid.names);
  return { ...grid, roles, layout: withRoles({}, roles, grid.names) };
}
