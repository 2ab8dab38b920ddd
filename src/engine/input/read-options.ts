import { FORMAT_IDS } from './formats/ids.ts';
import type { ReadOptions } from './read.ts';

/** A reading that a user typed, with the encoding under its standard name. Throws a `RangeError` with the remedy. */
export function checkedReadOptions({ format, encoding }: ReadOptions): ReadOptions {
  if (format !== undefined && !FORMAT_IDS.some((id) => id === format))
    throw new RangeError(`"${format}" is not a format. Choose from: ${FORMAT_IDS.join(', ')}.`);
  try {
    return { format, encoding: encoding === undefined ? undefined : new TextDecoder(encoding).encoding };
  } catch {
    throw new RangeError(`"${encoding}" is not a known encoding. Try windows-1250, windows-1252 or gb18030.`);
  }
}
