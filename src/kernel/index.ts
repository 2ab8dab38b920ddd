/**
 * The hot loop of reading CoNLL-U, in AssemblyScript. `npm run kernel` compiles it to WebAssembly, and
 * the engine's `formats/conll/kernel.ts` is its only caller.
 */

import { VALUES } from './output';

export { WINDOW_BYTES, window } from './window';
export { nextLine, nextOffset, open, reachedEnd, run, sawCarriageReturn } from './sentences';
export { deprel, deps, feats, form, head, lemma, line, token, upos, xpos } from './output';
export { tokenFirstWord, tokenFlags, tokenForm } from './output';
export { commentFrom, commentsBy, commentTo, tokensBy, wordsBy } from './output';

export function freshValues(column: i32): i32 {
  return VALUES[column].fresh;
}

/** With `_`. */
export function valueCount(column: i32): i32 {
  return VALUES[column].ids.count + 1;
}

export function freshLength(column: i32): i32 {
  return VALUES[column].freshLength;
}
