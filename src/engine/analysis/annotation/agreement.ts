import { NO_HEAD, sentenceOfWord, valueAt, type Corpus } from '../../corpus/corpus.ts';
import { layersOf } from '../../corpus/layers.ts';
import { baseRelation } from '../../corpus/ud.ts';
import { UNSET, Vocabulary } from '../../corpus/vocabulary.ts';
import { largestGroups, recordOf } from '../../primitives/group-by.ts';
import { memoizeWeak } from '../../primitives/memoize.ts';
import { align } from '../../scoring/align/align.ts';
import { UNALIGNED } from '../../scoring/align/alignment.ts';
import type { Evaluation } from '../../scoring/evaluation.ts';
import { f1Of, mean } from '../../scoring/metrics/scores.ts';
import type { Cell } from '../../scoring/metrics/tag-rows.ts';
import { allSystems } from '../across-systems.ts';
import { Hits, COMPARED_LAYER_NAMES } from '../hits.ts';
import { coefficientsOf, type Coefficients } from './coefficients.ts';
import type { SharedText } from './shared-text.ts';

export const AGREEMENT_LAYERS = { ...COMPARED_LAYER_NAMES, headAndDeprel: 'Head and relation' } as const;
export type AgreementLayer = keyof typeof AGREEMENT_LAYERS;

const HEAD_LAYERS = ['head', 'headAndDeprel'] as const;
type HeadLayer = (typeof HEAD_LAYERS)[number];

/** Fields may be added to this, but none is ever removed or changed. */
export interface Agreement {
  schema: 1;
  /** Those that every file has. */
  sentences: number;
  /** Those that align in all files. */
  words: number;
  files: { name: string; otherSentences: number }[];
  /** Words F1 for each pair of files, by their places in `files`. */
  segmentation: { files: [number, number]; f1: number }[];
  /** `blankSentences` are left out of a layer, because some file has not annotated it there. */
  layers: Record<AgreementLayer, Coefficients & { disagreements?: number; blankSentences?: number }>;
}

/** A file, and its word for each word that aligns in all files. */
interface Annotation {
  corpus: Corpus;
  words: Int32Array;
}

const corporaOf = (evaluation: Evaluation): Corpus[] => [
  evaluation.gold,
  ...allSystems(evaluation).map(({ system }) => system),
];

/** A sentence may well have no features, so those are blank only where the tags are too. */
function isBlank(corpus: Corpus, layer: AgreementLayer, sentence: number): boolean {
  if (layer === 'headAndDeprel')
    return isBlank(corpus, 'head', sentence) || isBlank(corpus, 'deprel', sentence);
  const { words, sentences } = corpus;
  const [values, unset] = layer === 'head' ? [words.head, NO_HEAD] : [words[layer].ids, UNSET];
  return (
    values
      .subarray(sentences.firstWord[sentence], sentences.firstWord[sentence + 1])
      .every((value) => value === unset) &&
    (layer !== 'feats' || (isBlank(corpus, 'upos', sentence) && isBlank(corpus, 'xpos', sentence)))
  );
}

function blankSentencesOf(evaluation: Evaluation, layer: AgreementLayer): boolean[] {
  const corpora = corporaOf(evaluation);
  return Array.from({ length: evaluation.gold.sentences.count }, (_, sentence) =>
    corpora.some((corpus) => isBlank(corpus, layer, sentence)),
  );
}

/** With a layer, only the sentences in which every file has it. */
function annotationsOf(evaluation: Evaluation, layer?: AgreementLayer): Annotation[] {
  const all = allSystems(evaluation);
  const blank = layer ? blankSentencesOf(evaluation, layer) : [];
  const words = Int32Array.from(evaluation.marks.gold.keys()).filter(
    (word) =>
      !blank[sentenceOfWord(evaluation.gold, word)] &&
      all.every(({ alignment }) => alignment.systemWordOf[word] !== UNALIGNED),
  );
  return [
    { corpus: evaluation.gold, words },
    ...all.map(({ system, alignment }) => ({
      corpus: system,
      words: words.map((word) => alignment.systemWordOf[word]),
    })),
  ];
}

/** Heads are no labels, and are compared by `comparePairs`. */
function labelAt({ words }: Corpus, layer: AgreementLayer, word: number): string {
  if (layer === 'head') return '';
  if (layer === 'deprel' || layer === 'headAndDeprel') return baseRelation(valueAt(words.deprel, word));
  const value = valueAt(words[layer], word);
  return layer === 'feats' ? value.split('|').sort().join('|') : value;
}

interface LayerLabels {
  annotations: Annotation[];
  /** By file, then by word. */
  labels: Int32Array[];
  names: readonly string[];
}

function labelsIn(evaluation: Evaluation, layer: AgreementLayer): LayerLabels {
  const annotations = annotationsOf(evaluation, layer);
  const vocabulary = new Vocabulary();
  const labels = annotations.map(({ corpus, words }) =>
    words.map((word) => vocabulary.intern(labelAt(corpus, layer, word))),
  );
  return { annotations, labels, names: vocabulary.values };
}

const hasHeads = (layer: AgreementLayer): layer is HeadLayer => layer === 'head' || layer === 'headAndDeprel';

