import { valueAt, valueCounts, valuesOf, type Column, type Corpus } from '../corpus/corpus.ts';
import { UPOS_TAGS } from '../corpus/ud.ts';
import { UNSET } from '../corpus/vocabulary.ts';

export type TagOf = (form: string) => string;

/** One function for each layer that the training file has. */
export interface Tagger {
  upos?: TagOf;
  xpos?: TagOf;
}

/** For each key, the count of each tag id. */
type Votes = Map<string, Map<number, number>>;

function vote(votes: Votes, key: string, tag: number, weight: number): void {
  const counts = votes.get(key) ?? new Map<number, number>();
  votes.set(key, counts.set(tag, (counts.get(tag) ?? 0) + weight));
}

function shapeOf(form: string): string {
  if (/\p{L}/u.test(form)) return /^\p{Lu}/u.test(form) ? 'capitalised' : 'word';
  return /\p{N}/u.test(form) ? 'number' : 'punctuation';
}

function trainLayer(forms: Column, tags: Column): TagOf | undefined {
  const exact: Votes = new Map();
  tags.ids.forEach((tag, word) => {
    if (tag !== UNSET && valuesOf(tags)[tag] !== '') vote(exact, valueAt(forms, word), tag, 1);
  });
  if (exact.size === 0) return undefined;

  const totals = valueCounts(tags);
  // A tie goes to the tag that is commoner in the whole file, then to the first in code order.
  const winner = (counts: Map<number, number>): number =>
    [...counts].sort(
      ([a, m], [b, n]) => n - m || totals[b] - totals[a] || (valuesOf(tags)[a] < valuesOf(tags)[b] ? -1 : 1),
    )[0][0];
  const winners = (votes: Votes): Map<string, string> =>
    new Map([...votes].map(([key, counts]) => [key, valuesOf(tags)[winner(counts)]]));

  const caseless: Votes = new Map();
  const shapes: Votes = new Map();
  for (const [form, counts] of exact) {
    for (const [tag, count] of counts) vote(caseless, form.toLowerCase(), tag, count);
    // One vote a distinct form, since an unknown word is more like the many rare words than like "the".
    for (const shape of [shapeOf(form), 'any']) vote(shapes, shape, winner(counts), 1);
  }
  const [byForm, byLowerCase, byShape] = [exact, caseless, shapes].map(winners);
  const lastResort = byShape.get('any') ?? '_';
  return (form) =>
    byForm.get(form) ?? byLowerCase.get(form.toLowerCase()) ?? byShape.get(shapeOf(form)) ?? lastResort;
}

/** Gives each word the tag that it has most often in `corpus`. Null if that has no tags. */
export function trainTagger({ words, traits }: Corpus): Tagger | null {
  const upos = trainLayer(words.form, words.upos);
  const xpos = trainLayer(words.form, words.xpos);
  if (!upos && !xpos) return null;
  if (!traits.loneTags) return { upos, xpos };
  // The output has to name the layer that the training file left unnamed.
  const tagged = words.upos.ids.filter((tag) => tag !== UNSET);
  const universal = tagged.filter((tag) => UPOS_TAGS.has(valuesOf(words.upos)[tag].toUpperCase()));
  return universal.length * 2 > tagged.length ? { upos } : { xpos: upos };
}
