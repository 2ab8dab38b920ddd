import { valueAt, type Corpus } from '../../corpus/corpus.ts';
import { layersOf } from '../../corpus/layers.ts';
import { hasSpanPrefix, isClassId, spanTagOf, UNTYPED } from '../../corpus/span-tags.ts';
import { shareOf } from '../../input/formats/format.ts';
import { fault, otherRole, ROLES, warning, type ProblemKind, type Role } from '../../problems/notice.ts';
import type { Logs } from '../../problems/problem-log.ts';
import type { Pair } from '../align/alignment.ts';
import { spansOf, type Span } from '../metrics/spans.ts';
import { labelCounts, POS_LAYERS, sharedWords } from './label-use.ts';
import { JUDGED_WORDS } from './span-layers.ts';

const ILL_FORMED: ProblemKind = {
  code: 'ill-formed-spans',
  kind: 'ill-formed-spans',
  severity: 'info',
  message:
    'A span starts with a tag that should continue one, such as I- after O. It counts as a span, as in conlleval.',
  remedy:
    'This is normal in the schemes IO and IOB1. A strict scorer of other schemes would leave such spans out.',
};
const OTHER_TYPES = warning(
  'labels-not-in-gold',
  'stray-labels-spans',
  'The system uses span types that gold never does. They count as wrong, and each adds a class to Spans-macro.',
  'If they are other names for gold’s types, apply a label map or the letter-case fix.',
);

const NO_TYPES = fault(
  'ambiguous',
  'untyped-spans',
  'The span tags of this file are a bare B and I, but those of the other file have types, so no span could match.',
  'If the types stand in another column, join the two, as in B-PER.',
);
const MARKED_TEXT = fault(
  'unknown-format',
  'spans-in-text',
  'The types of the spans stand among the words, as marks or in a list, which Goldlens does not read.',
  'Write a word and its tag, such as B-PER or O, on each line, or each text with the offsets of its spans.',
);

/** Refuses an output whose spans were read as words: it names gold's types far more often than gold's text does. */
export function refuseMarkedText({ gold, system }: Pair, logs: Logs): void {
  const spans = spansOf(gold).all.filter(({ from }) => from < JUDGED_WORDS);
  if (spans.length === 0 || layersOf(system).spans) return;
  const types = new Set(spans.map(({ type }) => type));
  const [usual, found] = [gold, system].map(({ words }) =>
    [...words.form.ids.subarray(0, Math.min(words.count, JUDGED_WORDS)).keys()].filter((word) =>
      valueAt(words.form, word)
        .split(/[^\p{L}\p{N}_-]+/u)
        .some((part) => types.has(spanTagOf(part)?.type ?? '')),
    ),
  );
  if (found.length - usual.length >= Math.max(2, 0.2 * spans.length))
    throw logs.system.refusal(MARKED_TEXT, system.words.line[found[0]], valueAt(system.words.form, found[0]));
}

const NAME_THEM = 'Write tags such as B-PER and O, or turn these into such tags with a label map.';
const NOT_SPANS = fault(
  'ambiguous',
  'not-span-tags',
  'Gold marks spans, but the tags of this file are neither span tags nor any that gold has, so no label could be scored.',
  `${NAME_THEM} If the spans stand in another column, such as MISC, give it the role spans in the layout.`,
);
const CLASS_IDS = fault(
  'ambiguous',
  'class-ids',
  'The tags are class ids, and most words have the same one. They may stand for span tags, of which accuracy by word says little.',
  `${NAME_THEM} To score them word by word, give their column the role xpos in the layout.`,
);

const UNNAMED_IDS = fault(
  'ambiguous',
  'class-ids',
  'Span tags are class ids here, so it is unknown where a span starts and what type it has.',
  `${NAME_THEM} The map needs a line for each id, such as "3 B-PER".`,
);

function isMostlyOneId(corpus: Corpus, layer: 'upos' | 'xpos'): boolean {
  const tags = labelCounts(corpus, layer);
  return (
    [...tags.keys()].every(isClassId) && [...tags.values()].some((count) => 2 * count > corpus.words.count)
  );
}

/** The spans whose type is a class id. `B-3` is none where gold has the type 3. */
function spansOfIds(corpus: Corpus, gold: Corpus): Span[] {
  const known = new Set(spansOf(gold).all.map(({ type }) => type));
  return spansOf(corpus).all.filter(
    ({ type, from }) => isClassId(type) && (!known.has(type) || valueAt(corpus.words.spans, from) === type),
  );
}

/** Refuses tags that may stand for spans, where the score would be empty or an accuracy by word. */
export function refuseUnreadSpans(pair: Pair, logs: Logs, hasMap: boolean): void {
  const { gold, system } = pair;
  const refusal = (
    role: Role,
    problem: ProblemKind,
    layer: 'upos' | 'xpos' | 'spans',
    at?: number,
  ): Error => {
    const { words } = pair[role];
    const word = at ?? words[layer].ids.findIndex(Boolean);
    return logs[role].refusal(
      problem,
      words.line[word],
      `${valueAt(words.form, word)} ${valueAt(words[layer], word)}`,
    );
  };
  const [wanted, own] = [gold, system].map(layersOf);
  const layer = POS_LAYERS.findLast((each) => own[each]);
  if (!layer && !own.spans) return;
  const ofIds = gold.traits.loneTags && POS_LAYERS.find((each) => isMostlyOneId(gold, each));
  if (ofIds) throw refusal('gold', CLASS_IDS, ofIds);
  for (const role of ROLES) {
    const ids = spansOfIds(pair[role], gold);
    // A stray number is only a wrong tag, unless a map has missed it.
    if (ids.length > (hasMap ? 0 : spansOf(pair[role]).all.length / 2))
      throw refusal(role, UNNAMED_IDS, 'spans', ids[0].from);
  }
  if (!layer || own.spans || !wanted.spans) return;
  const isScored =
    POS_LAYERS.some((each) => sharedWords(system, gold, each) > 0) ||
    (['lemma', 'feats', 'head', 'deprel'] as const).some((each) => wanted[each] && own[each]);
  if (isScored) return;
  throw refusal(
    'system',
    [...labelCounts(system, layer).keys()].every(isClassId) ? UNNAMED_IDS : NOT_SPANS,
    layer,
  );
}

/** Notes spans that start in their middle, and types that gold lacks. Refuses where only one file has types. */
export function checkSpans(pair: Pair, logs: Logs): void {
  const known = new Set(spansOf(pair.gold).all.map(({ type }) => type));
  const hasTypes = (role: Role): boolean =>
    shareOf(spansOf(pair[role]).all, ({ type }) => type !== UNTYPED) > 0.5;
  for (const role of ROLES) {
    const { words } = pair[role];
    const first = spansOf(pair[role]).all.at(0);
    if (first && !hasTypes(role) && hasTypes(otherRole(role)))
      throw logs[role].refusal(NO_TYPES, words.line[first.from], valueAt(words.form, first.from));
    for (const { type, from } of spansOf(pair[role]).all) {
      const tag = valueAt(words.spans, from);
      const note = (problem: ProblemKind): void =>
        logs[role].add(problem, words.line[from], () => `${valueAt(words.form, from)} ${tag}`);
      if (hasSpanPrefix(tag) && !spanTagOf(tag)?.opens) note(ILL_FORMED);
      if (known.size > 0 && !known.has(type)) note(OTHER_TYPES);
    }
  }
}
