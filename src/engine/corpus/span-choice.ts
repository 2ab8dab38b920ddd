/** A corpus has one layer of spans, where a file may have several, as CoNLL 2003 has chunks and entities. */

import type { Role } from '../problems/notice.ts';
import { continuesSpan, spanTagOf, standsForOutside } from './span-tags.ts';

export interface SpanColumn {
  index: number;
  name: string;
  side?: Role;
  types: string[];
  /** Each tag by the words around it, in one scheme whatever the file's. */
  tags: Map<string, string>;
}

interface SpanChoice extends Record<Role, SpanColumn> {
  /** The system's file holds gold's column too. */
  hasBothSides: boolean;
  /** The system's column equals gold's. */
  isCopied: boolean;
  /** The system's columns that could each be the prediction. */
  rivals: number[];
}

export function spanProfile(contexts: string[], tags: string[]): Pick<SpanColumn, 'types' | 'tags'> {
  const read = tags.map((tag) => (standsForOutside(tag) ? null : spanTagOf(tag)));
  const plain = read.map((tag, i) =>
    tag ? `${continuesSpan(read[i - 1], tag) ? 'I' : 'B'}-${tag.type}` : 'O',
  );
  return {
    types: read.flatMap((tag) => tag?.type ?? []),
    // Where the same words come twice, the first time counts: samples end at different places.
    tags: new Map(contexts.map((words, i) => [words, plain[i]] as const).reverse()),
  };
}

const saysEntities = ({ name }: SpanColumn): boolean => /ner|entit|(?:^|[^a-z])ne(?![a-z])/i.test(name);
export const isCopy = (a: SpanColumn, b: SpanColumn): boolean =>
  [...a.tags].every(([words, tag]) => (b.tags.get(words) ?? tag) === tag);

/** Whether `a` could be a prediction of `b`: it has mostly its types, or finds nothing. */
function isLike(a: SpanColumn, b: SpanColumn): boolean {
  const known = new Set(b.types);
  return 2 * a.types.filter((type) => known.has(type)).length >= a.types.length;
}

/** Those that pass each test in turn. A test that none passes is skipped. */
function narrowed(columns: SpanColumn[], ...tests: ((column: SpanColumn) => boolean)[]): SpanColumn[] {
  return tests.reduce((left, test) => (left.some(test) ? left.filter(test) : left), columns);
}

/** Chooses the span column of each file. A file by itself stands for both. */
export function chooseSpans(gold: SpanColumn[], system: SpanColumn[]): SpanChoice {
  const differs = (column: SpanColumn): boolean => !gold.some((each) => isCopy(column, each));
  const open = narrowed(
    system,
    ({ side }) => side === 'system',
    ({ side }) => side !== 'gold',
    (column) => gold.some((each) => isLike(column, each)),
    differs,
    saysEntities,
  );
  const last = open[open.length - 1];
  const alike = open.filter((each) => isLike(last, each) || isLike(each, last));
  const isMirrored = gold.length === system.length && differs(last);
  // Of like columns that both files have, the later ones hold nested spans.
  const taken = isMirrored || saysEntities(last) ? alike[0] : last;
  const isTwin = (each: SpanColumn): boolean =>
    taken.side === 'system' ||
    (isLike(taken, each) && (!!each.side || !saysEntities(taken) || differs(taken)));
  const twin =
    isMirrored && !taken.side ? undefined : system.findLast((each) => each !== taken && isTwin(each));
  const golds = narrowed(
    gold,
    ({ side }) => side === 'gold',
    ({ side }) => side !== 'system',
    (each) => isLike(taken, each),
    ({ index }) => !twin || differs(taken) || index !== taken.index,
    ({ name }) => name !== '' && name === taken.name,
    (each) => isMirrored && gold.indexOf(each) === system.indexOf(taken),
    saysEntities,
  );
  return {
    gold: twin || taken.types.length === 0 ? golds[golds.length - 1] : golds[0],
    system: taken,
    hasBothSides: twin !== undefined,
    isCopied: !twin && !differs(taken),
    rivals: !isMirrored && differs(taken) && alike.length > 1 ? alike.map(({ index }) => index) : [],
  };
}
