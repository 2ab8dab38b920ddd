import { namesIn, rolesIn, withRoles, type Layout } from '../../layout.ts';
import { assignRoles } from '../layout/assign-roles.ts';
import type { LaidOutGrid } from '../layout/grid.ts';
import { meaningOf, namedRoles } from '../layout/names.ts';
import { fieldNameOf, fieldNamesOf, FORM_KEYS, TOKEN_KEYS } from './named-columns.ts';
import { JsonParser } from './parser.ts';
import { outerValues } from './records.ts';
import { JsonFault } from './scanner.ts';
import { isNode, JsonList, JsonObject, type Json } from './value.ts';

const MAX_ROWS = 2000;
const KEPT_ITEMS = 200;

type Row = Map<string, string>;

/** Stands for a prediction that is not one label for each word, so that it is named among the keys that were not used. */
const UNREADABLE = '…';
const isPrediction = (key: string): boolean => meaningOf(key).side === 'system';

function cellOf(value: Json | undefined, key: string): string {
  if (isNode(value)) return isPrediction(key) ? UNREADABLE : '';
  return value === null || value === undefined ? '' : String(value);
}

/** A row for each word: an object with a form, or one place in lists that run beside a list of tokens. */
function* rowsIn(node: Json | undefined, formKeys: string[], outerNames?: Json): Generator<Row> {
  if (node instanceof JsonList) for (const item of node.items) yield* rowsIn(item, formKeys, outerNames);
  if (!(node instanceof JsonObject)) return;
  const names = fieldNamesOf(node) ?? outerNames;
  const entries = Object.entries(node.fields);
  const lists = entries.filter(
    (entry): entry is [string, JsonList] => entry[1] instanceof JsonList && entry[1] !== names,
  );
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
  if (typeof forms[0] === 'string' && (beside.length > 1 || typeof tokens?.items[0] === 'string'))
    for (const i of forms.keys())
      yield new Map([
        ...entries.flatMap(([key, value]) =>
          isPrediction(key) && value !== null ? [[key, UNREADABLE] as const] : [],
        ),
        ...beside.map(([key, items]) => [key, cellOf(fieldNameOf(items[i], names), key)] as const),
      ]);
  else if (tokens) yield* rowsIn(tokens, formKeys, names);
  else if (typeof node.firstOf(formKeys) === 'string' && !lists.some(([, list]) => list.items.some(isNode)))
    yield new Map(entries.map(([key, value]) => [key, cellOf(value, key)]));
  else for (const [, value] of entries) yield* rowsIn(value, formKeys, names);
}

/** The first words of a JSON file as a table, with a column for each key. Null if its words have no keys. */
export function keyGrid(bytes: Uint8Array, { columns: layout }: Layout): LaidOutGrid | null {
  const wanted = namesIn(layout ?? '');
  const formKeys = [
    ...wanted.filter((_, i) => rolesIn(layout ?? '', wanted)[i] === 'form'),
    ...TOKEN_KEYS,
    ...FORM_KEYS,
  ];
  const rows: Row[] = [];
  try {
    let records = 0;
    for (const value of outerValues(new JsonParser(bytes, KEPT_ITEMS), () => {})) {
      for (const row of rowsIn(value, formKeys)) if (rows.push(row) >= MAX_ROWS) break;
      if (rows.length >= MAX_ROWS || ++records >= MAX_ROWS) break;
    }
  } catch (error) {
    if (!(error instanceof JsonFault)) throw error;
  }
  if (rows.length === 0) return null;
  const names = [...new Set(rows.flatMap((row) => [...row.keys()]))].slice(0, 100);
  const columns = names.map((name) => rows.map((row) => row.get(name) ?? ''));
  const named = namedRoles(names).map((role) =>
    role === 'id' || role === 'sentence' || role === 'misc' ? null : role,
  );
  const roles =
    layout === undefined
      ? assignRoles({ names, columns, roles: named }, 'gold').roles
      : rolesIn(layout, names);
  return { names, columns, roles, layout: withRoles({}, roles, names) };
}
