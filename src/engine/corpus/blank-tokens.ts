import { cleanup } from '../problems/notice.ts';
import type { ProblemLog } from '../problems/problem-log.ts';
import { renumber, OUTSIDE, wordsOf, type Sentence, type Token } from './sentence.ts';

const BLANK_TOKEN = cleanup(
  'blank-token',
  'A token made only of white space was dropped. Later words were renumbered, and its dependents took its head.',
);

const BLANK = /^[\p{Zs}\t\n\r]*$/u;

export function isBlank(form: string): boolean {
  return BLANK.test(form);
}

/** The old position of the nearest kept word at or above each word, or 0 for the root. */
function keptAncestors(heads: (number | undefined)[], kept: (position: number) => boolean): Int32Array {
  const UNKNOWN = -2;
  const ancestors = new Int32Array(heads.length + 1).fill(UNKNOWN);
  ancestors[0] = 0;
  for (let start = 1; start <= heads.length; start++) {
    const path: number[] = [];
    let at = start;
    while (ancestors[at] === UNKNOWN && !kept(at)) {
      // Marked before climbing, so that a cycle of blank tokens ends the climb.
      ancestors[at] = OUTSIDE;
      path.push(at);
      at = heads[at - 1] ?? OUTSIDE;
    }
    const found = ancestors[at] === UNKNOWN ? at : (ancestors[at] ?? OUTSIDE);
    for (const position of [start, ...path]) ancestors[position] = found;
  }
  return ancestors;
}

/** Removes white-space tokens from a sentence, which may leave it empty. */
function dropBlankTokens(sentence: Sentence, log: ProblemLog): void {
  if (!sentence.tokens.some((token) => isBlank(token.form))) return;

  const words = wordsOf(sentence);
  const tokens: Token[] = [];
  const newPositions = [0];
  const keptBefore = [0];
  let kept = 0;
  for (const token of sentence.tokens) {
    const blank = isBlank(token.form);
    if (blank) {
      log.add(BLANK_TOKEN, (token.words[0] ?? words[0])?.line ?? 1, JSON.stringify(token.form));
      if (tokens.length > 0) tokens[tokens.length - 1].noSpaceAfter = false;
    } else tokens.push(token);
    for (let i = 0; i < token.words.length; i++) {
      newPositions.push(blank ? OUTSIDE : ++kept);
      keptBefore.push(kept);
    }
  }
  const heads = words.map((word) => word.head);
  const ancestors = keptAncestors(heads, (position) => newPositions[position] > 0);
  sentence.tokens = tokens;
  renumber(sentence, (old) => newPositions[ancestors[old]] ?? OUTSIDE);
  for (const node of sentence.emptyNodes ?? []) node.after = keptBefore[node.after];
}

export function* withoutBlanks(sentences: Iterable<Sentence>, log: ProblemLog): Generator<Sentence> {
  for (const sentence of sentences) {
    dropBlankTokens(sentence, log);
    if (sentence.tokens.length > 0) yield sentence;
  }
}
