import { UNALIGNED, type AlignedPair } from '../align/alignment.ts';
import { shareLabels, type Labels } from '../align/shared-labels.ts';
import { ROOT, type Corpus } from '../corpus/corpus.ts';
import { baseRelation, CONTENT_RELATIONS, FUNCTIONAL_RELATIONS, universalFeatures } from '../corpus/ud.ts';
import { UNSET } from '../corpus/vocabulary.ts';

/** What can be right about a gold word, as bits. Every mark but `content` implies `aligned`. */
export const MARK = {
  aligned: 1,
  upos: 2,
  xpos: 4,
  feats: 8,
  lemma: 16,
  head: 32,
  relation: 64,
  /** Its functional children pair up with the system word's, each with the same relation, UPOS and features. */
  children: 128,
  /** Its own relation is a content relation. The only mark that system words carry too. */
  content: 256,
} as const;

const LAS = MARK.head | MARK.relation;
const CLAS = LAS | MARK.content;

/** The marks that a gold word needs to be correct under each metric that counts words. */
export const WORD_METRICS = {
  Words: MARK.aligned,
  UPOS: MARK.upos,
  XPOS: MARK.xpos,
  UFeats: MARK.feats,
  AllTags: MARK.upos | MARK.xpos | MARK.feats,
  Lemmas: MARK.lemma,
  UAS: MARK.head,
  LAS,
  CLAS,
  MLAS: CLAS | MARK.upos | MARK.feats | MARK.children,
  BLEX: CLAS | MARK.lemma,
} as const;

export type WordMetric = keyof typeof WORD_METRICS;

export interface WordMarks {
  gold: Uint16Array;
  system: Uint16Array;
}

function contentMarks({ words }: Corpus, relations: Labels, isContent: boolean[]): Uint16Array {
  const marks = new Uint16Array(words.count);
  for (let w = 0; w < words.count; w++) if (isContent[relations.at(w)]) marks[w] = MARK.content;
  return marks;
}

/**
 * The alignment keeps word order, so two lists of functional children pair up in order exactly when
 * each child on either side has a fully equal partner under the aligned head.
 */
function unmarkUnequalChildren(
  { gold, system, alignment }: AlignedPair,
  marks: Uint16Array,
  relations: { gold: Labels; system: Labels },
  isFunctional: boolean[],
): void {
  const EQUAL = LAS | MARK.upos | MARK.feats;
  for (let g = 0; g < gold.words.count; g++) {
    const head = gold.words.head[g];
    if (head >= 0 && isFunctional[relations.gold.at(g)] && (marks[g] & EQUAL) !== EQUAL)
      marks[head] &= ~MARK.children;
  }
  for (let s = 0; s < system.words.count; s++) {
    const head = system.words.head[s];
    if (head < 0 || !isFunctional[relations.system.at(s)]) continue;
    const g = alignment.goldWordOf[s];
    const goldHead = alignment.goldWordOf[head];
    if (goldHead !== UNALIGNED && (g === UNALIGNED || (marks[g] & EQUAL) !== EQUAL))
      marks[goldHead] &= ~MARK.children;
  }
}

/** Compares every aligned pair of words, once, for all metrics. */
export function markWords(pair: AlignedPair): WordMarks {
  const gold = pair.gold.words;
  const system = pair.system.words;
  const { systemWordOf } = pair.alignment;
  const upos = shareLabels(gold.upos, system.upos);
  const xpos = shareLabels(gold.xpos, system.xpos);
  const feats = shareLabels(gold.feats, system.feats, universalFeatures);
  const lemma = shareLabels(gold.lemma, system.lemma);
  const relations = shareLabels(gold.deprel, system.deprel, baseRelation);
  const isContent = relations.names.map((name) => CONTENT_RELATIONS.has(name));

  const marks = contentMarks(pair.gold, relations.gold, isContent);
  for (let g = 0; g < gold.count; g++) {
    const s = systemWordOf[g];
    if (s === UNALIGNED) continue;
    let mark = MARK.aligned | MARK.children;
    if (upos.gold.at(g) === upos.system.at(s)) mark |= MARK.upos;
    if (xpos.gold.at(g) === xpos.system.at(s)) mark |= MARK.xpos;
    if (feats.gold.at(g) === feats.system.at(s)) mark |= MARK.feats;
    if (lemma.gold.at(g) === UNSET || lemma.gold.at(g) === lemma.system.at(s)) mark |= MARK.lemma;
    if (relations.gold.at(g) === relations.system.at(s)) mark |= MARK.relation;
    const goldHead = gold.head[g];
    const systemHead = system.head[s];
    if (
      goldHead >= 0
        ? systemHead >= 0 && systemWordOf[goldHead] === systemHead
        : goldHead === ROOT && systemHead === ROOT
    )
      mark |= MARK.head;
    marks[g] |= mark;
  }
  unmarkUnequalChildren(
    pair,
    marks,
    relations,
    relations.names.map((name) => FUNCTIONAL_RELATIONS.has(name)),
  );
  return { gold: marks, system: contentMarks(pair.system, relations.system, isContent) };
}
