import { groupBy, recordOf } from '../../primitives/group-by.ts';
import { counted, integer } from '../../primitives/numbers.ts';
import { ratio } from '../../scoring/metrics/scores.ts';
import { PARTS, type Assignment, type PartName } from './assign.ts';
import { NO_TYPE, type SplitUnit } from './paragraphs.ts';

export interface PartSummary {
  name: PartName;
  paragraphs: number;
  sentences: number;
  words: number;
  /** Of all words, from 0 to 1. */
  share: number;
  /** Paragraphs by their number of words. Every part has the same ranges. */
  lengths: { label: string; value: number }[];
}

/** Paragraphs in each part. */
export type TypeSummary = { type: string } & Record<PartName, number>;

/** What became of one file that was read. */
export interface SourceSummary {
  name: string;
  sentences: number;
  /** What it was split by, unless it was left out. */
  unit?: SplitUnit;
  leftOut?: string;
}

export interface SplitSummary {
  unit: SplitUnit;
  sources: SourceSummary[];
  parts: PartSummary[];
  /** Empty for byName. */
  types: TypeSummary[];
  notices: string[];
  /** Whether every part got something. */
  complete: boolean;
}

const FALLBACKS: Record<SplitUnit, string[]> = {
  paragraph: [],
  document: ['The corpus marks no paragraphs (# newpar), so whole documents were dealt.'],
  sentence: [
    'The corpus marks no paragraphs (# newpar) or documents (# newdoc), so single sentences were dealt. ' +
      'Neighbouring sentences may be in different parts, which can flatter a model.',
  ],
};

/** Ranges double in width: 1, 2–3, 4–7 and so on. */
const rangeOf = (words: number): number => 31 - Math.clz32(Math.max(1, words));
const labelOf = (range: number): string => (range === 0 ? '1' : `${2 ** range}–${2 ** (range + 1) - 1}`);

function partSummaries(dealt: readonly Assignment[]): PartSummary[] {
  const allWords = dealt.reduce((sum, { words }) => sum + words, 0);
  const used = new Set(dealt.map(({ words }) => rangeOf(words)));
  const first = Math.min(...used);
  const ranges = Array.from({ length: Math.max(...used) - first + 1 }, (_, i) => first + i);
  return PARTS.map((name) => {
    const own = dealt.filter(({ part }) => part === name);
    const words = own.reduce((sum, paragraph) => sum + paragraph.words, 0);
    return {
      name,
      paragraphs: own.length,
      sentences: own.reduce((sum, { passages }) => sum + passages.length, 0),
      words,
      share: ratio(words, allWords),
      lengths: ranges.map((range) => ({
        label: labelOf(range),
        value: own.filter((paragraph) => rangeOf(paragraph.words) === range).length,
      })),
    };
  });
}

function typeSummaries(dealt: readonly Assignment[]): TypeSummary[] {
  return groupBy(dealt, ({ type }) => type).map((own) => ({
    type: own[0].type,
    ...recordOf(PARTS, (name) => own.filter(({ part }) => part === name).length),
  }));
}

const OVERLAPS = [
  ['test', 'train'],
  ['dev', 'train'],
  ['test', 'dev'],
] as const;

/** For dev and test, how many sentences have a text that another part has too. */
function overlapNotices(assigned: readonly Assignment[]): string[] {
  const partsOf = new Map<string, Set<PartName>>();
  for (const { part, passages } of assigned)
    for (const { text } of passages) partsOf.set(text, (partsOf.get(text) ?? new Set<PartName>()).add(part));
  return OVERLAPS.flatMap(([own, other]) => {
    const sentences = assigned.flatMap(({ part, passages }) => (part === own ? passages : []));
    const shared = sentences.filter(({ text }) => partsOf.get(text)?.has(other)).length;
    return shared > 0
      ? `${integer(shared)} of ${counted(sentences.length, `${own} sentence`)} ${shared === 1 ? 'is' : 'are'} also in ${other}, word for word. The corpus repeats that text, which can flatter a model.`
      : [];
  });
}

export function summarise(
  dealt: readonly Assignment[],
  unit: SplitUnit,
  byType: boolean,
  sources: SourceSummary[],
): SplitSummary {
  const parts = partSummaries(dealt);
  const complete = parts.every(({ paragraphs }) => paragraphs > 0);
  const untyped = byType ? dealt.filter(({ type }) => type === NO_TYPE).length : 0;
  const notices = [...FALLBACKS[unit], ...overlapNotices(dealt)];
  const leftOut = sources.filter((source) => source.leftOut).length;
  const finer = sources.filter((source) => source.unit && source.unit !== unit).length;
  if (leftOut > 0)
    notices.push(`${counted(leftOut, 'file was', 'files were')} left out. “Files read” says why.`);
  if (finer > 0)
    notices.push(
      `${counted(finer, 'file marks', 'files mark')} no ${unit}s. “Files read” says what stands in, and counts as one below.`,
    );
  if (untyped > 0) notices.push(`${counted(untyped, unit)} had no type, and made one more group.`);
  if (!complete)
    notices.push(
      `With only ${counted(dealt.length, unit)}, a part is empty. A split needs at least 10 that differ.`,
    );
  return { unit, sources, parts, types: byType ? typeSummaries(dealt) : [], notices, complete };
}
