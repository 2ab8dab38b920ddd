import { fault, type Notice, type ProblemKind } from '../../../problems/notice.ts';
import type { Layout, Roles } from '../../layout.ts';
import { shareOf } from '../format.ts';
import { firstPieces } from './real-words.ts';

/** The start of a file with a row for each word. Its columns are a table's, the parts of an item, or JSON keys. */
export interface Grid {
  names?: string[];
  columns: string[][];
  roles: Roles;
}

/** A grid, and the layout that reads the file so. */
export interface LaidOutGrid extends Grid {
  layout: Layout;
}

export function columnsOf(rows: readonly (readonly string[])[], width: number): string[][] {
  const words = firstPieces(rows);
  return Array.from({ length: width }, (_, i) => words.map((row) => row[i] ?? ''));
}

/** Stands in each cell of a column that does not have one label for each word. */
export const UNREADABLE = '[…]';

/** Whole sentences under "text" or "tokens" are not a table of words. */
export function holdsSentences({ columns, roles }: Grid): boolean {
  return shareOf(columns[roles.indexOf('form')] ?? [], (form) => form.split(' ').length > 2) > 0.5;
}

export const filledCells = (values: readonly string[]): string[] =>
  values.filter((value) => value && value !== '_');

/** As messages name them: `3 and "pred"`. */
export function columnTitles({ names }: Pick<Grid, 'names'>, indexes: number[]): string {
  return indexes.map((index) => (names?.[index] ? `"${names[index]}"` : index + 1)).join(' and ');
}

/** The columns that hold something and have no role. */
export function unusedIn({ columns, roles }: Grid): number[] {
  return [...columns.keys()].filter((i) => !roles[i] && filledCells(columns[i]).length > 0);
}

/** Names what was not read, or is null if all was. */
export function unusedColumns(grid: Grid, noun: 'column' | 'key' | 'part'): ProblemKind | null {
  const titles = unusedIn(grid).map((i) => columnTitles(grid, [i]));
  return titles.length > 0 ? notUsed(titles, noun) : null;
}

export function layoutMisfit(layout: string, { names, columns }: Omit<Grid, 'roles'>): ProblemKind {
  const found = names ? `the columns ${names.join(', ')}` : `no header, and its width is ${columns.length}`;
  const message = `The layout ${layout} does not fit: the file has ${found}.`;
  return fault('ambiguous', 'no-such-column', message, 'Change the layout, or the separator of the columns.');
}

export const isAboutUnused = ({ kind }: Notice): boolean => kind === 'unused-columns';

export function notUsed(titles: readonly string[], noun: 'column' | 'key' | 'part'): ProblemKind {
  return {
    code: 'not-read',
    kind: 'unused-columns',
    severity: 'info',
    message: `Not used: ${noun}${titles.length > 1 ? 's' : ''} ${titles.slice(0, 30).join(', ')}.`,
    remedy: 'To have one scored, give it a role in the file’s layout.',
  };
}
