import type { Metric } from './metric-names.ts';

/** Shared by the glossary and a benchmark's default pages. */
export const METRIC_DEFINITIONS: Record<Metric, string> = {
  Tokens:
    'A gold token is correct when the system has a token over exactly the same characters. Spaces do not count.',
  Sentences: 'A gold sentence is correct when the system starts and ends a sentence at the same two places.',
  Words:
    'Gold words that have a partner in the system’s output. It differs from Tokens only where one token holds several words, and it is the ceiling for the tagging and attachment scores.',
  UPOS: 'Aligned words with the same universal part-of-speech tag.',
  XPOS: 'Aligned words with the same language-specific tag.',
  UFeats:
    'Aligned words whose universal morphological features all agree, in any order. Other features are ignored.',
  AllTags: 'Aligned words on which UPOS, XPOS and UFeats are all right.',
  Lemmas: 'Aligned words with the same lemma. Where gold has “_”, any lemma is right.',
  UAS: 'Unlabelled attachment score: aligned words that hang from the right head.',
  LAS: 'Labelled attachment score: the right head and the right relation. Subtypes, such as “:poss”, are ignored.',
  CLAS: 'LAS over content words only. Leaving out function words and punctuation makes languages easier to compare.',
  MLAS: 'CLAS that also needs the word’s UPOS and features, and those of the function words attached to it.',
  BLEX: 'CLAS that also needs the right lemma.',
  ELAS: 'LAS over the edges of the enhanced graph (the DEPS column), with full labels. Edges of empty nodes are left out.',
  EULAS: 'ELAS with each label cut at its first colon.',
};
