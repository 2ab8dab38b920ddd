export const CONLLU_COLUMNS = [
  'ID',
  'FORM',
  'LEMMA',
  'UPOS',
  'XPOS',
  'FEATS',
  'HEAD',
  'DEPREL',
  'DEPS',
  'MISC',
];

/** How the columns of a file in the CoNLL family are laid out. */
export interface Layout {
  /** The name of each column, in the file's order. */
  columns: readonly string[];
  /** Rows are complete with this many columns. */
  required: number;
  /** Puts a row's fields into the ten columns of CoNLL-U. */
  toConllu(fields: string[]): string[];
}

export const CONLLU_LAYOUT: Layout = {
  columns: CONLLU_COLUMNS,
  required: 10,
  toConllu: (fields) => (fields.length === 10 ? fields : [...fields, '_', '_'].slice(0, 10)),
};
