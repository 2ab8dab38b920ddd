import type { Traits } from '../../corpus/corpus.ts';
import { wordsOf, type Sentence } from '../../corpus/sentence.ts';
import { areSpanTags } from '../../corpus/span-tags.ts';
import { judgedByStart } from '../../primitives/judged-by-start.ts';
import { filledCells } from './layout/grid.ts';
import { tagLayerOf } from './layout/looks.ts';

/** The layer is settled by the sentences that hold this many words. */
const JUDGED_WORDS = 1000;

function layerOf(sentences: readonly Sentence[], { loneTags }: Traits): 'upos' | 'xpos' | 'spans' {
  const tags = filledCells(loneTags ? sentences.flatMap(wordsOf).map(({ upos = '_' }) => upos) : []);
  if (areSpanTags(tags)) return 'spans';
  return tags.length > 0 && tagLayerOf(tags) === 'xpos' ? 'xpos' : 'upos';
}

/** Readers hold a lone tag column as UPOS. With no other file to compare it to, it is XPOS unless most of it is UD tags. */
export function* withLoneTagsPlaced(sentences: Iterable<Sentence>, traits: Traits): Generator<Sentence> {
  let words = 0;
  const isEnough = ({ tokens }: Sentence): boolean =>
    !traits.loneTags || (words += tokens.length) >= JUDGED_WORDS;
  for (const [sentence, layer] of judgedByStart(sentences, isEnough, (start) => layerOf(start, traits))) {
    if (layer !== 'upos')
      for (const word of wordsOf(sentence)) [word.upos, word[layer]] = [undefined, word.upos];
    yield sentence;
  }
}