interface HeadAgreement extends LayerLabels {
  /** By pair of files: the share of words on which the two agree. */
  shares: number[];
  /** By word: 1 where some pair does not. */
  disputed: Uint8Array;
}

/** Adds a pair of files. `partners` has the second's word for each word of the first. */
function compareHeads(found: HeadAgreement, [a, b]: [number, number], partners: Int32Array): void {
  const { annotations, labels, shares, disputed } = found;
  const headOf = (file: number, i: number): number =>
    annotations[file].corpus.words.head[annotations[file].words[i]];
  let equal = 0;
  for (let i = 0; i < disputed.length; i++) {
    const first = headOf(a, i);
    const second = headOf(b, i);
    const isOneHead = first < 0 || second < 0 ? first === second : partners[first] === second;
    if (isOneHead && labels[a][i] === labels[b][i]) equal++;
    else disputed[i] = 1;
  }
  shares.push(equal / disputed.length);
}

/** All that needs each pair's own alignment. No alignment is kept, since pairs grow with the square of the files. */
const comparePairs = memoizeWeak(
  (evaluation: Evaluation): Pick<Agreement, 'segmentation'> & Record<HeadLayer, HeadAgreement> => {
    const corpora = corporaOf(evaluation);
    const heads = recordOf(HEAD_LAYERS, (layer): HeadAgreement => {
      const found = labelsIn(evaluation, layer);
      return { ...found, shares: [], disputed: new Uint8Array(found.labels[0].length) };
    });
    const pairs = corpora.flatMap((_, a) =>
      corpora.slice(a + 1).map((_, later): [number, number] => [a, a + 1 + later]),
    );
    const segmentation = pairs.map((files) => {
      const [gold, system] = files.map((file) => corpora[file]);
      const partners = align({ gold, system }, []).systemWordOf;
      for (const layer of HEAD_LAYERS) compareHeads(heads[layer], files, partners);
      const aligned = partners.reduce((count, word) => count + +(word !== UNALIGNED), 0);
      return { files, f1: f1Of(aligned, gold.words.count, system.words.count) };
    });
    return { segmentation, ...heads };
  },
);

/** By word: 1 where the files do not all agree. */
function disputedIn(evaluation: Evaluation, layer: AgreementLayer, { labels }: LayerLabels): Uint8Array {
  if (hasHeads(layer)) return comparePairs(evaluation)[layer].disputed;
  return Uint8Array.from(labels[0], (label, i) => +labels.some((other) => other[i] !== label));
}

function annotates(corpus: Corpus, layer: AgreementLayer): boolean {
  const layers = layersOf(corpus);
  if (layer === 'feats') return corpus.words.feats.ids.some((id) => id !== UNSET);
  return layer === 'headAndDeprel' ? layers.head && layers.deprel : layers[layer];
}

export function agreementOf({ evaluation, unshared }: SharedText, names: readonly string[]): Agreement {
  const corpora = corporaOf(evaluation);
  const scoreLayer = (layer: AgreementLayer): Agreement['layers'][AgreementLayer] => {
    const lacking = names.filter((_, file) => !annotates(corpora[file], layer));
    if (lacking.length > 0) return { reason: `Not annotated in ${lacking.join(', ')}.` };
    const found = labelsIn(evaluation, layer);
    const { words } = found.annotations[0];
    if (words.length === 0) return { reason: 'No word is aligned and annotated in all files.' };
    return {
      ...(hasHeads(layer)
        ? {
            observed: mean(comparePairs(evaluation)[layer].shares),
            reason: 'Heads are not categories, so κ and α do not apply.',
          }
        : coefficientsOf(found.labels, found.names.length)),
      disagreements: disputedIn(evaluation, layer, found).filter(Boolean).length,
      blankSentences: blankSentencesOf(evaluation, layer).filter(Boolean).length || undefined,
    };
  };
  return {
    schema: 1,
    sentences: evaluation.gold.sentences.count,
    words: annotationsOf(evaluation)[0].words.length,
    files: names.map((name, file) => ({ name, otherSentences: unshared[file] })),
    segmentation: comparePairs(evaluation).segmentation,
    layers: recordOf(Object.keys(AGREEMENT_LAYERS) as AgreementLayer[], scoreLayer),
  };
}

/** How often one file gives a label where another gives a label, commonest first. */
export function agreementMatrix(
  evaluation: Evaluation,
  layer: AgreementLayer,
  [a, b]: [number, number],
): Cell[] {
  const { labels, names } = labelsIn(evaluation, layer);
  const cells = largestGroups([...labels[a].keys()], (i) => labels[a][i] * names.length + labels[b][i]);
  return cells.map((words) => [names[labels[a][words[0]]], names[labels[b][words[0]]], words.length]);
}

export function findDisputed(
  evaluation: Evaluation,
  { on, cell }: { on: AgreementLayer; cell?: [file: number, label: string][] },
  hits: Hits,
): void {
  const found = labelsIn(evaluation, on);
  const { annotations, labels, names } = found;
  const disputed = disputedIn(evaluation, on, found);
  annotations[0].words.forEach((word, i) => {
    if (cell ? cell.every(([file, label]) => names[labels[file][i]] === label) : disputed[i])
      hits.addRow(sentenceOfWord(evaluation.gold, word), word, annotations[1].words[i]);
  });
}
