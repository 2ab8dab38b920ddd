/** Gives the rows of a run their ids. It takes a column at a time, so that one table has the processor's cache to itself. */

import * as out from './output';
import { Table } from './table';
import { Values } from './values';
import { endOf, startOf } from './window';

function fillColumn(values: Values, column: i32, ids: StaticArray<i32>, words: i32): void {
  for (let w = 0; w < words; w++)
    ids[w] = values.idOf(startOf(out.row[w], column), endOf(out.row[w], column));
}

/** The ids of UPOS, XPOS and FEATS. These repeat together, so one look-up finds all three. */
@unmanaged
class Bundle {
  upos: i32;
  xpos: i32;
  feats: i32;

  constructor(row: i32) {
    this.upos = out.uposTags.idOf(startOf(row, 3), endOf(row, 3));
    this.xpos = out.xposTags.idOf(startOf(row, 4), endOf(row, 4));
    this.feats = out.features.idOf(startOf(row, 5), endOf(row, 5));
  }
}

const bundles = new Table();

export function fillIds(words: i32, tokens: i32, wordsBefore: i32): void {
  fillColumn(out.forms, 1, out.form, words);
  fillColumn(out.lemmas, 2, out.lemma, words);
  fillColumn(out.relations, 7, out.deprel, words);
  fillColumn(out.edges, 8, out.deps, words);
  for (let w = 0; w < words; w++) {
    const entry = bundles.entryOf(startOf(out.row[w], 3), endOf(out.row[w], 5));
    if (entry.value === 0) entry.value = changetype<i32>(new Bundle(out.row[w]));
    const bundle = changetype<Bundle>(entry.value);
    out.upos[w] = bundle.upos;
    out.xpos[w] = bundle.xpos;
    out.feats[w] = bundle.feats;
  }
  for (let t = 0; t < tokens; t++) {
    const row = out.tokenRow[t];
    const word = out.tokenFirstWord[t] - wordsBefore;
    out.tokenForm[t] =
      row === out.row[word] ? out.form[word] : out.forms.idOf(startOf(row, 1), endOf(row, 1));
  }
}
