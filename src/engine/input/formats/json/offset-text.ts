import type { OffsetSpan } from '../../../corpus/offset-spans.ts';
import { jsonInteger } from './fields.ts';
import { JsonList, JsonObject, type Field } from './value.ts';

/** A text addressed as Python addresses it: by code points, where JavaScript counts UTF-16 units. */
export class OffsetText {
  readonly length: number;
  private readonly characters: string | string[];

  constructor(text: string) {
    this.characters = /[\ud800-\udbff]/.test(text) ? Array.from(text) : text;
    this.length = this.characters.length;
  }

  slice(from: number, to: number): string {
    const part = this.characters.slice(Math.max(0, from), Math.max(0, to));
    return typeof part === 'string' ? part : part.join('');
  }
}

/** Whether the white space between two tokens holds a blank line. */
export function breaksParagraph(gap: string): boolean {
  return gap.indexOf('\n') !== gap.lastIndexOf('\n');
}

export const itemsOf = (node: Field): Field[] => (node instanceof JsonList ? node.items : []);

/** The word of an entity that a Hugging Face pipeline found. */
function entityWord(node: Field): string | undefined {
  const word = node instanceof JsonObject && node.keyAmong(['entity', 'entity_group']) && node.fields.word;
  return typeof word === 'string' ? word : undefined;
}

export const isEntityList = (node: Field): node is JsonList =>
  node instanceof JsonList && node.items.every(entityWord);

/** From `[0, 3, "PER"]` or `{"start": 0, "end": 3, "label": "PER"}`, also within Label Studio's `result` and `value`. */
export function spansIn(node: Field): OffsetSpan[] {
  let parts = itemsOf(node);
  if (node instanceof JsonObject) {
    const label = node.firstOf(['label', 'labels', 'entity_group', 'entity', 'type', 'tag']);
    const [start, end] = ['start', 'end'].map((key) =>
      node.firstOf([key, `${key}_offset`, `${key}_char`, `${key}_pos`]),
    );
    if (start === undefined) return spansIn(node.firstOf(['result', 'value']));
    const [first = label] = itemsOf(label);
    parts = [start, end, first instanceof JsonObject ? first.fields.value : first];
  }
  const [start, end, label] = [jsonInteger(parts[0]), jsonInteger(parts[1]), parts[2]];
  if (start !== undefined && end !== undefined && typeof label === 'string')
    return [[start, end, label, entityWord(node)]];
  return itemsOf(node).flatMap(spansIn);
}

export const textOf = (record: JsonObject): Field =>
  (record.fields.data instanceof JsonObject ? record.fields.data : record).firstOf(['text', 'sentence']);

export const SPAN_KEYS = ['spans', 'ents', 'entities'];
export const spanKeys = ({ fields }: JsonObject): string[] =>
  Object.keys(fields).filter((key) => key !== 'tokens' && spansIn(fields[key]).length > 0);

/** A pipeline's entities without their text. Unlike tagged words, they leave gaps or hold spaces. */
export const areEntitiesAlone = (node: Field): boolean =>
  isEntityList(node) &&
  spansIn(node).some(
    ([start, , , word = ''], i, all) => start > (all[i - 1]?.[1] ?? 0) + 3 || /\S \S/.test(word),
  );

/** Beside spaCy's `ents`, or tokens that are strings, the words have layers of their own. */
export function isMarkedText(record: Field): boolean {
  if (!(record instanceof JsonObject) || typeof textOf(record) !== 'string') return false;
  const { tokens, ents, sentences } = record.fields;
  if (sentences || (tokens && ents) || typeof itemsOf(tokens)[0] === 'string') return false;
  const named = record.firstOf([...SPAN_KEYS, 'label', 'labels']);
  const isWord = (item: Field): boolean =>
    !(item instanceof JsonObject) || !!item.keyAmong(['word', 'token']);
  return spanKeys(record).length > 0 || (named instanceof JsonList && !named.items.some(isWord));
}
