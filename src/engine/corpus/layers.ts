import { memoizeWeak } from '../primitives/memoize.ts';
import { NO_HEAD, type Column, type Corpus } from './corpus.ts';
import { sizeOfList, stringAt } from './string-list.ts';
import { universalFeatures } from './ud.ts';

export type Layer = 'lemma' | 'upos' | 'xpos' | 'feats' | 'head' | 'deprel' | 'deps' | 'spans';

const isSet = (value: string): boolean => value !== '_' && value !== '';

function uses({ ids, values }: Column, counts: (value: string) => boolean): boolean {
  const passes: boolean[] = [];
  return sizeOfList(values) > 1 && ids.some((id) => (passes[id] ??= counts(stringAt(values, id))));
}

/** The layers that a file annotates anywhere. Features count only if some are universal. */
export const layersOf = memoizeWeak(({ words }: Corpus): Record<Layer, boolean> => ({
  lemma: uses(words.lemma, isSet),
  upos: uses(words.upos, isSet),
  xpos: uses(words.xpos, isSet),
  feats: uses(words.feats, (feats) => isSet(universalFeatures(feats))),
  head: words.head.some((head) => head !== NO_HEAD),
  deprel: uses(words.deprel, isSet),
  deps: uses(words.deps, isSet),
  spans: uses(words.spans, isSet),
}));
