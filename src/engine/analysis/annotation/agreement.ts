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

/** By file: its word for each word that aligns in all files, outside the `blank` sentences. */
function alignedWords(evaluation: Evaluation, blank: boolean[] = []): Int32Array[] {
  const partners = allSystems(evaluation).map(({ alignment }) => alignment.systemWordOf);
  const words = Int32Array.from(evaluation.marks.gold.keys()).filter(
    (word) =>
      !blank[sentenceOfWord(evaluation.gold, word)] && partners.every((own) => own[word] !== UNALIGNED),
  );
  return [words, ...partners.map((own) => words.map((word) => own[word]))];
}

/** Heads are no labels, and are compared by `comparePairs`. */
function labelAt({ words }: Corpus, layer: AgreementLayer, word: number): string {
  if (layer === 'head') return '';
  if (layer === 'deprel' || layer === 'headAndDeprel') return baseRelation(valueAt(words.deprel, word));
  const value = valueAt(words[layer], word);
  return layer === 'feats' ? value.split('|').sort().join('|') : value;
}

/** One layer, in the sentences where every file has it. */
interface LayerAgreement {
  /** By file, then by word. */
  words: Int32Array[];
  labels: Int32Array[];
  names: readonly string[];
  /** By sentence: whether it is left out. */
  blank: boolean[];
  /** By word: 1 where the files do not all agree. */
  disputed: Uint8Array;
  /** For heads, by pair of files: the share of words on which the two agree. */
  shares: number[];
}

function compareLabels(evaluation: Evaluation, layer: AgreementLayer): LayerAgreement {
  const [corpora, vocabulary] = [corporaOf(evaluation), new Vocabulary()];
  const blank = Array.from({ length: evaluation.gold.sentences.count }, (_, sentence) =>
    corpora.some((corpus) => isBlank(corpus, layer, sentence)),
  );
  const words = alignedWords(evaluation, blank);
  const labels = words.map((own, i) =>
    own.map((word) => vocabulary.intern(labelAt(corpora[i], layer, word))),
  );
  const disputed = Uint8Array.from(labels[0], (label, i) => +labels.some((other) => other[i] !== label));
  return { words, labels, names: vocabulary.values, blank, disputed, shares: [] };
}

/** All that needs each pair's own alignment. No alignment is kept, since pairs grow with the square of the files. */
const comparePairs = memoizeWeak(
  (evaluation: Evaluation): Pick<Agreement, 'segmentation'> & Record<HeadLayer, LayerAgreement> => {
    const corpora = corporaOf(evaluation);
    const heads = recordOf(HEAD_LAYERS, (layer) => compareLabels(evaluation, layer));
    const comparePair = (a: number, b: number): Agreement['segmentation'][number] => {
      const [gold, system] = [corpora[a], corpora[b]];
      const partners = align({ gold, system }, []).systemWordOf;
      for (const { words, labels, shares, disputed } of Object.values(heads)) {
        let equal = 0;
        for (let i = 0; i < disputed.length; i++) {
          const [first, second] = [gold.words.head[words[a][i]], system.words.head[words[b][i]]];
          const isOneHead = first < 0 || second < 0 ? first === second : partners[first] === second;
          if (isOneHead && labels[a][i] === labels[b][i]) equal++;
          else disputed[i] = 1;
        }
        shares.push(equal / disputed.length);
      }
      const aligned = partners.filter((word) => word !== UNALIGNED).length;
      return { files: [a, b], f1: f1Of(aligned, gold.words.count, system.words.count) };
    };
    const segmentation = corpora.flatMap((_, a) =>
      corpora.flatMap((_, b) => (b > a ? comparePair(a, b) : [])),
    );
    return { segmentation, ...heads };
  },
);

const compareLayer = (evaluation: Evaluation, layer: AgreementLayer): LayerAgreement =>
  layer === 'head' || layer === 'headAndDeprel'
    ? comparePairs(evaluation)[layer]
    : compareLabels(evaluation, layer);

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
    const { labels, names: known, blank, disputed, shares } = compareLayer(evaluation, layer);
    if (disputed.length === 0) return { reason: 'No word is aligned and annotated in all files.' };
    return {
      ...(shares.length > 0
        ? { observed: mean(shares), reason: 'Heads are not categories, so κ and α do not apply.' }
        : coefficientsOf(labels, known.length)),
      disagreements: disputed.filter(Boolean).length,
      blankSentences: blank.filter(Boolean).length || undefined,
    };
  };
  return {
    schema: 1,
    sentences: evaluation.gold.sentences.count,
    words: alignedWords(evaluation)[0].length,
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
  const { labels, names } = compareLabels(evaluation, layer);
  const cells = largestGroups([...labels[a].keys()], (i) => labels[a][i] * names.length + labels[b][i]);
  return cells.map((words) => [names[labels[a][words[0]]], names[labels[b][words[0]]], words.length]);
}

export function findDisputed(
  evaluation: Evaluation,
  { on, cell }: { on: AgreementLayer; cell?: [file: number, label: string][] },
  hits: Hits,
): void {
  const { words, labels, names, disputed } = compareLayer(evaluation, on);
  words[0].forEach((word, i) => {
    if (cell ? cell.every(([file, label]) => names[labels[file][i]] === label) : disputed[i])
      hits.addRow(sentenceOfWord(evaluation.gold, word), word, words[1][i]);
  });
}
