import {
  locateLine,
  NO_HEAD,
  ROOT,
  sentenceId,
  sentenceOfWord,
  valueAt,
  type Corpus,
} from '../../corpus/corpus.ts';
import { baseRelation, universalFeatures } from '../../corpus/ud.ts';
import { groupBy, largestGroups } from '../../primitives/group-by.ts';
import { UNALIGNED } from '../../scoring/align/alignment.ts';
import type { Evaluation } from '../../scoring/evaluation.ts';
import { metricStatuses } from '../../scoring/metrics/item-metrics.ts';
import { METRIC_DEFINITIONS } from '../../scoring/metrics/metric-definitions.ts';
import { runsBySystem } from '../across-systems.ts';
import { Hits, hasMarks } from '../hits.ts';

export const SUSPECT_LAYERS = ['UPOS', 'XPOS', 'UFeats', 'Lemmas', 'LAS'] as const;
export type SuspectLayer = (typeof SUSPECT_LAYERS)[number];

/** A gold word on which several systems give one other answer. For LAS an answer is HEAD:DEPREL in gold's numbering. */
export interface Suspect {
  layer: SuspectLayer;
  /** The `sent_id`, or the sentence's number. */
  sentence: string;
  line: number;
  /** The file, if gold is a folder or an archive. */
  part?: string;
  form: string;
  gold: string;
  /** Answers with equal votes are joined by " or ". */
  systems: string;
  votes: number;
}

/** Fields may be added to this, but none is ever removed or changed. */
export interface Audit {
  schema: 1;
  /** For each layer that has as many voters as the votes that are needed. */
  counts: Partial<Record<SuspectLayer, number>>;
  /** How many systems predict each layer that gold and at least two systems have. */
  voters: Partial<Record<SuspectLayer, number>>;
  suspects: Suspect[];
}

const COLUMNS = { UPOS: 'upos', XPOS: 'xpos', UFeats: 'feats', Lemmas: 'lemma', LAS: 'deprel' } as const;

function labelOfWord({ words }: Corpus, layer: SuspectLayer, word: number): string {
  const value = valueAt(words[COLUMNS[layer]], word);
  return layer === 'LAS' ? baseRelation(value) : layer === 'UFeats' ? universalFeatures(value) : value;
}

interface Answer {
  label: string;
  /** For LAS, a word of gold or `ROOT`. */
  head?: number;
}

/** Null unless the system has a word there, and its answer is not gold's. */
function otherAnswer(
  { system, alignment, marks }: Evaluation,
  layer: SuspectLayer,
  word: number,
): Answer | null {
  const [partner, needed] = [alignment.systemWordOf[word], METRIC_DEFINITIONS[layer].marks];
  if (partner === UNALIGNED || hasMarks(marks.gold, word, needed)) return null;
  const label = labelOfWord(system, layer, partner);
  if (layer !== 'LAS') return { label };
  const head = system.words.head[partner];
  if (head === ROOT) return { label, head };
  return head < 0 || alignment.goldWordOf[head] === UNALIGNED
    ? null
    : { label, head: alignment.goldWordOf[head] };
}

/** Each system's runs. One that leaves a layer empty has no opinion on it. */
function votersOn(evaluation: Evaluation, layer: SuspectLayer): Evaluation[][] {
  const voters = runsBySystem(evaluation).filter((runs) =>
    runs.every((run) => metricStatuses(run)[layer] === 'scored'),
  );
  return voters.length > 1 ? voters : [];
}

const keyOf = ({ label, head }: Answer): string => `${label} ${head}`;

/** A system has one vote, for the answer that more than half of its runs give. */
function voteOf(runs: readonly Evaluation[], layer: SuspectLayer, word: number): Answer | undefined {
  const answers = runs.flatMap((run) => otherAnswer(run, layer, word) ?? []);
  return answers.find(
    (answer) => 2 * answers.filter((each) => keyOf(each) === keyOf(answer)).length > runs.length,
  );
}

interface Found extends Answer {
  word: number;
  votes: number;
  /** The other answers with as many votes. */
  rivals: Answer[];
}

