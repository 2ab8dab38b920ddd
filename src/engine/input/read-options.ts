import { layoutMistake, type Layout } from './layout.ts';

/** The ids of the registry's formats, for code that must not load the readers. */
export const FORMAT_IDS = [
  'dag',
  'tei',
  'xces',
  'offsets',
  'stanza',
  'trankit',
  'spacy',
  'udpipe',
  'arrays',
  'conllup',
  'conllx',
  'conllu',
  'morphs',
  'brackets',
  'columns',
  'word-tag',
  'separated',
  'token-lines',
  'text',
  'answer',
] as const;

/** What is said in place of detection: by the user, or by a look at the other file. */
export interface ReadOptions extends Layout {
  /** The id of a format. */
  format?: string;
  /** A label that `TextDecoder` knows. */
  encoding?: string;
}

/** Those that a user can set, and that are stored with a file. */
export const READ_OPTION_NAMES = ['format', 'encoding', 'columns', 'item', 'separator'] as const;
export type ReadOptionName = (typeof READ_OPTION_NAMES)[number];

/** Gathers the options that are set, always in one order. */
export function readOptionsBy(valueOf: (name: ReadOptionName) => string | undefined): ReadOptions {
  return Object.fromEntries(
    READ_OPTION_NAMES.map((name) => [name, valueOf(name)]).filter(([, value]) => value !== undefined),
  ) as ReadOptions;
}

export function readOptionsOf(source: ReadOptions = {}): ReadOptions {
  return readOptionsBy((name) => source[name]);
}

/** The formats that can follow a layout, the usual one first. */
export function formatsFor({ columns, item, separator }: Layout): readonly string[] {
  if (columns !== undefined) return ['columns', 'arrays'];
  if (item !== undefined) return ['word-tag'];
  return separator === undefined ? FORMAT_IDS : ['separated', 'word-tag', 'columns'];
}

/** A reading that a user typed, with the encoding under its standard name. Throws a `RangeError` with the remedy. */
export function checkedReadOptions(options: ReadOptions): ReadOptions {
  const { format, encoding } = options;
  if (format !== undefined && !FORMAT_IDS.some((id) => id === format))
    throw new RangeError(`"${format}" is not a format. Choose from: ${FORMAT_IDS.join(', ')}.`);
  const mistake = layoutMistake(options);
  if (mistake) throw new RangeError(mistake);
  if (format !== undefined && !formatsFor(options).includes(format))
    throw new RangeError(`The format ${format} cannot follow this layout. Leave the format out.`);
  try {
    return { ...options, encoding: encoding === undefined ? undefined : new TextDecoder(encoding).encoding };
  } catch {
    throw new RangeError(`"${encoding}" is not a known encoding. Try windows-1250, windows-1252 or gb18030.`);
  }
}
