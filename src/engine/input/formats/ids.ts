/** The ids of the registry's formats, for code that must not load the readers. */
export const FORMAT_IDS = [
  'dag',
  'tei',
  'xces',
  'stanza',
  'trankit',
  'spacy',
  'udpipe',
  'arrays',
  'conllup',
  'conllx',
  'conllu',
  'columns',
  'word-tag',
  'token-lines',
  'text',
] as const;