/** Of two answers with enough votes, the one with more stands. */
function suspectWords(evaluation: Evaluation, layer: SuspectLayer, atLeast?: number): Found[] {
  const voters = votersOn(evaluation, layer);
  const needed = Math.max(1, atLeast ?? voters.length);
  const found: Found[] = [];
  for (let word = 0; word < evaluation.gold.words.count; word++) {
    const answers = voters.flatMap((runs) => voteOf(runs, layer, word) ?? []);
    if (answers.length < needed) continue;
    const [most, ...rest] = groupBy(answers, keyOf).sort(
      (a, b) => b.length - a.length || (keyOf(a[0]) < keyOf(b[0]) ? -1 : 1),
    );
    const rivals = rest.filter(({ length }) => length === most.length).map(([answer]) => answer);
    if (most.length >= needed) found.push({ ...most[0], word, votes: most.length, rivals });
  }
  return found;
}

/** What the two answers differ in, without what is particular to the word. */
function patternOf(
  { gold }: Evaluation,
  layer: SuspectLayer,
  { word, label, head }: Found,
): [string, string] {
  const own = labelOfWord(gold, layer, word);
  if (layer === 'LAS') return [own, head === gold.words.head[word] ? label : `${label}, another head`];
  if (layer !== 'UFeats') return [own, label];
  const without = (a: string, b: string): string =>
    a
      .split('|')
      .filter((feature) => !b.split('|').includes(feature))
      .join('|') || '_';
  return [without(own, label), without(label, own)];
}

function describeSuspect({ gold }: Evaluation, layer: SuspectLayer, found: Found): Suspect {
  const { words, sentences } = gold;
  const { word, votes } = found;
  const sentence = sentenceOfWord(gold, word);
  const headText = (head: number): string => {
    if (head < 0) return head === ROOT ? '0' : '_';
    const holder = sentenceOfWord(gold, head);
    return `${head - sentences.firstWord[holder] + 1}${holder === sentence ? '' : ` of sentence ${holder + 1}`}`;
  };
  const text = ({ label, head = NO_HEAD }: Answer): string =>
    layer === 'LAS' ? `${headText(head)}:${label}` : label;
  return {
    layer,
    sentence: sentenceId(gold, sentence) || String(sentence + 1),
    ...locateLine(gold, words.line[word]),
    form: valueAt(words.form, word),
    gold: text({ label: labelOfWord(gold, layer, word), head: words.head[word] }),
    systems: [found, ...found.rivals].map(text).join(' or '),
    votes,
  };
}

/** By default every system that predicts a layer must give the answer. */
export function auditGold(evaluation: Evaluation, atLeast?: number): Audit {
  const voted = SUSPECT_LAYERS.filter((layer) => votersOn(evaluation, layer).length > 0);
  const layers = voted.filter((layer) => votersOn(evaluation, layer).length >= (atLeast ?? 0));
  const found = layers.map((layer) =>
    suspectWords(evaluation, layer, atLeast).map((each) => describeSuspect(evaluation, layer, each)),
  );
  return {
    schema: 1,
    counts: Object.fromEntries(layers.map((layer, i) => [layer, found[i].length])),
    voters: Object.fromEntries(voted.map((layer) => [layer, votersOn(evaluation, layer).length])),
    suspects: found.flat(),
  };
}

export interface SuspectPattern {
  pattern: [gold: string, systems: string];
  count: number;
  /** The commonest forms. */
  forms: string[];
}

/** Commonest first. */
export function suspectPatterns(
  evaluation: Evaluation,
  layer: SuspectLayer,
  atLeast?: number,
): SuspectPattern[] {
  const found = suspectWords(evaluation, layer, atLeast);
  return largestGroups(found, (each) => patternOf(evaluation, layer, each).join('\t')).map((group) => {
    const byForm = largestGroups(group.map(({ word }) => valueAt(evaluation.gold.words.form, word)));
    const forms = byForm.slice(0, 4).map(([form]) => form);
    return { pattern: patternOf(evaluation, layer, group[0]), count: group.length, forms };
  });
}

export interface SuspectSelection {
  metric: SuspectLayer;
  atLeast?: number;
  pattern?: SuspectPattern['pattern'];
}

export function findSuspects(evaluation: Evaluation, selection: SuspectSelection, hits: Hits): void {
  const { metric, atLeast, pattern } = selection;
  const { gold, alignment } = evaluation;
  for (const found of suspectWords(evaluation, metric, atLeast))
    if (!pattern || patternOf(evaluation, metric, found).every((side, i) => side === pattern[i]))
      hits.addRow(sentenceOfWord(gold, found.word), found.word, alignment.systemWordOf[found.word]);
}
