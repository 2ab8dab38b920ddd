import { ROOT, type Column } from '../../corpus/corpus.ts';
import { areEqualAt, sizeOfList, stringAt } from '../../corpus/string-list.ts';
import {
  baseRelations,
  CONTENT_RELATIONS,
  FUNCTIONAL_RELATIONS,
  universalFeatureSets,
} from '../../corpus/ud.ts';
import type { Role } from '../../problems/notice.ts';
import { UNALIGNED, type AlignedPair } from '../align/alignment.ts';
import { shareLabels, type Labels, type SharedLabels } from '../align/shared-labels.ts';
import { MARK } from './marks.ts';

export type WordMarks = Record<Role, Uint16Array>;

/** A bit that only this module uses. */
const FUNCTIONAL = 2 * MARK.content;
const EQUAL = MARK.head | MARK.relation | MARK.upos | MARK.feats;

function relationClass(relation: string): number {
  return CONTENT_RELATIONS.has(relation) ? MARK.content : FUNCTIONAL_RELATIONS.has(relation) ? FUNCTIONAL : 0;
}

function classMarks({ ids, sharedIds }: Labels, classes: number[]): Uint16Array {
  const classOf = sharedIds.map((shared) => classes[shared]);
  const marks = new Uint16Array(ids.length);
  for (let w = 0; w < ids.length; w++) marks[w] = classOf[ids[w]];
  return marks;
}

/** `mark` if two ids are equal, else 0. A branch here would be mispredicted at every error. */
function ifEqual(a: number, b: number, mark: number): number {
  return (((a ^ b) - 1) >> 31) & mark;
}

/** Marks each aligned gold word whose partner has its label. */
function markEqual(
  marks: Uint16Array,
  partners: Int32Array,
  { gold, system }: SharedLabels,
  mark: number,
): void {
  const { ids: goldIds, sharedIds: goldLabels } = gold;
  const { ids: systemIds, sharedIds: systemLabels } = system;
  for (let g = 0; g < marks.length; g++) {
    const s = partners[g];
    if (s === UNALIGNED) continue;
    marks[g] |= ifEqual(goldLabels[goldIds[g]], systemLabels[systemIds[s]], mark);
  }
}

/** Lemmas are too many to number alike, so they are compared as text. A gold `_` accepts any. */
function markLemmas(marks: Uint16Array, partners: Int32Array, gold: Column, system: Column): void {
  // For each gold lemma, the system's that was last found right.
  const accepted = new Int32Array(sizeOfList(gold.values)).fill(-1);
  for (let g = 0; g < marks.length; g++) {
    if (partners[g] === UNALIGNED) continue;
    const wanted = gold.ids[g];
    const given = system.ids[partners[g]];
    if (
      accepted[wanted] !== given &&
      !areEqualAt(gold.values, wanted, system.values, given) &&
      stringAt(gold.values, wanted) !== '_'
    )
      continue;
    accepted[wanted] = given;
    marks[g] |= MARK.lemma;
  }
}

function markHeads(
  marks: Uint16Array,
  partners: Int32Array,
  goldHeads: Int32Array,
  systemHeads: Int32Array,
): void {
  for (let g = 0; g < marks.length; g++) {
    const s = partners[g];
    if (s === UNALIGNED) continue;
    const goldHead = goldHeads[g];
    const systemHead = systemHeads[s];
    const agree =
      goldHead >= 0
        ? systemHead >= 0 && partners[goldHead] === systemHead
        : goldHead === ROOT && systemHead === ROOT;
    marks[g] |= MARK.aligned | MARK.children | (agree ? MARK.head : 0);
  }
}

/**
 * The alignment keeps word order, so two lists of functional children pair up in order exactly when
 * each child on either side has a fully equal partner under the aligned head. This looks at the
 * children of one side, and clears their `FUNCTIONAL` bits. `goldWordOf` is null for gold's side.
 */
function unmarkUnequalChildren(
  marks: Uint16Array,
  own: Uint16Array,
  heads: Int32Array,
  goldWordOf: Int32Array | null,
): void {
  for (let w = 0; w < own.length; w++) {
    if (own[w] < FUNCTIONAL) continue;
    own[w] -= FUNCTIONAL;
    const child = goldWordOf ? goldWordOf[w] : w;
    if (heads[w] < 0 || (child !== UNALIGNED && (marks[child] & EQUAL) === EQUAL)) continue;
    const head = goldWordOf ? goldWordOf[heads[w]] : heads[w];
    if (head !== UNALIGNED) marks[head] &= ~MARK.children;
  }
}

/** Compares every aligned pair of words, once, for all metrics. */
export function markWords({
  gold: { words: gold },
  system: { words: system },
  alignment,
}: AlignedPair): WordMarks {
  const partners = alignment.systemWordOf;
  const relations = shareLabels(gold.deprel, system.deprel, baseRelations);
  const classes = relations.names.map(relationClass);
  const marks = classMarks(relations.gold, classes);
  const systemMarks = classMarks(relations.system, classes);

  markEqual(marks, partners, relations, MARK.relation);
  markEqual(marks, partners, shareLabels(gold.upos, system.upos), MARK.upos);
  markEqual(marks, partners, shareLabels(gold.xpos, system.xpos), MARK.xpos);
  markEqual(marks, partners, shareLabels(gold.feats, system.feats, universalFeatureSets), MARK.feats);
  markLemmas(marks, partners, gold.lemma, system.lemma);
  markHeads(marks, partners, gold.head, system.head);
  unmarkUnequalChildren(marks, systemMarks, system.head, alignment.goldWordOf);
  unmarkUnequalChildren(marks, marks, gold.head, null);
  return { gold: marks, system: systemMarks };
}
