import { commonest, shareOf } from '../format.ts';
import { itemsOf } from '../layout/items.ts';
import { tagShare } from '../tag-shape.ts';

/** Tables with a sentence in each row, whose cells list its words and their labels. */

const PRINTED = /^\[(?:['"].*['"]|[-\d, ]+)\]$/;
const ITEM = /'((?:[^'\\]|\\.)*)'|"((?:[^"\\]|\\.)*)"|-?\d+/g;

const unescaped = (text: string): string =>
  text.replace(
    /\\(?:u(\w{4})|x(\w\w)|(.))/g,
    (_, long?: string, short?: string, plain?: string) =>
      plain ?? String.fromCharCode(parseInt(long ?? short ?? '', 16)),
  );

/** The items of a list as Python prints it, or else what white space parts. */
function listIn(cell = ''): string[] {
  if (!PRINTED.test(cell)) return itemsOf(cell);
  return Array.from(cell.matchAll(ITEM), (match) => unescaped(match[1] ?? match[2] ?? match[0]));
}

/** The columns of such lists. None unless one of words runs beside one of labels. */
export function listColumns(rows: readonly string[][]): number[] {
  const width = commonest(rows.map(({ length }) => length));
  const body = rows.filter(({ length }) => length === width).slice(rows.length > 1 ? 1 : 0, 200);
  const long = Array.from({ length: width > 1 && width < 100 ? width : 0 }, (_, index) => {
    const lists = body.map((cells) => listIn(cells[index]));
    const areTags = tagShare(lists.flat()) >= 0.7;
    return {
      index,
      lists,
      areTags,
      isSure: areTags || shareOf(body, (cells) => PRINTED.test(cells[index])) >= 0.8,
    };
  }).filter(({ lists }) => lists.flat().length >= 2.5 * lists.length);
  const sure = long.find(({ isSure }) => isSure);
  const found = long.filter(
    ({ isSure, lists }) =>
      isSure || shareOf(lists, ({ length }, i) => length === sure?.lists[i].length) >= 0.5,
  );
  return found.length > 1 && found.some(({ areTags }) => !areTags) ? found.map(({ index }) => index) : [];
}

/** A row for each word, with the other cells repeated. Null if the lists differ in length. */
export function wordRows(cells: string[], columns: readonly number[]): string[][] | null {
  const lists = new Map(columns.map((i) => [i, listIn(cells[i])]));
  const [first = [''], ...others] = lists.values();
  if (others.some(({ length }) => length !== first.length)) return null;
  return first.map((_, word) => cells.map((cell, i) => lists.get(i)?.[word] ?? cell));
}
