import type { Layer } from '../../corpus/layers.ts';
import { MARK } from './marks.ts';

/** What a metric counts, and when one of those is correct. */
type Counting =
  | { unit: 'tokens' | 'sentences' | 'spans' }
  /** A gold word needs all these marks. With `MARK.content` among them, only content words are counted. */
  | { unit: 'words'; marks: number }
  /** Edges of the enhanced graph, with whole labels or with those cut at the first colon. */
  | { unit: 'edges'; labels: 'full' | 'base' };

/** All that the product knows about a metric. Nothing else tells metrics apart by name. */
export type MetricDefinition = Counting & {
  /** Without any one of these layers the score means nothing. */
  needs: readonly Layer[];
  /** These count if either file has them. A layer that both lack agrees trivially and does no harm. */
  needsIfPresent?: readonly Layer[];
  /** For the glossary and a benchmark's default pages. */
  description: string;
};

const LAS = MARK.head | MARK.relation;
const CLAS = LAS | MARK.content;

/** In the order of every table. */
export const METRIC_DEFINITIONS = {
  Tokens: {
    unit: 'tokens',
    needs: [],
    description:
      'A gold token is correct when the system has a token over exactly the same characters. Spaces do not count.',
  },
  Sentences: {
    unit: 'sentences',
    needs: [],
    description:
      'A gold sentence is correct when the system starts and ends a sentence at the same two places.',
  },
  Words: {
    unit: 'words',
    marks: MARK.aligned,
    needs: [],
    description:
      'Gold words that have a partner in the system’s output. It differs from Tokens only where one token holds several words, and it is the ceiling for the tagging and attachment scores.',
  },
  UPOS: {
    unit: 'words',
    marks: MARK.upos,
    needs: ['upos'],
    description: 'Aligned words with the same universal part-of-speech tag.',
  },
  XPOS: {
    unit: 'words',
    marks: MARK.xpos,
    needs: ['xpos'],
    description: 'Aligned words with the same language-specific tag.',
  },
  UFeats: {
    unit: 'words',
    marks: MARK.feats,
    needs: ['feats'],
    description:
      'Aligned words whose universal morphological features all agree, in any order. Other features are ignored.',
  },
  AllTags: {
    unit: 'words',
    marks: MARK.upos | MARK.xpos | MARK.feats,
    needs: [],
    needsIfPresent: ['upos', 'xpos', 'feats'],
    description: 'Aligned words on which UPOS, XPOS and UFeats are all right.',
  },
  Lemmas: {
    unit: 'words',
    marks: MARK.lemma,
    needs: ['lemma'],
    description: 'Aligned words with the same lemma. Where gold has “_”, any lemma is right.',
  },
  UAS: {
    unit: 'words',
    marks: MARK.head,
    needs: ['head'],
    description: 'Unlabelled attachment score: aligned words that hang from the right head.',
  },
  LAS: {
    unit: 'words',
    marks: LAS,
    needs: ['head', 'deprel'],
    description:
      'Labelled attachment score: the right head and the right relation. Subtypes, such as “:poss”, are ignored.',
  },
  CLAS: {
    unit: 'words',
    marks: CLAS,
    needs: ['head', 'deprel'],
    description:
      'LAS over content words only. Leaving out function words and punctuation makes languages easier to compare.',
  },
  MLAS: {
    unit: 'words',
    marks: CLAS | MARK.upos | MARK.feats | MARK.children,
    needs: ['head', 'deprel', 'upos'],
    needsIfPresent: ['feats'],
    description:
      'CLAS that also needs the word’s UPOS and features, and those of the function words attached to it.',
  },
  BLEX: {
    unit: 'words',
    marks: CLAS | MARK.lemma,
    needs: ['head', 'deprel', 'lemma'],
    description: 'CLAS that also needs the right lemma.',
  },
  ELAS: {
    unit: 'edges',
    labels: 'full',
    needs: ['deps'],
    description:
      'LAS over the edges of the enhanced graph (the DEPS column), with full labels. Edges of empty nodes are left out.',
  },
  EULAS: {
    unit: 'edges',
    labels: 'base',
    needs: ['deps'],
    description: 'ELAS with each label cut at its first colon.',
  },
  Spans: {
    unit: 'spans',
    needs: ['spans'],
    description:
      'Entities or chunks. A span is correct when gold has one of the same type, from the same first word to the same last.',
  },
} satisfies Record<string, MetricDefinition>;
