import { memoizeWeak } from '../primitives/memoize.ts';
import { warning, type ProblemKind } from '../problems/notice.ts';
import { HEAD_OUTSIDE, NO_HEAD, ROOT, type Corpus } from './corpus.ts';
import { layersOf } from './layers.ts';

function broken(
  kind: string,
  found: string,
  remedy = 'Correct the HEAD column to get official scores.',
): ProblemKind {
  return warning(
    'broken-tree',
    kind,
    `${found} Each word's own head was scored, so the result is unofficial.`,
    remedy,
  );
}

const CYCLE = broken('cycle', 'Heads form a cycle that never reaches a root.');
const OUTSIDE = broken('head-outside', 'A head names no single word of its sentence.');
const MISSING = broken('head-missing', 'A word has no head, though others in the file do.');
const SEVERAL_ROOTS = broken(
  'several-roots',
  'A sentence has more than one root.',
  'Leave one word with HEAD 0, or allow several roots.',
);

type TreeFault = [problem: ProblemKind, sentence: number, word: number];

/** A file with no heads at all merely lacks that layer. */
const treeFaults = memoizeWeak((corpus: Corpus): TreeFault[] => {
  const { head, count } = corpus.words;
  const faults: TreeFault[] = [];
  if (!layersOf(corpus).head) return faults;

  const { firstWord } = corpus.sentences;
  // Each word is visited once: a climb stops at any word that an earlier climb has marked.
  const climbedFrom = new Int32Array(count);

  for (let s = 0; s < corpus.sentences.count; s++) {
    let roots = 0;
    let secondRoot = -1;
    let outside = -1;
    let missing = -1;
    let cycle = -1;
    for (let w = firstWord[s]; w < firstWord[s + 1]; w++) {
      if (head[w] === ROOT && ++roots === 2) secondRoot = w;
      else if (head[w] === HEAD_OUTSIDE && outside < 0) outside = w;
      else if (head[w] === NO_HEAD && missing < 0) missing = w;
      let at = w;
      while (at >= 0 && climbedFrom[at] === 0) {
        climbedFrom[at] = w + 1;
        at = head[at];
      }
      if (at >= 0 && climbedFrom[at] === w + 1 && cycle < 0) cycle = at;
    }
    if (cycle >= 0) faults.push([CYCLE, s, cycle]);
    if (outside >= 0) faults.push([OUTSIDE, s, outside]);
    if (missing >= 0) faults.push([MISSING, s, missing]);
    if (secondRoot >= 0 && !corpus.traits.multipleRoots) faults.push([SEVERAL_ROOTS, s, secondRoot]);
  }
  return faults;
});

/** Each fault of each sentence that is not a tree. */
export function brokenTrees(corpus: Corpus, multipleRootsOkay = false): TreeFault[] {
  return treeFaults(corpus).filter(([problem]) => !multipleRootsOkay || problem !== SEVERAL_ROOTS);
}
