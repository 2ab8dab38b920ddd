import type { Traits } from '../../corpus/corpus.ts';
import { wordsOf, type Sentence } from '../../corpus/sentence.ts';
import { areSpanTags } from '../../corpus/span-tags.ts';
import { filledCells } from './layout/grid.ts';
import { tagLayerOf } from './layout/looks.ts';

/** The layer is settled by the sentences that hold this many words. */
const JUDGED_WORDS = 1000;

function layerOf(sentences: readonly Sentence[]): 'upos' | 'xpos' | 'spans' {
  const tags = filledCells(sentences.flatMap(wordsOf).map(({ upos = '_' }) => upos));
  if (areSpanTags(tags)) return 'spans';
  return tags.length > 0 && tagLayerOf(tags) === 'xpos' ? 'xpos' : 'upos';
}

/** Readers hold a lone tag column as UPOS. With no other file to compare it to, it is XPOS unless most of it is UD tags. */
export function* withLoneTagsPlaced(sentences: Iterable<Sentence>, traits: Traits): Generator<Sentence> {
  const waiting: Sentence[] = [];
  let words = 0;
  let layer: ReturnType<typeof layerOf> | undefined;
  function* release(): Generator<Sentence> {
    layer ??= traits.loneTags ? layerOf(waiting) : 'upos';
    if (layer !== 'upos')
      for (const word of waiting.flatMap(wordsOf)) [word.upos, word[layer]] = [undefined, word.upos];
    yield* waiting.splice(0);
  }
  for (const sentence of sentences) {
    waiting.push(sentence);
    words += sentence.tokens.length;
    if (!traits.loneTags || words >= JUDGED_WORDS) yield* release();
  }
  yield* release();
}
