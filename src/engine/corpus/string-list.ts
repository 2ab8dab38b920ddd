import { memoizeWeak } from '../primitives/memoize.ts';

/**
 * Many strings as one, each closed by a line break. A large vocabulary is then a single object for the garbage
 * collector and for the passage between threads, and scoring compares its words where they lie.
 */
export interface StringList {
  text: string;
  /** Where each string starts, and last where the text ends. */
  first: Int32Array;
}

export function sizeOfList({ first }: StringList): number {
  return first.length - 1;
}

export function stringAt({ text, first }: StringList, index: number): string {
  return text.slice(first[index], first[index + 1] - 1);
}

export const stringsOf = memoizeWeak((list: StringList): readonly string[] =>
  Array.from({ length: sizeOfList(list) }, (_, index) => stringAt(list, index)),
);

export function listOf(strings: readonly string[]): StringList {
  const first = new Int32Array(strings.length + 1);
  for (let i = 0; i < strings.length; i++) first[i + 1] = first[i] + strings[i].length + 1;
  return { text: [...strings, ''].join('\n'), first };
}

export function areSameUnits(a: string, aFrom: number, b: string, bFrom: number, length: number): boolean {
  for (let i = 0; i < length; i++) if (a.charCodeAt(aFrom + i) !== b.charCodeAt(bFrom + i)) return false;
  return true;
}

export function areEqualAt(a: StringList, i: number, b: StringList, j: number): boolean {
  const length = a.first[i + 1] - a.first[i];
  return (
    length === b.first[j + 1] - b.first[j] && areSameUnits(a.text, a.first[i], b.text, b.first[j], length - 1)
  );
}
