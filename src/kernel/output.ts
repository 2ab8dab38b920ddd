/** What one run has read. The host takes these by name; words and tokens are numbered as in the whole corpus. */

import { hashOf, Table } from './table';
import { Values } from './values';
import { endOf, integers, ROWS, startOf } from './window';

export const form = integers(ROWS);
export const lemma = integers(ROWS);
export const upos = integers(ROWS);
export const xpos = integers(ROWS);
export const feats = integers(ROWS);
export const deprel = integers(ROWS);
export const deps = integers(ROWS);
/** Positions in the sentence. */
export const head = integers(ROWS);
export const token = integers(ROWS);
export const line = integers(ROWS);

export const tokenForm = integers(ROWS);
export const tokenFirstWord = integers(ROWS);
export const tokenFlags = integers(ROWS);

/** The first stop of each word's row, and of each token's. */
export const row = integers(ROWS);
export const tokenRow = integers(ROWS);

/** For each sentence: the run's words and tokens by its end, its name, and that of a document that it opens, or -1. */
export const wordsBy = integers(ROWS);
export const tokensBy = integers(ROWS);
export const sentenceName = integers(ROWS);
export const documentName = integers(ROWS);

/** By their places in the engine's `VOCABULARIES`, which are those of the fields in a row. */
export const NAMES = 0;
export const VALUES = new StaticArray<Values>(9);
for (let field = 0; field < VALUES.length; field++) VALUES[field] = new Values();

function idIn(row: i32, field: i32): i32 {
  return VALUES[field].idOf(startOf(row, field), endOf(row, field));
}

/** Hashes a run of fields in each word's row, and prefetches their entries. */
function hashInto(hashes: StaticArray<i32>, table: Table, first: i32, last: i32, words: i32): void {
  for (let w = 0; w < words; w++) hashes[w] = hashOf(startOf(row[w], first), endOf(row[w], last));
  table.prefetch(hashes, words);
}

function fillColumn(ids: StaticArray<i32>, field: i32, words: i32): void {
  const values = VALUES[field];
  hashInto(ids, values, field, field, words);
  for (let w = 0; w < words; w++) ids[w] = values.idOf(startOf(row[w], field), endOf(row[w], field), ids[w]);
}

/** UPOS, XPOS and FEATS repeat together, so one look-up finds the ids of all three. */
const bundles = new Table();

/** It takes a column at a time, so that one table has the processor's cache to itself. */
export function fillIds(words: i32, tokens: i32, wordsBefore: i32): void {
  fillColumn(form, 1, words);
  fillColumn(lemma, 2, words);
  fillColumn(deprel, 7, words);
  fillColumn(deps, 8, words);
  hashInto(upos, bundles, 3, 5, words);
  for (let w = 0; w < words; w++) {
    const entry = bundles.entryOf(startOf(row[w], 3), endOf(row[w], 5), upos[w]);
    const ids = entry.value === 0 ? integers(3) : changetype<StaticArray<i32>>(entry.value);
    if (entry.value === 0) for (let i = 0; i < 3; i++) ids[i] = idIn(row[w], 3 + i);
    entry.value = changetype<i32>(ids);
    upos[w] = ids[0];
    xpos[w] = ids[1];
    feats[w] = ids[2];
  }
  for (let t = 0; t < tokens; t++) {
    const word = tokenFirstWord[t] - wordsBefore;
    tokenForm[t] = tokenRow[t] === row[word] ? form[word] : idIn(tokenRow[t], 1);
  }
}
