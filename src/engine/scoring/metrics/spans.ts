import { rangeHolding, valuesOf, type Corpus } from '../../corpus/corpus.ts';
import { layersOf } from '../../corpus/layers.ts';
import { continuesSpan, spanTagOf } from '../../corpus/span-tags.ts';
import { memoizeWeak } from '../../primitives/memoize.ts';
import type { Role } from '../../problems/notice.ts';
import { allTokens, between, wordRanges, type AlignedPair, type Ranges } from '../align/alignment.ts';

/** Words from the first to past the last. */
export interface Span {
  type: string;
  from: number;
  to: number;
}

/** A file's spans as conlleval reads them, and for each word the one that it is in. */
export const spansOf = memoizeWeak(
  (corpus: Corpus): { all: Span[]; at: (word: number) => Span | undefined } => {
    if (!layersOf(corpus).spans) return { all: [], at: () => undefined };
    const { ids } = corpus.words.spans;
    const tags = valuesOf(corpus.words.spans).map(spanTagOf);
    const { firstWord, count } = corpus.sentences;
    const all: Span[] = [];
    const places = new Int32Array(ids.length);
    for (let sentence = 0; sentence < count; sentence++)
      for (let word = firstWord[sentence]; word < firstWord[sentence + 1]; word++) {
        const tag = tags[ids[word]];
        if (!tag) continue;
        if (word > firstWord[sentence] && continuesSpan(tags[ids[word - 1]], tag)) all[all.length - 1].to++;
        else all.push({ type: tag.type, from: word, to: word + 1 });
        places[word] = all.length;
      }
    return { all, at: (word) => (places[word] > 0 ? all[places[word] - 1] : undefined) };
  },
);

export const SPAN_ERRORS = ['type', 'boundary', 'both', 'missed', 'spurious'] as const;
export type SpanError = (typeof SPAN_ERRORS)[number];

/** A gold span and the system's answer to it. Every span of either file is in one row. */
export interface SpanRow extends Partial<Record<Role, Span>> {
  /** Of gold. */
  sentence: number;
  outcome: 'correct' | SpanError;
  /** The gold words that it touches. */
  from: number;
  to: number;
}

/** For each system word, the gold words that lie over it, and whether they start and end where it does. */
function placesInGold(pair: AlignedPair): Record<'first' | 'last' | 'starts' | 'ends', ArrayLike<number>> {
  const { regions, goldWordOf } = pair.alignment;
  const [first, last] = [goldWordOf.slice(), goldWordOf.slice()];
  const [starts, ends] = [0, 1].map(() => Uint8Array.from(goldWordOf, (word) => +(word >= 0)));
  const place = (tokens: Ranges, isSameText: boolean): void => {
    const { goldFrom, goldTo, systemFrom, systemTo } = wordRanges(pair, tokens);
    // Words that were only respelled, one for one, are still those words.
    const isOneForOne = !isSameText && goldTo - goldFrom === systemTo - systemFrom;
    for (let word = systemFrom; word < systemTo; word++) {
      if (isOneForOne) first[word] = last[word] = goldFrom + word - systemFrom;
      else if (goldWordOf[word] < 0) [first[word], last[word]] = [goldFrom, goldTo - 1];
      starts[word] ||= +(isOneForOne || (isSameText && word === systemFrom));
      ends[word] ||= +(isOneForOne || (isSameText && word === systemTo - 1));
    }
  };
  for (const region of regions) place(region, region.kind !== 'changed');
  for (const { goldFrom, goldTo, systemFrom } of between(allTokens(pair), regions))
    for (let g = goldFrom, s = systemFrom; g < goldTo; g++, s++)
      place({ goldFrom: g, goldTo: g + 1, systemFrom: s, systemTo: s + 1 }, true);
  return { first, last, starts, ends };
}

/** Pairs spans one to one: those over the same words, then overlapping ones of a type, then any that overlap. */
export function matchSpans(pair: AlignedPair): SpanRow[] {
  const [gold, system] = [spansOf(pair.gold), spansOf(pair.system)];
  const rowOf = (span: Span): SpanRow => ({
    sentence: rangeHolding(pair.gold.sentences.firstWord, span.from),
    outcome: 'missed',
    gold: span,
    from: span.from,
    to: span.to,
  });
  const rows = new Map(gold.all.map((span) => [span, rowOf(span)]));
  if (system.all.length === 0) return [...rows.values()];

  const { first, last, starts, ends } = placesInGold(pair);
  const isOver = (own: Span, { from, to }: Span): boolean =>
    starts[own.from] + ends[own.to - 1] === 2 && first[own.from] === from && last[own.to - 1] === to - 1;
  const passes: [SpanRow['outcome'], (own: Span, wanted: Span) => boolean][] = [
    ['correct', (own, wanted) => own.type === wanted.type && isOver(own, wanted)],
    ['type', isOver],
    ['boundary', (own, wanted) => own.type === wanted.type],
    ['both', () => true],
  ];
  let left = system.all;
  for (const [outcome, fits] of passes)
    left = left.filter((own) => {
      const [from, to] = [first[own.from], last[own.to - 1] + 1];
      for (let word = from; word < to; word++) {
        const wanted = gold.at(word);
        const row = wanted && rows.get(wanted);
        if (!wanted || !row || row.system || !fits(own, wanted)) continue;
        Object.assign(row, {
          outcome,
          system: own,
          from: Math.min(from, row.from),
          to: Math.max(to, row.to),
        });
        return false;
      }
      return true;
    });
  const spurious = left.map((own): SpanRow => ({
    sentence: rangeHolding(pair.alignment.firstSystemWord, own.from),
    outcome: 'spurious',
    system: own,
    from: first[own.from],
    to: last[own.to - 1] + 1,
  }));
  return [...rows.values(), ...spurious].sort((a, b) => a.sentence - b.sentence || a.from - b.from);
}
