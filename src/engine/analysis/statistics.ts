import { labelCounts } from '../scoring/labels/label-use.ts';
import type { TagLayer } from '../scoring/metrics/tag-rows.ts';
import { MULTIWORD, valueCounts, type Corpus } from '../corpus/corpus.ts';
import { layersOf, type Layer } from '../corpus/layers.ts';

const TAGS_KEPT = 50;

export interface Statistics {
  documents: number;
  sentences: number;
  tokens: number;
  words: number;
  multiwordTokens: number;
  distinctForms: number;
  layers: Layer[];
  /** How many labels each layer uses, and the commonest with their counts. */
  tags: Record<TagLayer, { distinct: number; commonest: [string, number][] }>;
}

export function statisticsOf(corpus: Corpus): Statistics {
  const tags = (layer: TagLayer): Statistics['tags'][TagLayer] => {
    const counts = [...labelCounts(corpus, layer)].sort((a, b) => b[1] - a[1]);
    return { distinct: counts.length, commonest: counts.slice(0, TAGS_KEPT) };
  };
  const layers = layersOf(corpus);
  return {
    documents: corpus.documents.length,
    sentences: corpus.sentences.count,
    tokens: corpus.tokens.count,
    words: corpus.words.count,
    multiwordTokens: corpus.tokens.flags.filter((flags) => flags & MULTIWORD).length,
    distinctForms: valueCounts(corpus.words.form).filter((count) => count > 0).length,
    layers: (Object.keys(layers) as Layer[]).filter((layer) => layers[layer]),
    tags: { upos: tags('upos'), xpos: tags('xpos'), deprel: tags('deprel') },
  };
}
