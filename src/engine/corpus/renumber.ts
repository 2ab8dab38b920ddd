import { OUTSIDE, wordsOf, type Sentence } from './sentence.ts';

const EDGE_HEAD = /(^|\|)(\d+)(?=[:.])/g;

/**
 * Rewrites every reference to a word's number: HEAD, DEPS and the places of empty nodes.
 * `positionOf` gives the new position for an old number, or `OUTSIDE`.
 */
export function renumber(sentence: Sentence, positionOf: (old: number) => number): void {
  const words = wordsOf(sentence);
  const moved = (old: number): number => (old > 0 ? positionOf(old) : old);
  const movedEdges = (deps: string): string =>
    deps.replace(EDGE_HEAD, (_, bar: string, old: string) => {
      const position = moved(Number(old));
      return `${bar}${position === OUTSIDE ? words.length + 1 : position}`;
    });

  for (const word of words) {
    if (word.head !== undefined) word.head = moved(word.head);
    if (word.deps) word.deps = movedEdges(word.deps);
  }
  for (const node of sentence.emptyNodes ?? []) {
    node.fields[0] = movedEdges(node.fields[0]);
    node.fields[8] = movedEdges(node.fields[8]);
  }
}
