import type { Pair } from '../align/alignment.ts';
import { layersOf, type Layer } from '../corpus/layers.ts';
import { byMetric, type Metric } from './metric-names.ts';

export type Status = 'scored' | 'not-annotated' | 'not-predicted';

interface Needs {
  /** Without any one of these the score means nothing. */
  all: Layer[];
  /** These count if either file has them. A layer that both lack agrees trivially and does no harm. */
  ifPresent?: Layer[];
}

const NEEDS: Record<Metric, Needs> = {
  Tokens: { all: [] },
  Sentences: { all: [] },
  Words: { all: [] },
  UPOS: { all: ['upos'] },
  XPOS: { all: ['xpos'] },
  UFeats: { all: ['feats'] },
  AllTags: { all: [], ifPresent: ['upos', 'xpos', 'feats'] },
  Lemmas: { all: ['lemma'] },
  UAS: { all: ['head'] },
  LAS: { all: ['head', 'deprel'] },
  CLAS: { all: ['head', 'deprel'] },
  MLAS: { all: ['head', 'deprel', 'upos'], ifPresent: ['feats'] },
  BLEX: { all: ['head', 'deprel', 'lemma'] },
  ELAS: { all: ['deps'] },
  EULAS: { all: ['deps'] },
};

export function statusOf(inGold: boolean, inSystem: boolean): Status {
  if (!inGold) return 'not-annotated';
  return inSystem ? 'scored' : 'not-predicted';
}

export function metricStatuses({ gold, system }: Pair): Record<Metric, Status> {
  const inGold = layersOf(gold);
  const inSystem = layersOf(system);
  return byMetric((metric) => {
    if (metric === 'Sentences') return statusOf(gold.traits.sentenceEnds, system.traits.sentenceEnds);
    const { all, ifPresent = [] } = NEEDS[metric];
    const needed = [...all, ...ifPresent.filter((layer) => inGold[layer] || inSystem[layer])];
    if (needed.length === 0 && ifPresent.length > 0) return 'not-annotated';
    return statusOf(
      needed.every((layer) => inGold[layer]),
      needed.every((layer) => inSystem[layer]),
    );
  });
}
