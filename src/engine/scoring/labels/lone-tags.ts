import { UPOS_TAGS } from '../../corpus/ud.ts';
import { otherRole, ROLES, type ProblemKind, type Role } from '../../problems/notice.ts';
import type { Logs } from '../../problems/problem-log.ts';
import type { Pair } from '../align/alignment.ts';
import { labelCounts, LAYER_TITLES, wordsWith } from './label-use.ts';

type Layer = 'upos' | 'xpos';

function placed(layer: Layer): ProblemKind {
  return {
    code: 'tag-layer',
    kind: 'lone-tags',
    severity: 'info',
    message: `This file has one tag column and does not name it. Judging by its tags, it was scored as ${LAYER_TITLES[layer]}.`,
    remedy: 'To choose otherwise, give the column a header, UPOS or XPOS.',
  };
}

function layerFor(pair: Pair, role: Role, mapped: (tag: string) => string): Layer {
  const other = pair[otherRole(role)];
  const tags = labelCounts(pair[role], 'upos');
  if (!other.traits.loneTags) {
    const [upos, xpos] = (['upos', 'xpos'] as const).map((layer) => {
      const known = new Set([...labelCounts(other, layer).keys()].map((tag) => tag.toLowerCase()));
      // A layer that the other file has at all beats one that it lacks.
      const isKnown = (tag: string): boolean => known.has(tag.toLowerCase());
      // A tag that fits as it is counts twice.
      return (
        Math.min(1, known.size) +
        wordsWith(tags, isKnown) +
        wordsWith(tags, (tag) => isKnown(tag) || isKnown(mapped(tag)))
      );
    });
    if (upos !== xpos) return upos > xpos ? 'upos' : 'xpos';
  }
  // With two lone columns gold decides, so that every system is scored on one layer.
  const judged = other.traits.loneTags ? labelCounts(pair.gold, 'upos') : tags;
  const holdsForMost = (test: (tag: string) => boolean): boolean =>
    2 * wordsWith(judged, test) > wordsWith(judged, () => true);
  // No map will touch two columns of one tagset.
  const systemTags = labelCounts(pair.system, 'upos');
  const scored =
    other.traits.loneTags && holdsForMost((tag) => systemTags.has(tag)) ? (tag: string) => tag : mapped;
  return holdsForMost((tag) => UPOS_TAGS.has(scored(tag).toUpperCase())) ? 'upos' : 'xpos';
}

/** Decides whether an unnamed tag column is UPOS or XPOS. `mapped` applies the user's label map. */
export function placeLoneTags(pair: Pair, mapped: (tag: string) => string, logs: Logs): Pair {
  const result = { ...pair };
  for (const role of ROLES) {
    const corpus = pair[role];
    if (!corpus.traits.loneTags || labelCounts(corpus, 'upos').size === 0) continue;
    const layer = layerFor(pair, role, mapped);
    const { words } = corpus;
    logs[role].add(placed(layer), words.line[0]);
    if (layer === 'xpos')
      result[role] = { ...corpus, words: { ...words, upos: words.xpos, xpos: words.upos } };
  }
  return result;
}
