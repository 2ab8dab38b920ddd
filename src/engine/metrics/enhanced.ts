import { UNALIGNED, type AlignedPair } from '../align/alignment.ts';
import { valueAt, type Corpus } from '../corpus/corpus.ts';
import { baseRelation } from '../corpus/ud.ts';
import { Vocabulary } from '../corpus/vocabulary.ts';
import { warning, type ProblemKind } from '../problems/notice.ts';
import type { Logs, ProblemLog } from '../problems/problem-log.ts';

const EMPTY_NODE_EDGES: ProblemKind = {
  code: 'edges-not-scored',
  kind: 'empty-node-edges',
  severity: 'info',
  message: 'Enhanced edges to or from empty nodes are left out of ELAS and EULAS, as in the official scorer.',
  remedy: 'To have them scored, collapse the empty nodes into paths such as conj>nsubj in both files.',
};
const MALFORMED_EDGES = warning(
  'edges-not-scored',
  'malformed-edges',
  'DEPS holds something other than head:relation, which is left out of ELAS and EULAS.',
  'Write each edge as head:relation, with "|" between edges, or "_" for none.',
);
const PARALLEL_EDGES: ProblemKind = {
  code: 'parallel-edges',
  kind: 'parallel-edges',
  severity: 'info',
  message:
    'A word has several enhanced edges from one head. The official rule counts each combination that agrees, so ELAS and EULAS can pass 100.',
  remedy: 'Nothing to do: the counts are the official ones.',
};

interface Edge {
  /** The position in the sentence, or 0 for the root. */
  head: number;
  path: number;
  basePath: number;
}

/** One DEPS value. */
interface Edges {
  edges: Edge[];
  problems: [ProblemKind, number][];
}

function parseEdges(deps: string, paths: Vocabulary): Edges {
  const edges: Edge[] = [];
  let fromEmptyNodes = 0;
  let malformed = 0;
  for (const edge of deps === '_' || deps === '' ? [] : deps.split('|')) {
    const [, head, emptyNode, path] = /^ *(\d+)(\.\d+)? *:(.*)$/s.exec(edge) ?? [];
    if (head === undefined) malformed++;
    else if (emptyNode) fromEmptyNodes++;
    else
      edges.push({
        head: Number(head),
        path: paths.intern(path),
        basePath: paths.intern(path.split('>').map(baseRelation).join('>')),
      });
  }
  const distinct =
    edges.length < 2 ? edges.length : new Set(edges.map((edge) => `${edge.head} ${edge.basePath}`)).size;
  const problems: Edges['problems'] = [
    [EMPTY_NODE_EDGES, fromEmptyNodes],
    [MALFORMED_EDGES, malformed],
    [PARALLEL_EDGES, edges.length - distinct],
  ];
  return { edges, problems: problems.filter(([, count]) => count > 0) };
}

function countEdges({ words }: Corpus, parsed: Edges[], log: ProblemLog): Int32Array | null {
  if (parsed.length === 1) return null;
  const { ids } = words.deps;
  const sizes = new Int32Array(parsed.map(({ edges }) => edges.length));
  const troubled = new Uint8Array(parsed.map(({ problems }) => problems.length));
  const report = (w: number): void => {
    for (const [problem, count] of parsed[ids[w]].problems)
      log.add(problem, words.line[w], () => `${valueAt(words.form, w)}\t${valueAt(words.deps, w)}`, count);
  };
  const counts = new Int32Array(ids.length);
  for (let w = 0; w < ids.length; w++) {
    counts[w] = sizes[ids[w]];
    if (troubled[ids[w]]) report(w);
  }
  return counts;
}

/** Edges by word; null where there are none at all. The correct ones are counted at the gold word. */
export type EdgeCounts = Record<'gold' | 'system' | 'ELAS' | 'EULAS', Int32Array | null>;

export function countEnhancedEdges({ gold, system, alignment }: AlignedPair, logs: Logs): EdgeCounts {
  const paths = new Vocabulary();
  const goldEdges = gold.words.deps.values.map((deps) => parseEdges(deps, paths));
  const systemEdges = system.words.deps.values.map((deps) => parseEdges(deps, paths));
  const edges = {
    gold: countEdges(gold, goldEdges, logs.gold),
    system: countEdges(system, systemEdges, logs.system),
  };
  if (!edges.gold || !edges.system) return { ...edges, ELAS: null, EULAS: null };

  const counts = {
    ...edges,
    ELAS: new Int32Array(gold.words.count),
    EULAS: new Int32Array(gold.words.count),
  };
  const goldFirst = gold.sentences.firstWord;
  const systemFirst = system.sentences.firstWord;
  for (let g = 0, goldSentence = 0, systemSentence = 0; g < gold.words.count; g++) {
    const s = alignment.systemWordOf[g];
    if (s === UNALIGNED) continue;
    while (goldFirst[goldSentence + 1] <= g) goldSentence++;
    while (systemFirst[systemSentence + 1] <= s) systemSentence++;
    for (const edge of goldEdges[gold.words.deps.ids[g]].edges) {
      let wanted = 0;
      if (edge.head > 0) {
        const head = goldFirst[goldSentence] + edge.head - 1;
        const partner = head < goldFirst[goldSentence + 1] ? alignment.systemWordOf[head] : UNALIGNED;
        if (partner < systemFirst[systemSentence] || partner >= systemFirst[systemSentence + 1]) continue;
        wanted = partner - systemFirst[systemSentence] + 1;
      }
      for (const other of systemEdges[system.words.deps.ids[s]].edges) {
        if (other.head !== wanted) continue;
        if (other.path === edge.path) counts.ELAS[g]++;
        if (other.basePath === edge.basePath) counts.EULAS[g]++;
      }
    }
  }
  return counts;
}
