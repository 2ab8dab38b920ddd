import type { Corpus } from '../../corpus/corpus.ts';
import { layersOf } from '../../corpus/layers.ts';
import { brokenTrees } from '../../corpus/trees.ts';
import { ROLES, type Notice } from '../../problems/notice.ts';
import type { Evaluation } from '../evaluation.ts';
import { unofficialReason } from './unofficial.ts';

/** The official scorer repairs nothing but the ends of lines. */
const isRepair = ({ code, kind }: Notice): boolean =>
  code === 'truncated' || (code === 'cleaned' && kind !== 'line-ends');

/** Whether the official scorer, too, would score this pair. */
export function udevalAccepts(evaluation: Evaluation): boolean {
  const { formats, notices, options, covered } = evaluation;
  // Several roots in CoNLL-X leave no notice.
  const hasTrees = ({ traits, ...corpus }: Corpus): boolean =>
    !traits.multipleRoots ||
    brokenTrees({ ...corpus, traits: { ...traits, multipleRoots: false } }, options.multipleRootsOkay)
      .length === 0;
  return (
    !unofficialReason(notices) &&
    covered?.kept.length === covered?.of &&
    !notices.some(isRepair) &&
    ROLES.every((role) => {
      const corpus = evaluation[role];
      return (
        formats[role].startsWith('conll') &&
        !corpus.traits.otherColumns &&
        layersOf(corpus).head &&
        hasTrees(corpus)
      );
    })
  );
}
