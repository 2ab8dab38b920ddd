import { cleanup } from '../../../problems/notice.ts';

export const DATE_RANGE = cleanup(
  'date-range',
  'A spreadsheet turned a range into a date. Only one range fits both that date and its place, and it was restored.',
);

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
/** A row with nothing from LEMMA to DEPS, as the line of a range has. */
const RANGE_LINE = /^([^\t]{3,20})(\t[^\t]+(?:\t_){7}\t[^\t]*)$/;

/** The day and month of a date, in either order. With two-digit years they cannot be picked out. */
function dayAndMonth(date: string): number[] {
  const parts = date
    .toLowerCase()
    .split(/[-./ ]+/)
    .filter((part) => part && !/^\d{4}$/.test(part));
  return parts.map((part) => (/^\d\d?$/.test(part) ? Number(part) : MONTHS.indexOf(part) + 1));
}

/** The line with its range put back, if its ID is a date of which one number is the next word's ID. */
export function withRangeRestored(text: string, nextId: number): string | null {
  const [, date, rest] = RANGE_LINE.exec(text) ?? [];
  if (!date || /^\d+([-.]\d+)?$/.test(date)) return null;
  const numbers = dayAndMonth(date).sort((a, b) => a - b);
  const [first, last] = numbers;
  return numbers.length === 2 && first === nextId && last > first ? `${first}-${last}${rest}` : null;
}
