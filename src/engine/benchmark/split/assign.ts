import { groupBy } from '../../primitives/group-by.ts';
import { seededRandom, type Random } from '../../primitives/random.ts';
import type { Paragraph } from './paragraphs.ts';

export const PARTS = ['train', 'dev', 'test'] as const;
export type PartName = (typeof PARTS)[number];

export interface Assignment extends Paragraph {
  part: PartName;
}

/** Any run of this cycle is within one paragraph of 80/10/10. */
const CYCLE = [0, 0, 0, 0, 1, 0, 0, 0, 0, 2].map((part) => PARTS[part]);

function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}

/** Ranked by word count, ties in corpus order, and cut into ten. */
function tenthsOf<T extends Paragraph>(paragraphs: readonly T[]): T[][] {
  const ranked = paragraphs.toSorted((a, b) => a.words - b.words);
  const cut = (tenth: number): number => Math.floor((tenth * ranked.length) / 10);
  return Array.from({ length: 10 }, (_, tenth) => ranked.slice(cut(tenth), cut(tenth + 1)));
}

/**
 * Gives each paragraph its part. One cycle runs on through all tenths and types, so that their roundings
 * do not add up. The tenths come in random order, so that the roundings favour no length.
 * Paragraphs with the same text are dealt as one, in the place of the first.
 */
export function assignToParts(paragraphs: readonly Paragraph[], seed: number): Assignment[] {
  const random = seededRandom(seed);
  const dealt = paragraphs.map((paragraph): Assignment => ({ ...paragraph, part: 'train' }));
  const textOf = ({ passages }: Paragraph): string => passages.map(({ text }) => text).join('');
  const copies = groupBy(dealt, textOf);
  let turn = 0;
  for (const ofType of groupBy(
    copies.map(([first]) => first),
    ({ type }) => type,
  ))
    for (const tenth of shuffled(tenthsOf(ofType), random))
      for (const paragraph of shuffled(tenth, random)) paragraph.part = CYCLE[turn++ % CYCLE.length];
  for (const same of copies) for (const copy of same) copy.part = same[0].part;
  return dealt;
}
