import { rangeHolding, valueAt, type Corpus } from '../../corpus/corpus.ts';
import { layersOf } from '../../corpus/layers.ts';
import { tokenStarts } from '../../corpus/text.ts';
import { baseRelation } from '../../corpus/ud.ts';
import { UNSET, Vocabulary } from '../../corpus/vocabulary.ts';
import { groupBy } from '../../primitives/group-by.ts';
import { align } from '../../scoring/align/align.ts';
import { UNALIGNED } from '../../scoring/align/alignment.ts';
import type { Evaluation } from '../../scoring/evaluation.ts';
import type { Cell } from '../../scoring/metrics/confusion.ts';
import { f1Of } from '../../scoring/metrics/scores.ts';
import { allSystems } from '../across-systems.ts';
import { Hits } from '../hits.ts';
import type { SelectionOf } from '../selection.ts';
import { coefficientsOf, observedAgreement, pairsOf, type Coefficients } from './coefficients.ts';
import type { SharedText } from './shared-text.ts';

export const AGREEMENT_LAYERS = {
  upos: 'UPOS',
  xpos: 'XPOS',
  feats: 'Features',
  lemma: 'Lemma',
  deprel: 'Relation',
  head: 'Head',
  headAndDeprel: 'Head and relation',
} as const;
export type AgreementLayer = keyof typeof AGREEMENT_LAYERS;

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
  layers: Record<AgreementLayer, Coefficients & { disagreements?: number }>;
}

/** A file, and its word for each word that aligns in all files. */
interface Annotation {
  corpus: Corpus;
  words: Int32Array;
  /** The first file's word for each of its own. Null for the first file. */
  partners: Int32Array | null;
}

function annotationsOf(evaluation: Evaluation): Annotation[] {
  const all = allSystems(evaluation);
  const words = Int32Array.from(evaluation.marks.gold.keys()).filter((word) =>
    all.every(({ alignment }) => alignment.systemWordOf[word] !== UNALIGNED),
  );
  return [
    { corpus: evaluation.gold, words, partners: null },
    ...all.map(({ system, alignment }) => ({
      corpus: system,
      words: words.map((word) => alignment.systemWordOf[word]),
      partners: alignment.goldWordOf,
    })),
  ];
}

/** Two files that have a word which the first lacks agree on it if it starts at the same character. */
function headLabel({ corpus, partners }: Annotation, word: number): string {
  const head = corpus.words.head[word];
  if (head < 0 || !partners) return String(head);
  if (partners[head] !== UNALIGNED) return String(partners[head]);
  return `${tokenStarts(corpus)[corpus.words.token[head]]} ${valueAt(corpus.words.form, head)}`;
}

function labelAt(annotation: Annotation, layer: AgreementLayer, word: number): string {
  if (layer === 'head') return headLabel(annotation, word);
  if (layer === 'headAndDeprel')
    return `${headLabel(annotation, word)}:${labelAt(annotation, 'deprel', word)}`;
  const value = valueAt(annotation.corpus.words[layer], word);
  return layer === 'deprel'
    ? baseRelation(value)
    : layer === 'feats'
      ? value.split('|').sort().join('|')
      : value;
}

interface LayerLabels {
  /** By file, then by word. */
  labels: Int32Array[];
  names: string[];
}

function labelsIn(annotations: Annotation[], layer: AgreementLayer): LayerLabels {
  const vocabulary = new Vocabulary();
  const labels = annotations.map((own) =>
    own.words.map((word) => vocabulary.intern(labelAt(own, layer, word))),
  );
  return { labels, names: vocabulary.values };
}

const isDisputed = (labels: Int32Array[], word: number): boolean =>
  labels.some((own) => own[word] !== labels[0][word]);

function annotates({ corpus }: Annotation, layer: AgreementLayer): boolean {
  const layers = layersOf(corpus);
  if (layer === 'feats') return corpus.words.feats.ids.some((id) => id !== UNSET);
  return layer === 'headAndDeprel' ? layers.head && layers.deprel : layers[layer];
}

function segmentationOf(corpora: Corpus[]): Agreement['segmentation'] {
  return pairsOf([...corpora.keys()]).map((files) => {
    const [gold, system] = files.map((file) => corpora[file]);
    const { length } = align({ gold, system }, []).systemWordOf.filter((word) => word !== UNALIGNED);
    return { files, f1: f1Of(length, gold.words.count, system.words.count) };
  });
}

export function agreementOf({ evaluation, unshared }: SharedText, names: readonly string[]): Agreement {
  const annotations = annotationsOf(evaluation);
  const { words } = annotations[0];
  const scoreLayer = (layer: AgreementLayer): Agreement['layers'][AgreementLayer] => {
    const lacking = names.filter((_, file) => !annotates(annotations[file], layer));
    if (lacking.length > 0) return { reason: `Not annotated in ${lacking.join(', ')}.` };
    if (words.length === 0) return { reason: 'No word aligns in all files.' };
    const { labels, names: used } = labelsIn(annotations, layer);
    const disagreements = words.filter((_, word) => isDisputed(labels, word)).length;
    return layer.startsWith('head')
      ? {
          observed: observedAgreement(labels),
          reason: 'Heads are not categories, so κ and α do not apply.',
          disagreements,
        }
      : { ...coefficientsOf(labels, used.length), disagreements };
  };
  const layers = Object.keys(AGREEMENT_LAYERS).map((layer) => [layer, scoreLayer(layer as AgreementLayer)]);
  return {
    schema: 1,
    sentences: evaluation.gold.sentences.count,
    words: words.length,
    files: names.map((name, file) => ({ name, otherSentences: unshared[file] })),
    segmentation: segmentationOf(annotations.map(({ corpus }) => corpus)),
    layers: Object.fromEntries(layers),
  };
}

/** How often one file gives a label where another gives a label, commonest first. */
export function agreementMatrix(
  evaluation: Evaluation,
  layer: AgreementLayer,
  [a, b]: [number, number],
): Cell[] {
  const { labels, names } = labelsIn(annotationsOf(evaluation), layer);
  return groupBy([...labels[a].keys()], (word) => labels[a][word] * names.length + labels[b][word])
    .map((words): Cell => [names[labels[a][words[0]]], names[labels[b][words[0]]], words.length])
    .sort((x, y) => y[2] - x[2]);
}

export function findDisputed(
  evaluation: Evaluation,
  { on, cell }: SelectionOf<'disputed'>,
  hits: Hits,
): void {
  const annotations = annotationsOf(evaluation);
  const { labels, names } = labelsIn(annotations, on);
  annotations[0].words.forEach((word, i) => {
    if (cell ? cell.every(([file, label]) => names[labels[file][i]] === label) : isDisputed(labels, i))
      hits.addRow(rangeHolding(evaluation.gold.sentences.firstWord, word), word, annotations[1].words[i]);
  });
}
