import { valueAt, type Column, type Corpus } from '../../corpus/corpus.ts';
import { layersOf } from '../../corpus/layers.ts';
import { hasSpanPrefix, spanTagOf } from '../../corpus/span-tags.ts';
import { listOf, stringsOf } from '../../corpus/string-list.ts';
import { otherRole, ROLES, warning, type ProblemKind } from '../../problems/notice.ts';
import type { Logs } from '../../problems/problem-log.ts';
import type { Pair } from '../align/alignment.ts';
import { spansOf } from '../metrics/spans.ts';
import { labelCounts, wordsWith } from './label-use.ts';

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
  'If they are other names for gold’s types, rename them in the file.',
);

const TAGS = ['upos', 'xpos'] as const;
const blank = ({ words }: Corpus): Column => ({ ids: new Int32Array(words.count), values: listOf(['_']) });

/**
 * Where only one file has spans, the other may hold span tags in a tag column, which are then its spans. Or it may
 * use the types as tags, and then the spans are only words with tags.
 */
export function placeSpans(pair: Pair): Pair {
  const role = ROLES.find((each) => layersOf(pair[each]).spans);
  if (!role || layersOf(pair[otherRole(role)]).spans) return pair;
  const [own, other] = [pair[role], pair[otherRole(role)]];
  const marksSpans = (tag: string): boolean => tag === 'O' || hasSpanPrefix(tag);
  const layer = TAGS.find(
    (each) => wordsWith(labelCounts(other, each), marksSpans) >= 0.9 * other.words.count,
  );
  if (layer) {
    const words = { ...other.words, spans: other.words[layer], [layer]: blank(other) };
    return { ...pair, [otherRole(role)]: { ...other, words } };
  }
  const tags = new Set(TAGS.flatMap((each) => [...labelCounts(other, each).keys()]));
  const { all } = spansOf(own);
  const hasTags = TAGS.some((each) => layersOf(own)[each]);
  if (hasTags || 2 * all.filter(({ type }) => tags.has(type)).length <= all.length) return pair;
  const types = stringsOf(own.words.spans.values).map((tag) => spanTagOf(tag)?.type ?? '_');
  const distinct = [...new Set(types)];
  const ids = types.map((type) => distinct.indexOf(type));
  const upos = { ids: own.words.spans.ids.map((id) => ids[id]), values: listOf(distinct) };
  const words = { ...own.words, upos, spans: blank(own) };
  return { ...pair, [role]: { ...own, words, traits: { ...own.traits, loneTags: true } } };
}

/** Notes spans that start in their middle, and types that gold lacks. */
export function checkSpans(pair: Pair, logs: Logs): void {
  const known = new Set(spansOf(pair.gold).all.map(({ type }) => type));
  for (const role of ROLES) {
    const { words } = pair[role];
    for (const { type, from } of spansOf(pair[role]).all) {
      const tag = valueAt(words.spans, from);
      const note = (problem: ProblemKind): void =>
        logs[role].add(problem, words.line[from], () => `${valueAt(words.form, from)} ${tag}`);
      if (hasSpanPrefix(tag) && !spanTagOf(tag)?.opens) note(ILL_FORMED);
      if (known.size > 0 && !known.has(type)) note(OTHER_TYPES);
    }
  }
}
