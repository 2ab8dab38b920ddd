import { valueAt, valuesOf, type Corpus } from '../../corpus/corpus.ts';
import { baseRelation } from '../../corpus/ud.ts';
import { memoizeWeak } from '../../primitives/memoize.ts';
import { warning, type ProblemKind } from '../../problems/notice.ts';
import type { Logs, ProblemLog } from '../../problems/problem-log.ts';
import { UNALIGNED, type AlignedPair } from '../align/alignment.ts';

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
  'DEPS holds something other than head:relation with a head in the sentence. The official scorer stops at that.',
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
  path: string;
  basePath: string;
}

/** One DEPS value. */
interface Edges {
  edges: Edge[];
  problems: [ProblemKind, number][];
}

const EDGE = /^ *(\d+)(\.\d+)? *:(.*)$/s;

function basePathOf(path: string): string {
  return path.includes('>') ? path.split('>').map(baseRelation).join('>') : baseRelation(path);
}

function parseEdges(deps: string): Edges {
  const edges: Edge[] = [];
  let fromEmptyNodes = 0;
  let malformed = 0;
  const written = deps === '_' || deps === '' ? [] : deps.includes('|') ? deps.split('|') : [deps];
  for (let i = 0; i < written.length; i++) {
    const match = EDGE.exec(written[i]);
    if (!match) malformed++;
    else if (match[2]) fromEmptyNodes++;
    else edges.push({ head: Number(match[1]), path: match[3], basePath: basePathOf(match[3]) });
  }
  const parallel =
    edges.length < 2 ? 0 : edges.length - new Set(edges.map((edge) => `${edge.head} ${edge.basePath}`)).size;
  const problems: Edges['problems'] = [];
  if (fromEmptyNodes > 0) problems.push([EMPTY_NODE_EDGES, fromEmptyNodes]);
  if (malformed > 0) problems.push([MALFORMED_EDGES, malformed]);
  if (parallel > 0) problems.push([PARALLEL_EDGES, parallel]);
  return { edges, problems };
}

export const parsedEdges = memoizeWeak((values: readonly string[]) => values.map(parseEdges));

function countEdges({ words, sentences }: Corpus, log: ProblemLog): Int32Array | null {
  const { ids } = words.deps;
  const values = valuesOf(words.deps);
  if (values.length === 1) return null;
  const parsed = parsedEdges(values);
  const sizes = new Int32Array(parsed.map(({ edges }) => edges.length));
  const troubled = new Uint8Array(parsed.map(({ problems }) => problems.length));
  const report = (w: number): void => {
    for (const [problem, count] of parsed[ids[w]].problems)
      log.add(problem, words.line[w], () => `${valueAt(words.form, w)}\t${valueAt(words.deps, w)}`, count);
  };
  const counts = new Int32Array(ids.length);
  const lastHeads = new Float64Array(
    parsed.map(({ edges }) => edges.reduce((last, { head }) => Math.max(last, head), 0)),
  );
  const { firstWord } = sentences;
  for (let w = 0, s = 0; w < ids.length; w++) {
    while (firstWord[s + 1] <= w) s++;
    if (lastHeads[ids[w]] > firstWord[s + 1] - firstWord[s])
      log.add(MALFORMED_EDGES, words.line[w], `${valueAt(words.form, w)}\t${valueAt(words.deps, w)}`);
    counts[w] = sizes[ids[w]];
    if (troubled[ids[w]]) report(w);
  }
  return counts;
}

/** Edges by word; null where there are none at all. The correct ones are counted at the gold word. */
export type EdgeCounts = Record<'gold' | 'system' | 'full' | 'base', Int32Array | null>;

export function countEnhancedEdges({ gold, system, alignment }: AlignedPair, logs: Logs): EdgeCounts {
  const edges = { gold: countEdges(gold, logs.gold), system: countEdges(system, logs.system) };
  if (!edges.gold || !edges.system) return { ...edges, full: null, base: null };

  const goldEdges = parsedEdges(valuesOf(gold.words.deps));
  const systemEdges = parsedEdges(valuesOf(system.words.deps));
  const counts = {
    ...edges,
    full: new Int32Array(gold.words.count),
    base: new Int32Array(gold.words.count),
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
        if (other.path === edge.path) counts.full[g]++;
        if (other.basePath === edge.basePath) counts.base[g]++;
      }
    }
  }
  return counts;
}
