import { OUTSIDE } from '../../../corpus/sentence.ts';
import { MAX_LINE_BYTES, VALUE_TOO_LONG } from '../../../problems/limits.ts';
import { fault } from '../../../problems/notice.ts';
import type { Input } from '../format.ts';
import { columnValue } from '../sentence-stream.ts';
import { report } from './problems.ts';
import { JsonList, JsonObject, type Field, type JsonNode } from './value.ts';

const CLASS_IDS = fault(
  'malformed',
  'json-class-ids',
  'Labels are numbers: class ids, whose names the file does not give.',
  'Write the names instead (in Hugging Face datasets, with ClassLabel.int2str), or add a "names" list beside them. If they stand for span tags, you can also give their key the role spans in the layout, and apply a label map.',
);
const BAD_LABEL = fault(
  'unknown-format',
  'json-bad-label',
  'A lemma, tag, feature or relation is not a string.',
  'Give one string, or null for none.',
);
const NO_FORM = fault(
  'malformed',
  'json-no-form',
  'A token has no text, or its text is not a string.',
  'Give every token its text, in quotation marks.',
);
const BAD_HEAD = fault(
  'malformed',
  'json-bad-head',
  'A head is not a whole number.',
  'Give the number of the head, or null for none. Rows for multi-word tokens do not belong among words.',
);

/** A whole number, which may be written as a string. */
export function jsonInteger(value: Field): number | undefined {
  const number = typeof value === 'string' && /^\s*-?\d+(?:\.0+)?\s*$/.test(value) ? Number(value) : value;
  return typeof number === 'number' && Number.isSafeInteger(number) ? number : undefined;
}

function isUnset(value: Field): boolean {
  return value === undefined || value === null || value === '' || value === '_';
}

function cellOf({ log }: Input, value: string, place: JsonNode): string {
  if (value.length > MAX_LINE_BYTES) throw log.refusal(VALUE_TOO_LONG, place.line, value);
  return columnValue(value);
}

/** A bare number is refused, since 1.50 and 1.5 are different tokens. */
export function jsonForm(input: Input, value: Field, place: JsonNode): string {
  if (typeof value === 'string') return cellOf(input, value, place);
  report(input, NO_FORM, place);
  return '_';
}

export function jsonLabel(input: Input, value: Field, place: JsonNode): string | undefined {
  // -100 marks a piece that has no label.
  if (isUnset(value) || value === -100) return undefined;
  if (typeof value === 'string') return cellOf(input, value.trim() || value, place);
  report(input, typeof value === 'number' ? CLASS_IDS : BAD_LABEL, place);
  return undefined;
}

/** Features as a string, a list of `Name=Value`, an object, or a Python dictionary inside a string. */
export function jsonFeatures(input: Input, value: Field, place: JsonNode): string | undefined {
  let features: (string | undefined)[];
  if (value instanceof JsonList) features = value.items.map((item) => jsonLabel(input, item, place));
  else if (value instanceof JsonObject)
    features = Object.entries(value.fields)
      .filter(([, each]) => !isUnset(each))
      .map(
        ([name, each]) =>
          `${columnValue(name)}=${typeof each === 'number' ? each : jsonLabel(input, each, place)}`,
      );
  else if (typeof value === 'string' && (value === 'None' || (value[0] === '{' && /^\{.*\}$/.test(value))))
    features = Array.from(value.matchAll(/["']([^"']+)["']: *["']([^"']*)["']/g), (m) =>
      columnValue(`${m[1]}=${m[2]}`),
    );
  else return jsonLabel(input, value, place);
  return features.filter((feature) => feature !== undefined).join('|') || undefined;
}

/** The head's number as the file gives it, or `OUTSIDE` for a negative one. */
export function jsonHead(input: Input, value: Field, place: JsonNode): number | undefined {
  if (isUnset(value)) return undefined;
  const head = jsonInteger(value);
  if (head === undefined) report(input, BAD_HEAD, place);
  return head !== undefined && head < 0 ? OUTSIDE : head;
}
