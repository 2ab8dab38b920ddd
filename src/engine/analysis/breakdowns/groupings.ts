import { rangeHolding, ROOT, sentenceId, valuesOf, type Corpus } from '../../corpus/corpus.ts';
import type { Role } from '../../problems/notice.ts';
import { sentenceStarts } from '../../scoring/align/alignment.ts';
import type { Evaluation } from '../../scoring/evaluation.ts';
import { labelsOf, type TagLayer } from '../../scoring/metrics/tag-rows.ts';

export interface Groups {
  /** Distinct. */
  names: readonly string[];
  /** An index into `names`. Each file's words are grouped by that file's own annotation, or by their gold sentence. */
  of(role: Role, word: number): number;
}

function byLabel(evaluation: Evaluation, layer: TagLayer): Groups {
  const labels = labelsOf(evaluation, layer);
  return { names: labels.names, of: (role, word) => labels[role].at(word) };
}

function byArc(evaluation: Evaluation, names: string[], groupOf: (distance: number) => number): Groups {
  const of = (role: Role, word: number): number => {
    const head = evaluation[role].words.head[word];
    return head === ROOT ? 0 : head < 0 || head === word ? names.length + 1 : 1 + groupOf(head - word);
  };
  return { names: ['root', ...names, 'no head'], of };
}

const ARC_EDGES = [1, 2, 3, 4, 7, 11];
const DEEPEST = 7;

/** Steps to the root, up to `DEEPEST`. A word in or under a cycle has no root, like one without a head. */
function depthGroups({ words: { head } }: Corpus): Int8Array {
  const [UNSEEN, NO_ROOT] = [-1, DEEPEST + 1];
  const depths = new Int8Array(head.length).fill(UNSEEN);
  for (let word = 0; word < head.length; word++) {
    const path: number[] = [];
    let above = word;
    for (; above >= 0 && depths[above] === UNSEEN; above = head[above]) {
      depths[above] = NO_ROOT;
      path.push(above);
    }
    if (above !== ROOT && (above < 0 || depths[above] === NO_ROOT)) continue;
    const start = above === ROOT ? 0 : depths[above] + 1;
    path.reverse().forEach((each, i) => (depths[each] = Math.min(DEEPEST, start + i)));
  }
  return depths;
}

function byDepth({ gold, system }: Evaluation): Groups {
  const depths = { gold: depthGroups(gold), system: depthGroups(system) };
  const names = ['root', '1', '2', '3', '4', '5', '6', `${DEEPEST} or more`, 'no root'];
  return { names, of: (role, word) => depths[role][word] };
}

function byKnown(evaluation: Evaluation): Groups {
  const form = evaluation.training?.words.form;
  if (!form) throw new Error('Known and unknown words need a training file. Choose one under Breakdowns.');
  const known = new Set(Array.from(new Set(form.ids), (id) => valuesOf(form)[id]));
  const isUnknown = (role: Role): number[] =>
    valuesOf(evaluation[role].words.form).map((value) => +!known.has(value));
  const unknown = { gold: isUnknown('gold'), system: isUnknown('system') };
  return {
    names: ['known', 'unknown'],
    of: (role, word) => unknown[role][evaluation[role].words.form.ids[word]],
  };
}

/** `own` names the group of each gold sentence. */
function bySentence(evaluation: Evaluation, own: string[], names = [...new Set(own)]): Groups {
  const places = new Map(names.map((name, i) => [name, i]));
  const groups = own.map((name) => places.get(name) as number);
  const first = sentenceStarts(evaluation, 'words');
  return { names, of: (role, word) => groups[rangeHolding(first[role], word)] };
}

/** The least number of words in each group of sentences. */
export const LENGTH_EDGES = [1, 6, 11, 21, 31, 41];

export function rangeNames(edges: readonly number[]): string[] {
  return edges.map((from, i) => {
    const to = edges[i + 1] - 1;
    return i + 1 === edges.length ? `${from} or more` : to === from ? String(from) : `${from}–${to}`;
  });
}

function bySentenceLength(evaluation: Evaluation): Groups {
  const names = rangeNames(LENGTH_EDGES);
  const nameOf = (length: number): string => names[LENGTH_EDGES.findLastIndex((from) => from <= length)];
  return bySentence(evaluation, Array.from(evaluation.counts.Words.gold, nameOf), names);
}

/** For each gold sentence, the name of the last part that starts at or before it. */
function partNames(
  { sentences }: Corpus,
  starts: readonly { sentence: number; name: string }[],
  none = '',
): string[] {
  const names = new Array<string>(sentences.count).fill(none);
  starts.forEach(({ sentence, name }, i) => names.fill(name, sentence, starts[i + 1]?.sentence));
  return names;
}

/** Each document's first sentence and its name. What stands before the first `# newdoc` is one too. */
export function documentsOf({ documents }: Corpus): { sentence: number; name: string }[] {
  const starts = documents[0]?.sentence === 0 ? documents : [{ sentence: 0, id: '' }, ...documents];
  return starts.map(({ sentence, id }, i) => ({ sentence, name: id || `Document ${i + 1}` }));
}

/** The fewest leading runs of letters that tell some ids apart: `weblog` in English EWT, `GUM_news` in GUM. */
function idPrefixes(gold: Corpus): string[] {
  const documents = gold.documents.map(({ sentence, id }) => ({ sentence, name: id }));
  const ids = partNames(gold, documents).map((id, sentence) => sentenceId(gold, sentence) || id);
  const prefixes = [1, 2, 3].map((runs) => {
    const pattern = new RegExp(String.raw`^(?:\P{L}*\p{L}+){1,${runs}}`, 'u');
    return ids.map((id) => pattern.exec(id)?.[0].replace(/^\P{L}+/u, '') ?? 'no prefix');
  });
  return prefixes.find((own) => own.some((prefix) => prefix !== own[0])) ?? prefixes[0];
}

/** Links hold these keys, so they cannot change. */
const GROUPINGS = {
  'sentence length': bySentenceLength,
  'arc length': (evaluation) =>
    byArc(evaluation, rangeNames(ARC_EDGES), (distance) =>
      ARC_EDGES.findLastIndex((from) => from <= Math.abs(distance)),
    ),
  'arc direction': (evaluation) =>
    byArc(evaluation, ['head before', 'head after'], (distance) => +(distance > 0)),
  depth: byDepth,
  relation: (evaluation) => byLabel(evaluation, 'deprel'),
  UPOS: (evaluation) => byLabel(evaluation, 'upos'),
  XPOS: (evaluation) => byLabel(evaluation, 'xpos'),
  known: byKnown,
  'id prefix': (evaluation) => bySentence(evaluation, idPrefixes(evaluation.gold)),
  document: (evaluation) => bySentence(evaluation, partNames(evaluation.gold, documentsOf(evaluation.gold))),
  file: (evaluation) =>
    bySentence(evaluation, partNames(evaluation.gold, evaluation.gold.parts, 'The whole file')),
} satisfies Record<string, (evaluation: Evaluation) => Groups>;

export type Grouping = keyof typeof GROUPINGS;

export function groupsOf(evaluation: Evaluation, by: Grouping): Groups {
  return GROUPINGS[by](evaluation);
}
