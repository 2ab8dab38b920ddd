import type { Column, Corpus } from '../../corpus/corpus.ts';
import { layersOf } from '../../corpus/layers.ts';
import { hasSpanPrefix, isOutside, spanTagOf } from '../../corpus/span-tags.ts';
import { listOf, stringsOf } from '../../corpus/string-list.ts';
import { otherRole, ROLES } from '../../problems/notice.ts';
import type { Pair } from '../align/alignment.ts';
import { spansOf } from '../metrics/spans.ts';
import { labelCounts, POS_LAYERS, wordsWith } from './label-use.ts';

/** So many words show what a column holds. */
export const JUDGED_WORDS = 3000;

const blank = ({ words }: Corpus): Column => ({ ids: new Int32Array(words.count), values: listOf(['_']) });

/** With `spans` in the place of the layer that they were read as. */
export function withSpans(corpus: Corpus, from: 'upos' | 'xpos' | 'spans', spans: Column): Corpus {
  return { ...corpus, words: { ...corpus.words, [from]: blank(corpus), spans } };
}

/**
 * Where only one file has spans, the other may hold span tags in a tag column, which are then its spans. Or it may
 * use the types as tags, and then the spans are only words with tags.
 */
export function placeSpans(pair: Pair): Pair {
  const role = ROLES.find((each) => layersOf(pair[each]).spans);
  if (!role || layersOf(pair[otherRole(role)]).spans) return pair;
  const [own, other] = [pair[role], pair[otherRole(role)]];
  const marksSpans = (tag: string): boolean => isOutside(tag) || hasSpanPrefix(tag);
  const { all } = spansOf(own);
  const known = new Set(all.map(({ type }) => type));
  const layer = POS_LAYERS.find((each) => {
    const [counts, { count }] = [labelCounts(other, each), other.words];
    const tagged = wordsWith(counts, () => true);
    // Words outside any span may have no tag at all.
    return tagged > 0 && tagged < 0.7 * count && all.length < 0.7 * own.words.count
      ? 2 * wordsWith(counts, (tag) => known.has(spanTagOf(tag)?.type ?? '')) > tagged
      : wordsWith(counts, marksSpans) >= 0.9 * count;
  });
  if (layer) return { ...pair, [otherRole(role)]: withSpans(other, layer, other.words[layer]) };
  const tags = new Set(POS_LAYERS.flatMap((each) => [...labelCounts(other, each).keys()]));
  const hasTags = POS_LAYERS.some((each) => layersOf(own)[each]);
  if (hasTags || 2 * all.filter(({ type }) => tags.has(type)).length <= all.length) return pair;
  const types = stringsOf(own.words.spans.values).map((tag) => spanTagOf(tag)?.type ?? '_');
  const distinct = [...new Set(types)];
  const ids = types.map((type) => distinct.indexOf(type));
  const upos = { ids: own.words.spans.ids.map((id) => ids[id]), values: listOf(distinct) };
  const words = { ...own.words, upos, spans: blank(own) };
  return { ...pair, [role]: { ...own, words, traits: { ...own.traits, loneTags: true } } };
}
